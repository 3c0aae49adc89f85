package engine

const (
	stretch   = 16     // the most machines that a pass takes at a time
	crowd     = 16_384 // machines, past which they no longer stay in a core's cache
	lookahead = 48
)

// A pass's cursor is twice a machine's place in the roster, plus how far its tick has come.
const (
	beforeUpdates = iota
	inUpdates
	afterUpdates // which is also before those of the next
)

// pass gives a tick to each machine that is awake, in the lanes whose step is 1.
func (rt *Runtime) pass(pausable, unpausable uint32) {
	rt.lanes[0].step, rt.lanes[1].step = pausable, unpausable
	rt.cursor, rt.passEnd = 0, uint32(len(rt.roster))
	defer rt.endPass()
	for i := range rt.lanes {
		if l := &rt.lanes[i]; l.step != 0 && l.wheel != nil {
			rt.turn(l)
		}
	}
	if rt.plain = updates; pausable != unpausable {
		rt.plain = running // which none is, so that each is asked about its lane
	}
	// Handlers wake machines further on, so the set is read anew for each stretch.
	for from, to := rt.awake.next(0, rt.passEnd); from < to; from, to = rt.awake.next(to, rt.passEnd) {
		if rt.passEnd > crowd && to-from == stretch && to+lookahead+stretch <= rt.passEnd {
			prefetch((*[stretch]*Machine)(rt.roster[to+lookahead:]))
		}
		rt.tickEach(rt.roster[from:to])
	}
}

// tickEach is the hot loop. Most machines have nothing before or after their Update handlers.
func (rt *Runtime) tickEach(machines []*Machine) {
	for _, m := range machines {
		switch {
		case m == nil: // a handler has removed it
		case m.flags&(anyNeed|gone) != rt.plain:
			m.tick()
		default:
			rt.cursor = 2*m.index + inUpdates
			m.mendEntry()
			if m.group.rows[m.top.state].tick(m); m.flags&anyNeed != updates {
				m.finishTick()
			}
		}
	}
}

// tick gives the machine as many ticks as its own pause, freeze and time scale allow.
func (m *Machine) tick() {
	for again := true; again && m.beginTick(); again = m.finishTick() {
		m.group.rt.cursor = 2*m.index + inUpdates
		if m.mendEntry(); m.flags&updates != 0 {
			m.group.rows[m.top.state].tick(m)
		}
	}
}

// updateAll updates the active states, outermost first, but not those that it has entered itself.
func (m *Machine) updateAll() {
	g, next := m.group, m.now()+1
	for _, at := range g.updateSlots {
		sl := m.slot(at)
		if update := g.rows[sl.state].update; update != nil && sl.entered != next {
			g.rt.updateSlot = at
			update(m)
		}
	}
}

// endPass also runs when a handler panics. The machines after it then lose their tick.
func (rt *Runtime) endPass() {
	if rt.cursor%2 == inUpdates {
		if m := rt.roster[rt.cursor/2]; m != nil && m.flags&ownClock != 0 {
			m.rare.clock++
		}
	}
	for i := range rt.lanes {
		l := &rt.lanes[i]
		l.clock, l.step = l.clock+l.step, 0
	}
	rt.cursor, rt.passEnd, rt.owed = 0, 0, 0
}

// updating reports whether the machine's Update handlers are being called.
func (m *Machine) updating() bool {
	return m.flags&gone == 0 && m.group.rt.cursor == 2*m.index+inUpdates
}

// updateChain joins a state's Update handlers, so that each runs only while the state lasts.
func updateChain(s *State) func(*Machine) {
	handlers := s.handlers.Update
	if len(handlers) == 1 {
		return handlers[0]
	}
	return func(m *Machine) {
		sl := m.slot(s.slot)
		for i, serial := 0, sl.serial; i < len(handlers) && sl.serial == serial; i++ {
			handlers[i](m)
		}
	}
}

// beginTick does what comes before the Update handlers. It returns false if the machine has no tick now.
func (m *Machine) beginTick() bool {
	rt := m.group.rt
	if m.group.lane.step == 0 || m.flags&gone != 0 {
		return false
	}
	rt.cursor = 2*m.index + beforeUpdates
	if m.flags&ownClock != 0 && rt.owed == 0 {
		switch x := m.rare; {
		case x.paused:
			rt.awake.put(m.index, false)
			return false
		case x.frozen > 0:
			x.frozen--
			return false
		case x.keepsTime():
			m.rejoinLane()
		default:
			if rt.owed = spend(&x.credit, x.scale); rt.owed == 0 {
				return false
			}
		}
	}
	if m.flags&unstarted != 0 {
		m.Begin()
	}
	if m.flags&waiting != 0 {
		m.serveWaiting()
	}
	if m.flags&ownClock != 0 && (m.rare.paused || m.rare.frozen > 0) { // by an Enter just now
		if rt.owed = 0; !m.rare.paused {
			m.rare.frozen--
		}
		return false
	}
	return true
}

// finishTick does what comes after the Update handlers, and reports whether another tick is owed.
func (m *Machine) finishTick() (again bool) {
	rt := m.group.rt
	if rt.cursor++; m.flags&ownClock != 0 {
		m.rare.clock++
	}
	if m.flags&animates != 0 {
		m.stepClips()
	}
	if m.flags&reportsDelays != 0 {
		m.reportDelays()
	}
	if m.flags&ripe != 0 {
		m.fireTimers()
	}
	if m.flags&(decides|polls) != 0 {
		m.internally(&Request{Kind: poll})
	}
	if again = rt.owed > 1 && m.flags&gone == 0 && !m.rare.paused && m.rare.frozen == 0; again {
		rt.owed--
	} else {
		rt.owed = 0
	}
	if m.flags&animates != 0 && (again || rt.frameTicks > 1) {
		m.releaseClips()
	}
	if m.flags&(anyNeed|gone) == 0 {
		rt.awake.put(m.index, false)
	}
	return again
}
