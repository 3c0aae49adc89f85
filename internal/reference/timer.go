package reference

import (
	"cmp"
	"slices"

	"github.com/stance/stance/component"
)

// timer counts down a delayed edge, or one with HeldFor.
type timer struct {
	edge       *Edge
	due, total int
	data       any
	forced     bool
}

// startTimer begins the delay of an edge. t is the transition that it puts off, or the entry of its source.
func (m *Machine) startTimer(e *Edge, t Transition) {
	ticks := e.After.Ticks
	if e.After.Most > 0 {
		ticks += m.Rand().IntN(e.After.Most - ticks + 1)
	}
	if e.After.Func != nil {
		m.run.trying = t
		m.as(e.Source, func() { ticks = max(e.After.Func(m), 0) })
	}
	m.timers[e] = &timer{edge: e, due: m.nextTick() + ticks, total: ticks}
	if e.trigger() != byEntry {
		m.timers[e].data, m.timers[e].forced = t.Data, t.Forced
	}
}

func (m *Machine) resumeTimer(e *Edge, held timer) {
	held.due += m.nextTick()
	m.timers[e] = &held
}

// timersUnder returns the timers of s and its descendants: innermost first, then in declared order.
func (m *Machine) timersUnder(s *State) (timers []*timer) {
	for _, child := range s.Children {
		timers = append(timers, m.timersUnder(child)...)
	}
	for _, e := range s.Edges {
		if t := m.timers[e]; t != nil {
			timers = append(timers, t)
		}
	}
	return timers
}

// fireTimers tries the timers that are due, the earliest first. Those that it starts wait for the next tick.
func (m *Machine) fireTimers() {
	timers := m.timersUnder(m.chart.Root)
	slices.SortStableFunc(timers, func(a, b *timer) int { return cmp.Or(a.due-b.due, b.edge.Priority-a.edge.Priority) })
	for _, t := range timers {
		if t.edge.After != nil && t.due <= m.now && m.timers[t.edge] == t {
			m.serve(func() { m.fire(t) })
		}
	}
}

func (m *Machine) isDue(e *Edge) bool { return m.timers[e] != nil && m.timers[e].due <= m.now }

// fire takes the edge of a timer that is due.
func (m *Machine) fire(t *timer) {
	e := t.edge
	put := Transition{Event: e.On, Data: t.data, Forced: t.forced, Cause: component.CauseAuto}
	if e.trigger().isRequested() {
		put.Cause = component.CauseEvent
	}
	mv := m.moveAlong(e, first(m.leavesIn(whole(e.Source))), put)
	if m.isCancelled(mv) {
		delete(m.timers, e)
		return
	}
	if m.mustWait(mv) {
		return
	}
	if e.Weight != nil && e.trigger() == byEntry {
		mv = m.drawOnTime(mv)
	}
	delete(m.timers, mv.edge)
	m.makeMove(mv)
}

// isCancelled reports whether a timer that is due ends without its move.
func (m *Machine) isCancelled(mv *move) bool {
	e := mv.edge
	return e.When != nil && !m.mayGoUnasked(e) || !m.allHold(e.If, mv) || e.isWeightless()
}

// mustWait reports whether a timer that is due stays so.
func (m *Machine) mustWait(mv *move) bool {
	e := mv.edge
	return m.cooldownLeft(e) > 0 || e.AtEnd && !m.isDone(e.Source) || !m.permit(mv, &Result{})
}

func (m *Machine) progress(t *timer) Delay {
	return Delay{To: t.edge.Target, Event: t.edge.On, Total: t.total, Remaining: min(max(t.due-m.now, 0), t.total)}
}

// DelayOf returns the running delay that is due first among a state's own edges.
func (m *Machine) DelayOf(state string) (next Delay, running bool) {
	for _, e := range m.named(state).Edges {
		t := m.timers[e]
		if t != nil && (!running || m.progress(t).Remaining < next.Remaining) {
			next, running = m.progress(t), true
		}
	}
	return next, running
}

// reportDelays tells the Pending handlers of each running delay of their states.
func (m *Machine) reportDelays() {
	visit(m, func(s *State) []func(Handle, Delay) { return s.Pending }, func(s *State, report func(Handle, Delay)) {
		for _, e := range s.Edges {
			if t := m.timers[e]; t != nil {
				report(m, m.progress(t))
			}
		}
	})
}
