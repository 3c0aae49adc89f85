package rollback

import (
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/values"
)

// chartPrinter hashes all that a chart declares and that bears on what its machines do.
// Of a Go function it has only that there is one.
type chartPrinter struct {
	values.Hasher
	catalog *values.Catalog
}

func (w *World) fingerprintOfChart(t *chart.Tables) uint64 {
	p := chartPrinter{catalog: &w.catalog}
	p.add(t.Scope, t.NoStart, t.Unpausable, t.TPS)
	for _, prop := range t.Props {
		p.add(prop.Name, prop.Initial.Any())
	}
	for _, s := range t.States() {
		p.state(s)
	}
	for _, e := range t.Edges {
		p.edge(e)
	}
	return p.Sum
}

func (p *chartPrinter) add(parts ...any) { p.Any(p.catalog, parts) }

func (p *chartPrinter) state(s *chart.State) {
	p.add(s.ID(), s.Parent.ID(), s.Start.ID(), s.Kind, s.Final, s.Tags, s.LockFor, s.Spec.Meta)
	p.add(len(s.Enter), len(s.Exit), len(s.Update), len(s.Step), len(s.Event), len(s.DoneWhen), s.Guards, s.EnterGuards)
	for _, owned := range s.Owns {
		p.add(owned.Name())
	}
	for _, clip := range s.Clips {
		o := clip.Options
		p.add(clip.Name, o.Speed, o.Still, o.FromEnd, o.Mode, o.Travel, o.Resume, o.ByAge)
	}
}

func (p *chartPrinter) edge(e *chart.Edge) {
	p.add(e.Source.ID(), e.Target.ID(), e.Target == nil, e.Event, e.Always, e.AtEnd, e.Reenter, e.Force)
	p.add(e.If, e.When, len(e.Do), e.Ticks, e.Priority, e.Cooldown, e.Payload, valueOrNil(e.Weight), valueOrNil(e.HeldFor))
	if e.Delay != nil {
		p.add(e.Delay.Text, e.Delay.Func != nil, valueOrNil(e.Delay.Max))
	}
}

func valueOrNil[T any](pointer *T) any {
	if pointer == nil {
		return nil
	}
	return *pointer
}
