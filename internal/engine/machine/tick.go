package machine

import (
	"github.com/stance/stance/internal/engine/plan"
	"github.com/stance/stance/internal/engine/timers"
)

// tick is the whole tick of any machine.
func (c *Crowd) tick(m *Machine) {
	if !c.beginTick(m) {
		return
	}
	c.cursor = stages*m.index + inUpdates
	m.mendEntry()
	if m.flags&updates != 0 {
		c.updateAll(m)
	}
	c.afterUpdates(m)
}

// afterUpdates is the part of a tick that follows the Update handlers.
func (c *Crowd) afterUpdates(m *Machine) {
	if m.flags&Animates != 0 && !m.stepSpriteQuickly() {
		c.endUpdates(m)
		m.group.host.StepClips(m)
	}
	c.finishTick(m)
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

// updateAll calls the Update handlers, outermost first. It leaves out those of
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
		c.tick(m)
	}
}

// trySleep leaves a machine awake if a timer is due by its next tick, or too soon after that to be worth it.
func (m *Machine) trySleep(now uint32) {
	if !m.Has(timed) || !timers.Reached(m.due, now+1+m.group.crowd.ShortWait) {
		m.sleep(m.Has(timed))
	}
}

func (m *Machine) sleep(untilDue bool) {
	if !m.Has(Gone) {
		m.flags |= asleep
		m.group.host.Sleep(m, untilDue, m.due)
	}
}
