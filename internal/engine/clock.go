package engine

import (
	"fmt"
	"math"
)

const (
	// unitScale is a time scale of 1. Thousandths, and fractions up to sixteenths, divide it.
	unitScale = 18_018_000
	maxScale  = 1000
)

// lane is a clock that many machines share, with the wheel of their timers. Clocks
// wrap, so times are only ever subtracted or compared for equality.
type lane struct {
	clock uint32
	step  uint32 // 1 during a pass that ticks this lane
	wheel []timerID
}

// clockAt returns the lane's clock for a place in the roster. During a pass it is a
// tick ahead once the cursor has reached that stage there, and for machines made since.
func (g *group) clockAt(index, stage uint32) uint32 {
	if index >= g.rt.passEnd || 2*index+stage <= g.rt.cursor {
		return g.lane.clock + g.lane.step
	}
	return g.lane.clock
}

// now returns the number of ticks that the machine has completed.
func (m *Machine) now() uint32 {
	if m.flags&ownClock != 0 {
		return m.rare.clock
	}
	return m.group.clockAt(m.index, afterUpdates)
}

// epoch returns the time from which a state entered now, or a timer started now, counts.
func (m *Machine) epoch() uint32 {
	if m.flags&ownClock != 0 {
		return m.rare.clock + uint32(bit(m.updating()))
	}
	return m.group.clockAt(m.index, inUpdates)
}

// leaveLane gives the machine a clock of its own, so that it can fall behind or run ahead.
func (m *Machine) leaveLane() *rare {
	x := m.more()
	if m.flags&ownClock == 0 {
		if m.flags&gone == 0 {
			x.clock = m.now()
		}
		m.flags |= ownClock
		for id, t := range m.allTimers() {
			if t.wheeled {
				m.unschedule(t)
			}
			m.schedule(id, t)
		}
	}
	m.wake()
	return x
}

func (m *Machine) rejoinLane() {
	own := m.now()
	m.flags &^= ownClock
	shift := m.now() - own
	for i := range m.width() {
		m.slot(i).entered += shift
	}
	for id, t := range m.allTimers() {
		t.due += shift
		m.schedule(id, t)
	}
}

func (x *extras) keepsTime() bool { return !x.paused && x.frozen == 0 && x.scale == unitScale }

// SetPaused stops or restarts the machine's ticks.
func (m *Machine) SetPaused(paused bool) {
	if paused != m.Paused() {
		m.leaveLane().paused = paused
	}
}

// Paused reports whether the machine itself is paused.
func (m *Machine) Paused() bool { return m.rare != nil && m.rare.paused }

// Freeze skips that many ticks, unless more are left to skip. Zero ends a freeze.
func (m *Machine) Freeze(ticks int) {
	if ticks > 0 {
		ticks = max(min(ticks, MaxTicks), m.Frozen())
	}
	if ticks = max(ticks, 0); ticks != m.Frozen() {
		m.leaveLane().frozen = ticks
	}
}

// Frozen returns the ticks that are left to skip.
func (m *Machine) Frozen() int {
	if m.rare == nil {
		return 0
	}
	return m.rare.frozen
}

// SetTimeScale sets the ticks that the machine runs for each of its world's.
func (m *Machine) SetTimeScale(scale float64) {
	if scale != m.TimeScale() {
		fixed := fixedScale(scale)
		m.leaveLane().scale = fixed
	}
}

// TimeScale returns the machine's own time scale.
func (m *Machine) TimeScale() float64 {
	if m.rare == nil {
		return 1
	}
	return float64(m.rare.scale) / unitScale
}

func fixedScale(scale float64) int64 {
	if !(scale >= 0 && scale <= maxScale) {
		panic(fmt.Sprintf("stance: time scale %v is not between 0 and %d", scale, maxScale))
	}
	return int64(math.Round(scale * unitScale))
}

// spend adds scale to an accumulator and takes the whole ticks out of it.
func spend(credit *int64, scale int64) int {
	*credit += scale
	ticks := *credit / unitScale
	*credit %= unitScale
	return int(ticks)
}
