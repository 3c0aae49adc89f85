package machine

import (
	"github.com/stance/stance/internal/anim"
	"github.com/stance/stance/internal/engine/timers"
	"github.com/stance/stance/internal/locate"
)

// BeginPass starts a tick of the first count machines, in the lanes whose step is 1.
// severalTicks says that the frame has more than one pass.
func (c *Crowd) BeginPass(steps [2]uint32, count int, severalTicks bool) {
	c.Lanes[Pausable].Step, c.Lanes[Unpausable].Step = steps[Pausable], steps[Unpausable]
	c.cursor, c.passEnd, c.passes = 0, uint32(count), c.passes+1
	c.soon = c.Lanes[Pausable].Now + 2
	c.irregular, c.unfinished = Unstarted|waiting|ownClock|unplanned|detached, ownClock|stepped|CameRound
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
// nil if a handler has removed its machine.
//
// This is the hot loop. It is [Crowd.tick] written out for a machine to which nothing happens, since a call
// costs a twentieth of such a tick. At the first sign of anything else it leaves the rest to tick's own parts.
func (c *Crowd) TickEach(machines []*Machine) {
	for _, m := range machines {
		if m == nil {
			continue
		}
		if m.flags&c.irregular != 0 || m.isEntryStale() {
			c.tick(m)
			continue
		}
		c.cursor = stages*m.index + inUpdates
		if config := m.config; config.Update != nil {
			c.updating = config.UpdateState
			config.Update(m.self())
		} else if m.flags&updates != 0 {
			c.updateAll(m)
		}
		if m.flags&Animates != 0 {
			place := locate.Of(m.entry)
			if !c.OnlySprites.Has(place) {
				c.afterUpdates(m)
				continue
			}
			p, config := (*anim.Player)(c.OnlySprites.At(place)), m.config
			if m.drives(p) && p.CountsDown(config.TPS) {
				p.CountDown()
			} else if !m.drives(p) || !p.QuickBeat(config.TPS, config.AwaitsEnd) {
				c.afterUpdates(m)
				continue
			}
		} else if m.flags&(keepsAwake|timed|stepped) == updates {
			continue
		}
		if timers.Reached(m.due, c.soon) {
			c.finishTick(m)
			continue
		}
		question := m.config.Watched
		if unusual := m.flags & c.unusual; unusual != 0 { // mostly, a prop has changed
			question = m.config.Rechecked
			if unusual != polledDue || question == nil {
				c.finishTick(m)
				continue
			}
			m.flags &^= polledDue
		}
		if question == nil {
			if m.flags&keepsAwake == 0 {
				m.trySleep(c.soon - 1)
			}
			continue
		}
		c.cursor += inQuickPoll - inUpdates
		for {
			c.asking = question.Poll
			mayBeOpen := question.Ask(m.self())
			if mayBeOpen || m.flags&(disturbed|polledDue) != 0 {
				c.handOver(m, mayBeOpen)
				c.endTick(m)
				break
			}
			question = question.Next
			if question == nil {
				break
			}
		}
	}
}
