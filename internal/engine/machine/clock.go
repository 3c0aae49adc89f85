package machine

import (
	"github.com/stance/stance/internal/engine/timers"
)

// laneClock returns the lane's clock for this machine. During a pass that is a tick
// ahead once the machine's tick has reached a stage, and for machines made since it began.
func (m *Machine) laneClock(stage uint32) uint32 {
	g := m.group
	if m.index >= g.crowd.passEnd || stages*m.index+stage <= g.crowd.cursor {
		return g.lane.Now + g.lane.Step
	}
	return g.lane.Now
}

// now returns the number of ticks that the machine has completed.
func (m *Machine) now() uint32 {
	if m.flags&ownClock != 0 {
		return m.rare.clock
	}
	return m.laneClock(afterUpdates)
}

// epoch returns the time from which a state entered now, or a timer started now, counts.
func (m *Machine) epoch() uint32 {
	switch {
	case m.flags&ownClock == 0:
		return m.laneClock(inUpdates)
	case m.isAt(inUpdates):
		return m.rare.clock + 1
	}
	return m.rare.clock
}

// leaveLane gives the machine a clock of its own, so that it can fall behind or run ahead.
func (m *Machine) leaveLane() *timers.Pace {
	x := m.ensureExtras()
	if m.flags&(ownClock|Gone) == 0 {
		m.rare.clock = m.now()
	}
	m.flags |= ownClock
	m.Wake()
	return &x.Pace
}

func (m *Machine) rejoinLane() {
	own := m.now()
	m.flags &^= ownClock
	ahead := m.now() - own
	m.view().shift(ahead)
	m.due += ahead
}

// Pace returns the machine's own pause, freeze and time scale.
func (m *Machine) Pace() timers.Pace { return m.extras().Pace }

// SetPaused stops or restarts the machine's ticks.
func (m *Machine) SetPaused(paused bool) {
	if paused != m.extras().Paused {
		m.leaveLane().Paused = paused
	}
}

// SetTimeScale sets the ticks that the machine runs for each of its world's.
func (m *Machine) SetTimeScale(scale float64) {
	extra := timers.ScaleOf(scale) - timers.Unit
	if extra != m.extras().Extra {
		m.leaveLane().Extra = extra
	}
}
