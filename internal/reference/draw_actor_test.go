package reference_test

import "github.com/stance/stance/internal/reference"

// Charts that are drawn freely seldom have one event in several regions, or come back to a history
// that has been filled. Games' actors do both all the time, and the engine has shortcuts for them.

// drawActor makes a parallel of a few regions. Each has a job with a history, and a pause from that.
func (d *drawer) drawActor(root *reference.State) {
	all := d.addState(root, reference.Parallel)
	for range d.between(1, 3) {
		region := d.addState(all, reference.Plain)
		job := d.addState(region, reference.Plain)
		d.drawChildren(job, deepest-1)
		d.addState(job, pick(d, reference.History, reference.DeepHistory))
		d.addState(region, reference.Plain)
	}
	d.addState(root, reference.Plain)
}

// drawActorEdges draws the edges that a state of an actor has ahead of its others.
func (d *drawer) drawActorEdges(s *reference.State) {
	region := s.Parent
	if region == nil || region.Parent == nil || !d.chance(85) {
		return
	}
	e := &reference.Edge{Source: s, Target: pick(d, region.Children...), On: "a"}
	if region.Parent.Parent == d.chart.Root {
		job, pause := region.Children[0], region.Children[1]
		e.Target, e.On = pause, "b"
		if s == pause {
			e.Target = job.Children[len(job.Children)-1]
		}
		if s == pause && d.chance(50) {
			e.On, e.After = "", &reference.After{Ticks: d.between(1, 3)}
		}
	}
	e.If = some(d, rich, 15, func() reference.Condition { return d.condition("If of "+s.String(), 70) })
	e.Do = some(d, transitionHandlers, 30, func() transitionHandler { return d.transitionHandler("Do of " + s.String()) })
	s.Edges = append(s.Edges, e)
	for range d.below(3) { // timers for a history to hold
		s.Edges = append(s.Edges, &reference.Edge{Source: s, After: &reference.After{Ticks: d.between(5, 90)}})
	}
	for _, e := range s.Edges {
		d.note("  %s", describeEdge(e))
	}
}
