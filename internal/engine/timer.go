package engine

import (
	"cmp"
	"iter"
	"slices"
)

// timer counts down one delayed edge. Timers are pooled by their runtime.
type timer struct {
	m    *Machine
	next *timer // of the machine, or in the pool
	// Its place in a bucket of the wheel. link is nil while it is in none.
	link      **timer
	following *timer

	due    uint32
	chosen bool // to be tried in this tick
	delay
}

// delay is what is known of a timer apart from when it is due.
type delay struct {
	edge   *Edge
	data   any
	total  int32
	forced bool
	spent  bool // it counts nothing, and marks an AtEnd edge that has fired
}

// heldTimer is a timer at rest: in a history, on the stack or in a snapshot.
type heldTimer struct {
	delay
	remaining int32 // negative once overdue
}

func (t *timer) held(now uint32) heldTimer { return heldTimer{t.delay, int32(t.due - now)} }

func (m *Machine) timerLists() []*timer {
	if m.flags&wide == 0 {
		return m.timers[:]
	}
	return m.rare.timers
}

// timerList returns the list that has the timers of s.
func (m *Machine) timerList(s *State) **timer {
	if m.flags&wide == 0 || int(s.slot) >= len(m.rare.timers) {
		return &m.timers[0]
	}
	return &m.rare.timers[s.slot]
}

func (m *Machine) allTimers() iter.Seq[*timer] {
	return func(yield func(*timer) bool) {
		for _, t := range m.timerLists() {
			for ; t != nil; t = t.next {
				if !yield(t) {
					return
				}
			}
		}
	}
}

func (m *Machine) timerOf(e *Edge) *timer {
	t := *m.timerList(e.Source)
	for t != nil && t.edge != e {
		t = t.next
	}
	return t
}

func (m *Machine) addTimer(d delay, due uint32) {
	rt := m.group.rt
	t := rt.idleTimers
	if t == nil {
		t = new(timer)
	}
	rt.idleTimers = t.next
	list := m.timerList(d.edge.Source)
	t.m, t.next, t.due, t.chosen, t.delay = m, *list, due, false, d
	*list = t
	m.schedule(t)
}

// schedule puts t in the wheel if that will turn to it in time, and else has the machine watch it.
func (m *Machine) schedule(t *timer) {
	t.unlink()
	l := m.group.lane
	switch {
	case t.spent:
	case m.flags&ownClock != 0 || int32(t.due-l.clock) <= 1:
		m.flags |= ripe
		m.wake()
	default:
		t.link = l.bucket(t.due)
		if t.following = *t.link; t.following != nil {
			t.following.link = &t.following
		}
		*t.link = t
	}
}

func (l *lane) bucket(due uint32) **timer { return &l.wheel[due&uint32(len(l.wheel)-1)] }

func (t *timer) unlink() {
	if t.link == nil {
		return
	}
	if *t.link = t.following; t.following != nil {
		t.following.link = t.link
	}
	t.link, t.following = nil, nil
}

// turn wakes the machines with a timer that is due at the end of the coming tick.
func (l *lane) turn() {
	for t := *l.bucket(l.clock + 1); t != nil; {
		next := t.following
		if t.due == l.clock+1 {
			t.m.schedule(t)
		}
		t = next
	}
}

// dropTimer removes the timer that at points to.
func (m *Machine) dropTimer(at **timer) {
	t, rt := *at, m.group.rt
	t.unlink()
	*at = t.next
	t.m, t.data, t.chosen, t.next = nil, nil, false, rt.idleTimers
	rt.idleTimers = t
}

func (m *Machine) cancel(t *timer) {
	for at := m.timerList(t.edge.Source); *at != nil; at = &(*at).next {
		if *at == t {
			m.dropTimer(at)
			return
		}
	}
}

// startTimer begins an edge's delay. t is the transition that it puts off.
func (r *run) startTimer(e *Edge, t *Transition) {
	m, ticks := r.m, e.ticks
	if e.delay != nil && !r.broken {
		outer := r.trying
		r.trying = t
		m.focusOn(e.Source)
		ticks = min(max(e.delay(m), 0), MaxTicks)
		r.trying = outer
	}
	if r.over() {
		return
	}
	d := delay{edge: e, total: int32(ticks)}
	if e.key != keyEntry {
		d.data, d.forced = t.Data, t.Forced
	}
	m.addTimer(d, m.epoch()+uint32(ticks))
}

// fireTimers tries the timers that are due, the earliest first.
func (m *Machine) fireTimers() {
	rt, now := m.group.rt, m.now()
	rt.due = rt.due[:0]
	for t := range m.allTimers() {
		if t.chosen = !t.spent && int32(t.due-now) <= 0; t.chosen {
			rt.due = append(rt.due, t)
		}
	}
	if len(rt.due) > 1 {
		slices.SortFunc(rt.due, func(a, b *timer) int { return cmp.Or(int(int32(a.due-b.due)), a.edge.rank-b.edge.rank) })
	}
	for _, t := range rt.due {
		if t.chosen { // or else an earlier one has ended it
			m.internally(&Request{Kind: fire, timer: t})
		}
	}
	m.flags &^= ripe
	for t := range m.allTimers() {
		if t.link == nil && !t.spent {
			m.flags |= ripe
		}
	}
}

// fire takes the edge of a timer that is due. A lock or guard leaves the timer due.
func (r *run) fire(t *timer, res *Result) {
	m, e := r.m, t.edge
	res.Event, res.Data, res.Forced, res.Cause = e.Event, t.data, t.forced, CauseAuto
	if e.key == keyInput || e.key >= keyEvents {
		res.Cause = CauseEvent
	}
	mv := r.plan(e, m.leafUnder(e.Source), &res.Transition)
	if e.when != nil && !m.mayTakeItself(e) || !r.holds(e.guard, mv) {
		m.cancel(t)
		return
	}
	if e.AtEnd && !r.done(e.Source) {
		return
	}
	if reason, _ := r.obstacle(mv); reason == None {
		m.cancel(t)
		r.step()
	}
}

// NextDelay returns the running delay that is due first among the edges of s, which may be nil.
func (m *Machine) NextDelay(s *State) (next Delay, running bool) {
	if s == nil {
		return next, false
	}
	for _, e := range s.delayed {
		if d, ok := m.Delay(e); ok && (!running || d.Remaining < next.Remaining) {
			next, running = d, true
		}
	}
	return next, running
}

// Delay returns the progress of the edge's timer, if it has one.
func (m *Machine) Delay(e *Edge) (Delay, bool) {
	t := m.timerOf(e)
	if t == nil || t.spent {
		return Delay{}, false
	}
	return Delay{e, int(t.total), int(min(max(int32(t.due-m.now()), 0), t.total))}, true
}
