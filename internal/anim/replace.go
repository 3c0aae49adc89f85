package anim

import (
	"maps"
	"slices"
	"sync/atomic"
)

// lineage is what all the versions of a sheet share.
type lineage struct {
	latest   atomic.Pointer[Sheet]
	warnings warnings
}

// Latest returns the sheet, or the version that has replaced it.
func (s *Sheet) Latest() *Sheet {
	if s.lineage == nil {
		return s
	}
	return s.latest.Load()
}

// Replace makes the content of next the sheet's latest version. No version is
// ever changed, so other goroutines may go on playing, and so may a snapshot
// that holds an old one: each player moves on by itself, in Refresh.
func (s *Sheet) Replace(next *Sheet) error {
	if s.lineage == nil || next == nil || next.lineage == nil {
		return ErrNoSheet
	}
	if next.lineage == s.lineage {
		return nil
	}
	version := *next.Latest()
	version.Public, version.Texture, version.lineage = s.Public, nil, s.lineage
	s.latest.Store(&version)
	return nil
}

// playsAs reports whether two sheets have the same beats, events and links, so that a cursor means the same on both.
func (s *Sheet) playsAs(other *Sheet) bool {
	return slices.EqualFunc(s.clips, other.clips, func(a, b *clip) bool {
		return a.Name == b.Name && a.Repeat == b.Repeat && a.beats == b.beats && slices.Equal(a.cycle, b.cycle) &&
			slices.Equal(a.incoming, b.incoming) && maps.EqualFunc(a.events, b.events, slices.Equal)
	})
}
