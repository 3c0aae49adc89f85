package machine

import (
	"unsafe"

	"github.com/stance/stance/internal/anim"
	"github.com/stance/stance/internal/engine/plan"
	"github.com/stance/stance/internal/engine/timers"
	"github.com/stance/stance/internal/locate"
)

// BeginPass starts a tick of the first count machines, in the lanes whose step is 1.
// severalTicks says that the frame has more than one pass.
func (c *Crowd) BeginPass(steps [2]uint32, count int, severalTicks bool) {
	c.Lanes[Pausable].Step, c.Lanes[Unpausable].Step = steps[Pausable], steps[Unpausable]
	c.cursor, c.passEnd, c.passes = 0, uint32(count), c.passes+1
	c.now = c.Lanes[Pausable].Now + 1
	c.irregular, c.unfinished = Unstarted|waiting|ownClock|unplanned, ownClock|stepped|CameRound
	if steps[Pausable] != steps[Unpausable] {
		// Only one lane steps, so each machine must be asked for its lane.
		c.irregular |= enrolled
	}
	if severalTicks {
		c.unfinished |= Animates
	}
	c.unusual = c.unfinished | followsDelays | otherLane | anyDue | Leaving
}

// EndPass must be deferred. If a handler has panicked, the machines after its own lose their tick.
func (c *Crowd) EndPass(roster []*Machine) {
	if c.cursor%stages != beforeUpdates && roster[c.cursor/stages] != nil {
		c.mendLast(roster[c.cursor/stages])
	}
	for i := range c.Lanes {
		lane := &c.Lanes[i]
		lane.Now, lane.Step = lane.Now+lane.Step, 0
	}
	clear(c.postponed)
	c.cursor, c.passEnd, c.owed, c.postponed, c.undecided = 0, 0, 0, c.postponed[:0], false
}

// FinishPass notes that the pass has come to its end with no panic.
func (c *Crowd) FinishPass() { c.cursor = stages * c.passEnd }

// mendLast ends the tick of a machine whose handler has panicked, so that its next tick looks at everything.
func (c *Crowd) mendLast(m *Machine) {
	if m.Has(ownClock) && m.isAt(inUpdates) {
		m.rare.clock++
	}
	m.flags &^= disturbed
	m.stayDue()
	m.makeDue(anyDue)
}

// TickEach gives their ticks to machines that are next to each other in the roster. A place is
// nil if a handler has removed its machine. This is the hot loop: for most machines it calls
// the game's functions and tests a few flags.
func (c *Crowd) TickEach(machines []*Machine) {
	for _, m := range machines {
		if m == nil {
			continue
		}
		if m.flags&c.irregular != 0 {
			if !c.beginTick(m) {
				continue
			}
		}
		c.cursor = stages*m.index + inUpdates
		m.mendEntry()
		if config := m.config; config.Update != nil {
			c.updating = config.UpdateState
			config.Update(m.self())
		} else if m.flags&updates != 0 {
			c.updateAll(m)
		}
		if m.flags&(keepsAwake|timed|stepped) == updates {
			continue
		}
		// Mostly a machine has one sprite, which only counts down or goes on to its next frame.
		// That is all that this package knows of sprites. A call for it would cost a twentieth of the tick.
		if m.flags&(Animates|attached) == Animates|attached {
			p := c.spriteAt(locate.Of(m.entry))
			drives := p != nil && p.Link.Owner == unsafe.Pointer(m)
			if !drives || !p.QuickStep(m.group.tps) && !p.QuickBeat(m.group.tps, m.config.AwaitsEnd) {
				c.stepClips(m)
			}
		} else if m.flags&Animates != 0 {
			c.stepClips(m)
		}
		if m.flags&c.unusual != 0 || timers.Reached(m.due, c.now+1) {
			c.finishTick(m)
			continue
		}
		question := m.config.Watched
		if question == nil {
			if m.flags&keepsAwake == 0 {
				m.trySleep(c.now)
			}
			continue
		}
		// This is ask for a machine that has made no step. Written out here, it saves a tenth of such a tick.
		c.cursor = stages*m.index + inQuickPoll
		for ; question != nil; question = question.Next {
			c.asking = question.Poll
			mayBeOpen := question.Ask(m.self())
			if mayBeOpen || m.flags&(disturbed|polledDue) != 0 {
				c.handOver(m, mayBeOpen)
				c.endTick(m)
				break
			}
		}
	}
}

// endUpdates counts the machine's tick as complete, if it has not yet been, and returns its clock.
func (c *Crowd) endUpdates(m *Machine) (now uint32) {
	first := c.cursor == stages*m.index+inUpdates
	c.cursor = stages*m.index + afterUpdates
	if m.flags&ownClock == 0 {
		return m.group.lane.Now + 1
	}
	if first {
		m.rare.clock++
	}
	return m.rare.clock
}

// stepClips gives the machine's tick to its sprites, where that takes the host.
func (c *Crowd) stepClips(m *Machine) {
	c.endUpdates(m)
	m.group.host.StepClips(m)
}

// spriteAt returns the sprite of an entity that has exactly one, or else nil.
func (c *Crowd) spriteAt(place locate.Place) *anim.Player {
	if uint(place.Archetype) >= uint(len(c.OnlySprites)) {
		return nil
	}
	return (*anim.Player)(c.OnlySprites[place.Archetype].At(place))
}

// finishTick does all that comes after the machine's Update handlers and its sprites' tick.
func (c *Crowd) finishTick(m *Machine) {
	now := c.endUpdates(m)
	if m.flags&followsDelays != 0 {
		m.countHolds()
		m.reportDelays()
	}
	if timers.Reached(m.due, now) {
		m.fireTimers(now)
	} else if timers.Reached(m.due, now+1) {
		m.Warm()
	}
	// A machine whose props change in every frame stays awake, since it has just been polled.
	if m.flags&(watchesAlways|watchesPolled|anyDue) != 0 {
		c.poll(m)
	} else if m.flags&keepsAwake == 0 {
		m.trySleep(now)
	}
	if m.flags&c.unfinished != 0 {
		c.endTick(m)
	}
}

// beginTick does what comes before the Update handlers. It returns false if the machine has no tick now.
func (c *Crowd) beginTick(m *Machine) bool {
	if m.group.lane.Step == 0 {
		return false
	}
	c.cursor = stages*m.index + beforeUpdates
	if m.Has(ownClock) && c.owed == 0 && !c.takeTicks(m) {
		return false
	}
	m.Begin()
	if m.Has(waiting) {
		m.serveWaiting()
	}
	if m.Has(unplanned) {
		m.replan()
	}
	if m.Has(ownClock) && m.rare.Paused { // by an Enter just now
		c.owed = 0
		return false
	}
	return !m.Has(Gone)
}

// takeTicks works out the ticks of a machine that has a clock of its own, and reports whether it has any.
func (c *Crowd) takeTicks(m *Machine) bool {
	pace := &m.rare.Pace
	switch {
	case pace.Paused:
		m.sleep(false)
		return false
	case m.isFrozenNow():
		if !m.hasPromise() {
			pace.Frozen--
		}
		return false
	case pace.KeepsTime():
		m.rejoinLane()
		return true
	}
	c.owed = timers.Spend(&pace.Credit, pace.Scale())
	return c.owed > 0
}

// replan finds out what a machine with a loose configuration really needs.
func (m *Machine) replan() {
	due := m.flags & anyDue
	m.findConfig()
	m.flags &^= anyDue &^ due
}

// updateAll calls several Update handlers, outermost first. It leaves out those of
// states that one of them has left or entered.
func (c *Crowd) updateAll(m *Machine) {
	list := m.config.Updates
	if m.config.Loose {
		c.looseUpdates = plan.AppendUpdates(c.looseUpdates[:0], m.Active())
		list = c.looseUpdates
	}
	for _, update := range list {
		s := update.State
		if m.flags&stepped == 0 || m.isActive(s) && m.slot(s.Slot).Entered != m.epoch() {
			c.updating = s.Index
			update.Handler(m.self())
		}
	}
}

// endTick also gives a scaled machine the next tick that it is owed.
func (c *Crowd) endTick(m *Machine) {
	if m.Has(CameRound) {
		m.flags &^= CameRound
		c.cursor = stages*m.index + afterUpdates
		m.offerAtRound()
		m.group.host.GoRound(m)
	}
	if m.Has(stepped) && m.Has(hasPolled) {
		m.makeDue(polledDue)
	}
	m.flags &^= stepped
	again := c.owed > 1 && !m.Has(Gone) && !m.rare.Paused && !m.isFrozenNow()
	if again {
		c.owed--
	} else {
		c.owed = 0
	}
	if m.Has(Animates) && (again || c.unfinished&Animates != 0) {
		m.group.host.ReleaseClips(m)
	}
	if again {
		c.TickEach([]*Machine{m})
	}
}

// trySleep leaves a machine awake if a timer is due by its next tick.
func (m *Machine) trySleep(now uint32) {
	if !m.Has(timed) || !timers.Reached(m.due, now+1) {
		m.sleep(m.Has(timed))
	}
}

func (m *Machine) sleep(untilDue bool) {
	if !m.Has(Gone) {
		m.flags |= asleep
		m.group.host.Sleep(m, untilDue, m.due)
	}
}
