package engine

import (
	"cmp"
	"iter"
	"slices"
)

// timerID is a place in a runtime's pool of timers, or 0 for none.
type timerID uint32

// timer counts down one delayed edge. A pointer to one lasts only until the next is added.
type timer struct {
	delay
	m             *Machine
	due           uint32
	next          timerID // of the machine
	before, after timerID // in its bucket of the wheel
	wheeled       bool    // it is in one
	chosen        bool    // to be tried in this tick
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

func (m *Machine) timerLists() []timerID {
	if m.flags&wide == 0 {
		return m.timers[:]
	}
	return m.rare.timers
}

// timerList returns the list that has the timers of s.
func (m *Machine) timerList(s *State) *timerID {
	if m.flags&wide == 0 || int(s.slot) >= len(m.rare.timers) {
		return &m.timers[0]
	}
	return &m.rare.timers[s.slot]
}

func (m *Machine) allTimers() iter.Seq2[timerID, *timer] {
	return func(yield func(timerID, *timer) bool) {
		for _, id := range m.timerLists() {
			for id != 0 {
				t := &m.group.rt.timers[id]
				if !yield(id, t) {
					return
				}
				id = t.next
			}
		}
	}
}

// findTimer returns the link to the edge's timer, or else the end of its list.
func (m *Machine) findTimer(e *Edge) *timerID {
	at := m.timerList(e.Source)
	for *at != 0 && m.group.rt.timers[*at].edge != e {
		at = &m.group.rt.timers[*at].next
	}
	return at
}

func (m *Machine) timerOf(e *Edge) *timer {
	if id := *m.findTimer(e); id != 0 {
		return &m.group.rt.timers[id]
	}
	return nil
}

func (m *Machine) addTimer(d delay, due uint32) {
	rt := m.group.rt
	if len(rt.idleTimers) == 0 {
		rt.idleTimers, rt.timers = append(rt.idleTimers, timerID(len(rt.timers))), append(rt.timers, timer{})
	}
	last := len(rt.idleTimers) - 1
	id, list := rt.idleTimers[last], m.timerList(d.edge.Source)
	t := &rt.timers[id]
	rt.idleTimers = rt.idleTimers[:last]
	t.m, t.next, t.due, t.delay = m, *list, due, d
	*list = id
	m.schedule(id, t)
}

// dropTimer removes the timer that at links to.
func (m *Machine) dropTimer(at *timerID) {
	id, rt := *at, m.group.rt
	t := &rt.timers[id]
	if t.wheeled {
		m.unschedule(t)
	}
	*at = t.next
	t.m, t.data, t.chosen = nil, nil, false
	rt.idleTimers = append(rt.idleTimers, id)
}

func (m *Machine) cancel(e *Edge) {
	if at := m.findTimer(e); *at != 0 {
		m.dropTimer(at)
	}
}

// startTimer begins an edge's delay. t is the transition that it puts off.
func (r *run) startTimer(e *Edge, t *Transition) {
	m, ticks := r.m, e.ticks
	if e.delay != nil && !r.broken {
		outer := r.trying
		r.trying = t
		r.focusOn(e.Source)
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
	for id, t := range m.allTimers() {
		if t.chosen = !t.spent && int32(t.due-now) <= 0; t.chosen {
			rt.due = append(rt.due, id)
		}
	}
	if len(rt.due) > 1 {
		slices.SortFunc(rt.due, rt.compareTimers)
	}
	for _, id := range rt.due {
		if rt.timers[id].chosen { // or else an earlier one has ended it
			m.internally(&Request{Kind: fire, timer: id})
		}
	}
	m.flags &^= ripe
	for _, t := range m.allTimers() {
		if !t.wheeled && !t.spent {
			m.flags |= ripe
		}
	}
}

func (rt *Runtime) compareTimers(first, second timerID) int {
	a, b := &rt.timers[first], &rt.timers[second]
	return cmp.Or(int(int32(a.due-b.due)), a.edge.rank-b.edge.rank)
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
		m.cancel(e)
		return
	}
	if e.AtEnd && !r.done(e.Source) {
		return
	}
	if reason, _ := r.obstacle(mv); reason == None {
		m.cancel(e)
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
