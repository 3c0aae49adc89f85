package reference_test

import (
	"slices"
	"strconv"

	"github.com/stance/stance/internal/reference"
)

const tag, metaKey = "marked", "owner"

func (d *drawer) drawChart(wide bool) *reference.Chart {
	root := &reference.State{}
	d.chart, d.states = &reference.Chart{Root: root, Props: props}, nil
	d.chart.NoStart, d.chart.Unpausable = d.uses(chartOptions, 10), d.uses(chartOptions, 30)
	if d.uses(chartOptions, 30) {
		d.chart.Trail = 3
	}
	d.note("chart: NoStart %t, Unpausable %t, Trail %d", d.chart.NoStart, d.chart.Unpausable, d.chart.Trail)
	d.events = []string{"a", "b", "c"}
	switch {
	case wide:
		d.drawRegions(root)
	case d.actor:
		d.drawActor(root)
	default:
		d.drawChildren(root, 1)
	}
	for _, s := range d.chart.States() {
		d.drawHistory(s)
	}
	d.drawNamedConditions()
	for _, s := range d.chart.States() {
		d.drawStart(s)
		d.note("state %v: id %s, kind %d, starts at %v, End %t, Sequence %t", s, s.ID, s.Kind, s.StartAt, s.End, s.Sequence)
		if !s.IsHistory() {
			d.drawHandlers(s)
			d.drawEdges(s)
		}
	}
	d.drawTagEdges()
	return d.chart
}

func (d *drawer) addState(parent *reference.State, kind reference.Kind) *reference.State {
	id := "S" + strconv.Itoa(len(d.states))
	s := &reference.State{ID: id, Name: id, Kind: kind, Parent: parent}
	if d.uses(sharedNames, 60) {
		s.Name = "T" + strconv.Itoa(len(parent.Children))
	}
	parent.Children, d.states = append(parent.Children, s), append(d.states, s)
	return s
}

// The depth and the number of states at which a chart stops growing.
const deepest, enough = 4, 14

func (d *drawer) drawChildren(parent *reference.State, depth int) {
	for range d.between(2, 3) {
		s := d.addState(parent, reference.Plain)
		percent := 40
		if parent.Kind == reference.Parallel {
			percent = 85
		}
		switch {
		case depth == deepest || len(d.states) > enough || !d.uses(nesting, percent):
			s.End = d.uses(atEndEdges, 25)
		case d.uses(regions, 40):
			s.Kind = reference.Parallel
			d.drawChildren(s, depth+1)
		default:
			s.Sequence = d.uses(sequences, 40)
			d.drawChildren(s, depth+1)
		}
	}
}

// drawRegions makes a chart that has more configurations than a store holds.
func (d *drawer) drawRegions(root *reference.State) {
	all := d.addState(root, reference.Parallel)
	for i := range pick(d, 4, 4, 5, 6, 6, 8, 9, 12, 12, 32) {
		region := d.addState(all, reference.Plain)
		for range d.between(2, 3) {
			d.addState(region, reference.Plain)
		}
		d.events = append(d.events, "e"+strconv.Itoa(i))
	}
	d.addState(root, reference.Plain)
}

func (d *drawer) drawHistory(s *reference.State) {
	if !s.IsLeaf() && !d.actor && d.uses(histories, 45) {
		d.addState(s, pick(d, reference.History, reference.DeepHistory))
	}
}

func (d *drawer) drawStart(s *reference.State) {
	switch {
	case s.IsHistory():
		s.StartAt = d.stateWhere(func(other *reference.State) bool {
			return s.Parent.Contains(other) && (!other.IsHistory() || other.Parent != s.Parent)
		})
	case s.Kind == reference.Plain && !s.IsLeaf() && d.chance(20):
		s.StartAt = d.stateWhere(s.Contains)
	}
}

// stateWhere draws a state or a history that passes a test. One must.
func (d *drawer) stateWhere(passes func(*reference.State) bool) *reference.State {
	return pick(d, slices.DeleteFunc(slices.Clone(d.states), func(s *reference.State) bool { return !passes(s) })...)
}

// drawName draws a way to name a state, which may be shared or the end of a path.
func (d *drawer) drawName(s *reference.State) string {
	if !d.uses(sharedNames, 60) {
		return s.ID
	}
	if s.Parent.Parent != nil && d.chance(30) {
		return s.Parent.Name + "/" + s.Name
	}
	return s.Name
}

func (d *drawer) drawGuard(kind, state string) reference.Condition {
	label := kind + strconv.Itoa(len(d.notes))
	return reference.Condition{Text: label, Holds: d.goCondition(label+" of "+state, 70)}
}

func (d *drawer) drawHandlers(s *reference.State) {
	name := s.String()
	if d.chance(15) || d.uses(tagEdges, 25) {
		s.Tags = []string{tag}
		d.note("  tagged")
	}
	if d.uses(stateData, 50) {
		s.Meta = map[string]any{metaKey: name}
	}
	if d.uses(locks, 12) {
		s.LockFor = d.between(1, 4)
		d.note("  LockFor(%d)", s.LockFor)
	}
	s.ExitGuards = some(d, guards, 20, func() reference.Condition { return d.drawGuard("exitGuard", name) })
	s.EnterGuards = some(d, enterGuards, 30, func() reference.Condition { return d.drawGuard("enterGuard", name) })
	if d.has(goConditions) && d.uses(atEndEdges, 25) {
		s.DoneWhen = d.doneWhen(name)
	}
	if d.uses(typedPayloads, 15) {
		call := d.handler("EnterWith " + name)
		s.EnterWith = func(h reference.Handle, n int) { call(h, n) }
	}
	s.Enter = some(d, transitionHandlers, 50, func() transitionHandler { return d.transitionHandler("Enter " + name) })
	exitPercent := 50
	if d.actor { // A step with an Exit handler is never quick.
		exitPercent = 8
	}
	s.Exit = some(d, transitionHandlers, exitPercent, func() transitionHandler { return d.exitHandler("Exit " + name) })
	s.Update = some(d, updateHandlers, 40, func() func(reference.Handle) { return d.plainHandler("Update " + name) })
	s.Step = some(d, furtherHandlers, 15, func() func(reference.Handle) { return d.plainHandler("Step " + name) })
	s.Event = some(d, furtherHandlers, 15, func() func(reference.Handle, string, any) {
		call := d.handler("Event " + name)
		return func(h reference.Handle, event string, data any) { call(h, event, data) }
	})
	s.Pending = some(d, furtherHandlers, 15, func() func(reference.Handle, reference.Delay) {
		call := d.handler("Pending " + name)
		return func(h reference.Handle, delay reference.Delay) { call(h, delay) }
	})
	s.OnEntered = some(d, notices, 25, func() reference.Listener { return d.listener("OnEntered " + name) })
	s.OnExited = some(d, notices, 25, func() reference.Listener { return d.listener("OnExited " + name) })
}
