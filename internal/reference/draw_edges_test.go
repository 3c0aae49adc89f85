package reference_test

import (
	"fmt"
	"slices"

	"github.com/stance/stance/internal/reference"
)

func (d *drawer) drawEdges(s *reference.State) {
	d.source = s
	count := d.between(1, 3)
	if !s.IsLeaf() {
		count = d.between(0, 2)
	}
	// In a wide chart, edges from regions and above would keep starting all regions anew.
	if !s.IsLeaf() && d.isWide() && !d.chance(10) {
		count = 0
	}
	if d.actor {
		count = d.below(2)
		d.drawActorEdges(s)
	}
	if s.Parent != nil && d.has(goConditions) && d.has(readings) && d.uses(atEndEdges, 40) {
		d.drawCombo(s)
	}
	for range count {
		s.Edges = append(s.Edges, d.drawEdge(s))
	}
}

// drawCombo makes a state that becomes done during a tick, and then goes on by a buffered event or else by itself.
func (d *drawer) drawCombo(s *reference.State) {
	s.DoneWhen = d.doneWhen(s.String())
	for _, event := range []string{d.drawEvent(), ""} {
		e := &reference.Edge{Source: s, Target: d.drawTarget(s), On: event, AtEnd: true}
		d.drawChoice(e)
		s.Edges = append(s.Edges, e)
		d.note("  %s", describeEdge(e))
	}
}

func (d *drawer) drawEdge(s *reference.State) *reference.Edge {
	e := &reference.Edge{Source: s, Target: d.drawTarget(s)}
	label := fmt.Sprintf("edge %d of %v", len(s.Edges), s)
	d.drawTrigger(e, label)
	d.drawChoice(e)
	e.Reenter, e.Force = e.Target != nil && !e.Always && d.chance(10), d.uses(locks|guards|enterGuards, 10)
	if e.If == nil {
		e.If = some(d, rich, 25, func() reference.Condition { return d.condition("If of "+label, 70) })
	}
	e.Do = append(e.Do, some(d, transitionHandlers, 30, func() transitionHandler { return d.transitionHandler("Do of " + label) })...)
	d.note("  %s", describeEdge(e))
	return e
}

// drawTagEdges draws edges as if for one of the tagged states, and gives them to all.
func (d *drawer) drawTagEdges() {
	first := slices.IndexFunc(d.states, func(s *reference.State) bool { return s.Tags != nil })
	if first < 0 || !d.has(tagEdges) {
		return
	}
	// A shared name may mean nothing at another source, and an Always edge would loop there.
	everywhere := *d
	everywhere.features &^= sharedNames | alwaysEdges
	d.note("from the tag:")
	for range d.between(1, 2) {
		e := everywhere.drawEdge(d.states[first])
		e.Source = nil
		d.chart.AddTagEdge(tag, e)
	}
}

// drawChoice gives an edge what decides between it and others. It may make it a peer of the edge before it.
func (d *drawer) drawChoice(e *reference.Edge) {
	if d.uses(priorities, 40) {
		e.Priority = pick(d, 1, 1, 2, -1)
	}
	if d.uses(cooldowns, 30) {
		e.Cooldown = pick(d, 1, 2, 3, 5, 9, 30)
	}
	if d.uses(edgePayloads, 35) {
		e.Payload = pick(d, 7, 8)
	}
	if d.uses(chance, 55) {
		weight := pick(d, 1, 1, 2, 3, 0.25, 0)
		e.Weight = &weight
	}
	earlier := e.Source.Edges
	if e.Weight != nil && len(earlier) > 0 && !e.Always && d.chance(70) {
		d.joinDraw(e, earlier[len(earlier)-1])
	}
	if e.When != nil && e.After == nil && d.uses(holds, 50) {
		e.HeldFor = pick(d, 1, 2, 2, 3, 6)
	}
}

func (d *drawer) joinDraw(e, peer *reference.Edge) {
	if peer.Weight == nil || peer.Always {
		return
	}
	e.On, e.When, e.Accepts, e.AtEnd, e.Priority = peer.On, peer.When, peer.Accepts, peer.AtEnd, peer.Priority
	// An edge that has only a delay, or no trigger at all, would change its trigger with its delay.
	if e.On == "" && e.When == nil || d.chance(60) {
		e.After = peer.After
	}
}

func (d *drawer) isWide() bool { return len(d.events) > 3 }

func (d *drawer) drawTarget(s *reference.State) *reference.State {
	siblingPercent := 55
	if d.isWide() {
		siblingPercent = 97
	}
	switch {
	case d.chance(10):
		return nil
	case s.Parent != nil && d.chance(siblingPercent):
		return pick(d, s.Parent.Children...)
	case slices.ContainsFunc(d.states, (*reference.State).IsHistory) && d.chance(35):
		return d.stateWhere((*reference.State).IsHistory)
	}
	return pick(d, d.states...)
}

func (d *drawer) drawTrigger(e *reference.Edge, label string) {
	switch {
	case d.has(readings) && d.uses(atEndEdges, 25):
		e.On, e.AtEnd = d.drawEvent(), true
		return
	case d.uses(alwaysEdges, 12):
		d.drawAlways(e, label)
		return
	case d.uses(delays, 20):
		e.After = d.drawDelay(label)
		return
	case d.uses(atEndEdges, 12):
		e.AtEnd = true
	case d.uses(whenEdges, 35):
		e.When = some(d, whenEdges, 100, func() reference.Condition { return d.condition("When of "+label, 15) })
	case d.uses(directRequests, 6):
		// It has no trigger, and so takes no delay, which would become one.
		return
	case d.uses(directRequests, 6):
		d.drawAccepts(e, label)
	default:
		e.On = d.drawEvent()
	}
	e.AtEnd = e.AtEnd || d.uses(atEndEdges, 10)
	if d.uses(delays, 15) {
		e.After = d.drawDelay(label)
	}
}

// drawAlways makes an edge that seldom loops: its If is rarely true, or it closes that itself, or it leads onward.
func (d *drawer) drawAlways(e *reference.Edge, label string) {
	e.Always, e.AtEnd = true, d.uses(atEndEdges, 10)
	switch {
	case d.uses(goConditions, 40):
		e.If = []reference.Condition{{Holds: d.goCondition("If of "+label, 15)}}
	case d.uses(handlersSet, 50):
		e.If = []reference.Condition{{Text: "on", Holds: isOn}}
		e.Do = []transitionHandler{func(h reference.Handle, _ reference.Transition) { h.SetProp("on", false) }}
		d.note("  Do of %s: Set on false", label)
	default:
		e.If = []reference.Condition{d.expression(1)}
		all := d.chart.States()
		onward := slices.DeleteFunc(all[slices.Index(all, e.Source)+1:], func(s *reference.State) bool {
			return s.IsHistory() || e.Source.Kind == reference.Parallel && e.Source.Contains(s) || crossesRegions(e.Source, s)
		})
		e.Target, e.AtEnd = nil, true // an edge that stays is taken only once at the end
		if len(onward) > 0 {
			e.Target, e.AtEnd = onward[d.below(min(len(onward), 3))], false
		}
	}
}

func crossesRegions(from, to *reference.State) bool {
	for !from.Contains(to) {
		from = from.Parent
	}
	return from.Kind == reference.Parallel
}

func (d *drawer) drawAccepts(e *reference.Edge, label string) {
	g, wanted := d.game, d.below(2)
	e.Accepts = func(input any) bool {
		g.log("Accepts of %s: %v", label, input)
		return input == wanted
	}
}

func (d *drawer) drawDelay(label string) *reference.After {
	g := d.game
	switch {
	case d.uses(chance, 25):
		least := d.below(3)
		return &reference.After{Ticks: least, Most: least + d.between(1, 4)}
	case d.chance(12):
		return &reference.After{Text: "hp * 2 - 1", Func: func(h reference.Handle) int { return hp(h)*2 - 1 }}
	case d.uses(goConditions, 12):
		return &reference.After{Func: func(h reference.Handle) int {
			g.called(h, "AfterFunc of "+label, h.Request())
			return g.dice.IntN(6) - 1
		}}
	}
	return &reference.After{Ticks: pick(d, 1, 0, 2, 2, 3, 3, 5, 8, 20, 70)}
}

func describeEdge(e *reference.Edge) string {
	texts := func(conditions []reference.Condition) (all []string) {
		for _, c := range conditions {
			all = append(all, c.Text)
		}
		return all
	}
	text := fmt.Sprintf("edge to %v: On %q, When %q, If %q, Always %t, AtEnd %t, Accepts %t, Reenter %t, Force %t",
		e.Target, e.On, texts(e.When), texts(e.If), e.Always, e.AtEnd, e.Accepts != nil, e.Reenter, e.Force)
	if e.After != nil {
		text += fmt.Sprintf(", After %d to %d %s", e.After.Ticks, e.After.Most, e.After.Text)
	}
	if e.Weight != nil {
		text += fmt.Sprint(", Weight ", *e.Weight)
	}
	return text + fmt.Sprintf(", Priority %d, Cooldown %d, HeldFor %d, Payload %v", e.Priority, e.Cooldown, e.HeldFor, e.Payload)
}
