package reference

import (
	"maps"
	"slices"

	"github.com/stance/stance/component"
)

// Can reports whether a Send would take an edge. What conditions ask meanwhile goes to a run that never settles.
func (m *Machine) Can(q Request) bool {
	outer, generator := m.run, m.generator
	m.run = &run{}
	defer func() { m.run, m.generator = outer, generator }()

	if root := m.chart.Root; !m.begun && !m.chart.NoStart {
		for _, s := range m.wouldEnter(m.route(root.start(), Transition{})) {
			m.active[s] = &stay{state: s, since: m.nextTick()}
		}
		defer clear(m.active)
	}
	res := m.newResult(q)
	res.Event, res.Cause = q.Name, component.CauseEvent
	c := choice{Machine: m, trigger: byEvent, request: q, res: &res, onlyAsks: true}
	return len(c.choose()) > 0
}

// AppendOpenEvents appends the events for which Can is true, in no fixed order.
func (m *Machine) AppendOpenEvents(events []string) []string {
	asked := map[string]bool{"": true}
	for _, e := range m.chart.edges() {
		if !asked[e.On] && m.Can(Request{Verb: Send, Name: e.On}) {
			events = append(events, e.On)
		}
		asked[e.On] = true
	}
	return events
}

// wouldEnter returns the states that a move would enter in its scope. It finds
// them by making the move on a copy of the machine, which calls no handler.
func (m *Machine) wouldEnter(mv *move) []*State {
	ghost := *m
	ghost.isGhost, ghost.world = true, NewWorld()
	ghost.active, ghost.timers, ghost.histories = maps.Clone(m.active), maps.Clone(m.timers), maps.Clone(m.histories)
	st := &step{moves: []*move{mv}, popped: mv.returnsTo}
	ghost.run = &run{}
	ghost.beginStep(st)
	if redirected := m.run.step; redirected != nil {
		st.left = redirected.left.clone()
		ghost.exit(redirected.exiting, mv)
	}
	ghost.exitAll(st)
	ghost.enterAll(st)
	return slices.DeleteFunc(ghost.activeIn(mv.scope), func(s *State) bool { return ghost.active[s] == m.active[s] })
}
