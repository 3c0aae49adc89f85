package chart

import (
	"fmt"
	"hash/fnv"
	"io"
)

// Fingerprint returns a hash of all that the chart declares and that bears on what its machines
// do. Of a Go function it has only that there is one. It is the same on every platform.
func (t *Tables) Fingerprint() uint64 {
	h := fnv.New64a()
	write(h, t.Scope, t.NoStart, t.Unpausable, t.TPS)
	for _, prop := range t.Props {
		write(h, prop.Name, prop.Initial.Any())
	}
	for _, s := range t.States() {
		s.describe(h)
	}
	for _, e := range t.Edges {
		e.describe(h)
	}
	return h.Sum64()
}

func (s *State) describe(w io.Writer) {
	write(w, s.ID(), s.Parent.ID(), s.Start.ID(), s.Kind, s.Final, s.Tags, s.LockFor)
	write(w, len(s.Enter), len(s.Exit), len(s.Update), len(s.Step), len(s.Event), len(s.DoneWhen), texts(s.Guards))
	for _, owned := range s.Owns {
		write(w, owned.Name())
	}
	for _, clip := range s.Clips {
		o := clip.Options
		write(w, clip.Name, o.Speed, o.Still, o.FromEnd, o.Mode, o.Travel, o.Resume, o.ByAge)
	}
}

func (e *Edge) describe(w io.Writer) {
	write(w, e.Source.ID(), e.Target.ID(), e.Target == nil, e.Event, e.Always, e.AtEnd, e.Reenter, e.Force)
	write(w, texts(e.If), texts(e.When), len(e.Do), e.Ticks)
	if e.Delay != nil {
		write(w, e.Delay.Text, e.Delay.Func != nil)
	}
}

func texts(conditions []Condition) (all []string) {
	for _, c := range conditions {
		all = append(all, c.Text)
	}
	return all
}

func write(w io.Writer, values ...any) { _, _ = fmt.Fprintf(w, "%#v", values) } // A hash takes all.
