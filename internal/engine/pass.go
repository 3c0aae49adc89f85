package engine

import "math/bits"

// A pass's cursor is twice a machine's place in the roster, plus how far its tick has come.
const (
	beforeUpdates = iota
	inUpdates
	afterUpdates // which is also before those of the next
)

// pass gives a tick to each machine that is awake, in the lanes whose step is 1.
func (rt *Runtime) pass(pausable, unpausable uint32) {
	rt.lanes[0].step, rt.lanes[1].step = pausable, unpausable
	rt.cursor, rt.passEnd, rt.focus.set = 0, uint32(len(rt.roster)), true
	defer rt.endPass()
	for i := range rt.lanes {
		if l := &rt.lanes[i]; l.step != 0 && l.wheel != nil {
			l.turn()
		}
	}
	rt.tickAwake()
}

// tickAwake is the hot loop. All but the Update handlers is behind two tests of the flags.
func (rt *Runtime) tickAwake() {
	roster := rt.roster[:rt.passEnd] // a place in it changes only to nil, and is then not awake
	for i := uint(0); i < uint(len(roster)); i++ {
		// Handlers wake and remove machines further on, so the set is read anew each time.
		if rest := rt.awake[i/64] >> (i % 64); rest&1 == 0 {
			i += uint(min(bits.TrailingZeros64(rest)-1, 63-int(i%64)))
			continue
		}
		m := roster[i]
		g := m.group
		if g.lane.step == 0 {
			continue
		}
		slots, next := m.flat[:], g.lane.clock+1
		if m.flags&(unstarted|waiting|ownClock|wide) != 0 {
			if !m.beginTick() {
				continue
			}
			slots, next = m.slots(), m.now()+1
		}
		rt.cursor = uint32(2*i + inUpdates)
		m.mendEntry()
		for at := uint(g.firstUpdate); at < uint(len(slots)); at++ {
			sl := &slots[at]
			if update := g.rows[sl.state].update; update != nil && sl.entered != next {
				rt.focus.slot, rt.focus.serial = uint16(at), sl.serial
				update(m)
			}
		}
		if m.flags&anyNeed != updates && m.finishTick() {
			i-- // its time scale gives it another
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
		sl := &m.slots()[s.slot]
		for i, serial := 0, sl.serial; i < len(handlers) && sl.serial == serial; i++ {
			handlers[i](m)
		}
	}
}

// beginTick does what comes before the Update handlers. It returns false if the machine has no tick now.
func (m *Machine) beginTick() bool {
	rt := m.group.rt
	rt.cursor = 2*m.index + beforeUpdates
	if x := m.rare; m.flags&ownClock != 0 && rt.owed == 0 {
		switch {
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
	if m.Begin(); m.flags&waiting != 0 {
		m.serveWaiting()
	}
	if x := m.rare; m.flags&ownClock != 0 && (x.paused || x.frozen > 0) { // by an Enter just now
		if rt.owed = 0; !x.paused {
			x.frozen--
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
