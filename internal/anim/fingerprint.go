package anim

import (
	"fmt"
	"hash/fnv"
)

// Fingerprint returns a hash of all in a sheet that can change how a game plays: its timing,
// pivots, clips, events, links and slices. The pictures and where they lie are left out.
func (s *Sheet) Fingerprint() uint64 {
	h := fnv.New64a()
	add := func(values ...any) { _, _ = fmt.Fprintln(h, values...) } // a hash takes every write
	for _, f := range s.Frames {
		add(f.Canvas, f.Pivot.X, f.Pivot.Y, f.HasPivot)
	}
	for _, c := range s.clips {
		add(c.Name, c.Repeat, c.PingPong, c.events, c.incoming) // fmt sorts a map's keys
		for _, b := range c.cycle {
			add(b.frame, b.length)
		}
	}
	for _, slice := range s.slices {
		for _, k := range slice.keys {
			add(slice.Name, k.Frame, k.Bounds, k.Pivot.X, k.Pivot.Y, k.HasPivot)
		}
	}
	return h.Sum64()
}
