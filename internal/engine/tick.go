package engine

import (
	"errors"
	"fmt"
	"math/bits"
)

// Tick runs the machines for this frame: as many ticks as the world's time scale gives.
func (rt *Runtime) Tick() {
	if rt.ticked {
		panicUndelivered()
	}
	rt.ticked = true
	ticks := 1
	if sc := rt.scene; sc != nil {
		sc.reconcile()
		rt.syncOwned()
		sc.reconcile() // states may own charts and sprites
		if ticks = 0; !sc.ecs.IsPaused() {
			ticks = spend(&rt.credit, fixedScale(sc.ecs.Time.TimeScale()))
		}
	}
	rt.compact()
	rt.frameTicks = ticks
	if ticks == 0 && rt.anyUnpausable {
		rt.pass(0, 1)
	}
	for i := range ticks {
		rt.ticks++
		if i == 0 {
			rt.pass(1, 1)
		} else {
			rt.pass(1, 0)
		}
	}
	rt.syncOwned()
}

// CheckFrame is the first system of a world that has no tick among its systems. It
// panics at the second frame that the game runs with no delivery.
func (rt *Runtime) CheckFrame() {
	if rt.unframed && !rt.framing {
		panicUndelivered()
	}
	rt.unframed = !rt.framing
}

func panicUndelivered() {
	panic("stance: the last frame was not delivered; call the plugin's Update in place of ECS.Update")
}

// pass gives one tick to each machine that is awake, in the lanes whose step is 1.
func (rt *Runtime) pass(pausable, unpausable uint32) {
	rt.lanes[0].step, rt.lanes[1].step = pausable, unpausable
	rt.cursor, rt.passEnd = 0, uint32(len(rt.roster))
	defer rt.endPass()
	for i := range rt.lanes {
		if l := &rt.lanes[i]; l.step != 0 && l.wheel != nil {
			l.turn()
		}
	}
	for word := uint32(0); word*64 < rt.passEnd; word++ {
		// Handlers wake and remove machines further on, so the word is read anew each time.
		for bit := 0; bit < 64; bit++ {
			rest := rt.awake[word] >> bit
			if rest == 0 {
				break
			}
			bit += bits.TrailingZeros64(rest)
			i := word*64 + uint32(bit)
			if i >= rt.passEnd {
				return
			}
			m := rt.roster[i]
			if m.group.lane.step == 0 {
				continue
			}
			if rt.cursor = i; m.flags&ownClock == 0 {
				m.tick()
			} else {
				m.tickByOwnClock()
			}
			if m.flags&anyNeed == 0 {
				rt.awake.put(i, false)
			}
		}
	}
}

// endPass also runs when a handler panics. The machines after it then lose their tick.
func (rt *Runtime) endPass() {
	if rt.cursor < rt.passEnd {
		if m := rt.roster[rt.cursor]; m != nil && m.flags&updating != 0 {
			m.endUpdates()
		}
	}
	for i := range rt.lanes {
		l := &rt.lanes[i]
		l.clock, l.step = l.clock+l.step, 0
	}
	rt.cursor, rt.passEnd = 0, 0
}

func (m *Machine) tickByOwnClock() {
	switch x := m.rare; {
	case x.paused:
		m.group.rt.awake.put(m.index, false)
	case x.frozen > 0:
		x.frozen--
	case x.keepsTime():
		m.rejoinLane()
		m.tick()
	default:
		for n := spend(&x.credit, x.scale); n > 0 && !x.paused && x.frozen == 0 && m.flags&gone == 0; n-- {
			m.tick()
		}
	}
}

func (m *Machine) tick() {
	if m.flags&(unstarted|waiting) != 0 {
		if m.Begin(); m.flags&waiting != 0 {
			m.serveWaiting()
		}
	}
	if m.flags&updates != 0 {
		m.flags |= updating
		slots, states, entering := m.slots(), m.group.states, m.group.lane.clock+1
		if m.flags&ownClock != 0 {
			entering = m.rare.clock + 1
		}
		for i := range slots {
			sl := &slots[i]
			handlers := states[sl.state].handlers.Update
			if len(handlers) == 0 || sl.entered == entering {
				continue
			}
			serial := sl.serial
			m.focus = focus{uint16(i), serial, true}
			for _, update := range handlers {
				if update(m); sl.serial != serial {
					break
				}
			}
		}
	}
	m.endUpdates()
	if m.flags&(animates|reportsDelays|ripe|decides|polls) != 0 {
		m.finishTick()
	}
}

// endUpdates makes the machine a tick older.
func (m *Machine) endUpdates() {
	m.flags &^= updating
	m.focus.set = false
	m.group.rt.cursor = m.index + 1
	if m.flags&ownClock != 0 {
		m.rare.clock++
	}
}

func (m *Machine) finishTick() {
	if m.flags&animates != 0 {
		m.stepClips()
	}
	if m.flags&reportsDelays != 0 && m.timers != nil {
		m.reportDelays()
	}
	if m.flags&ripe != 0 {
		m.fireTimers()
	}
	if m.flags&decides != 0 {
		m.internally(&Request{Kind: decide})
	}
	if m.flags&polls != 0 {
		m.internally(&Request{Kind: poll})
	}
	if m.flags&(animates|ownClock) == animates|ownClock || m.flags&animates != 0 && m.group.rt.frameTicks > 1 {
		m.releaseClips()
	}
}

// Tick runs a frame for a machine on no entity.
func (m *Machine) Tick() error {
	rt := m.group.rt
	if rt == nil || rt.scene != nil {
		return fmt.Errorf("stance: chart %q: Tick is for machines from NewMachine; the plugin ticks this one", m.group.Name)
	}
	return rt.Frame(nil)
}

// Frame runs systems, which may be nil, then the tick unless they did, then the delivery.
func (rt *Runtime) Frame(systems func()) error {
	if rt.Busy() {
		return errors.New("stance: a frame cannot begin inside another, or inside a handler")
	}
	rt.framing = true
	defer rt.endFrame()
	if rt.ticked || rt.unframed {
		panicUndelivered()
	}
	rt.takeReloads()
	if rt.Debug.allows() {
		if systems != nil {
			systems()
		}
		if !rt.ticked {
			rt.Tick()
		}
	}
	rt.Deliver()
	rt.Animate()
	return rt.Err()
}

func (rt *Runtime) endFrame() { rt.framing, rt.ticked, rt.unframed = false, false, false }

// Framing reports whether a call of Frame is under way.
func (rt *Runtime) Framing() bool { return rt.framing }

// Busy reports whether a frame or any handler is running.
func (rt *Runtime) Busy() bool { return rt.framing || rt.inHandler() }

func (rt *Runtime) inHandler() bool {
	return rt.depth > 0 || rt.passEnd > 0 || rt.delivering || len(rt.visits) > 0
}
