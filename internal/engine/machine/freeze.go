package machine

import "github.com/stance/stance/internal/engine/chart"

// A Freeze during a pass counts from the next pass. The machines that have had their turn cannot
// take it back, so the others have theirs as if the Freeze had not come yet.

// promise says whether a machine ticks in one pass, whatever its freeze is when its turn comes.
type promise struct {
	pass  uint64
	ticks bool
}

// Freeze skips that many ticks, unless more are left to skip. Zero ends a freeze.
func (m *Machine) Freeze(ticks int) {
	ticks = min(max(ticks, 0), chart.MaxTicks)
	if ticks == 0 && m.extras().Frozen == 0 {
		return
	}
	pace := m.leaveLane()
	if m.awaitsTick() && !m.hasPromise() {
		m.rare.promise = promise{m.group.crowd.passes, pace.Frozen == 0}
		if pace.Frozen > 0 && !pace.Paused {
			pace.Frozen-- // This pass is one of those that it skips.
		}
	}
	if ticks == 0 || ticks > pace.Frozen {
		pace.Frozen = ticks
	}
}

// awaitsTick reports whether a pass of the machine's lane is under way that has yet to come to its Update handlers.
func (m *Machine) awaitsTick() bool {
	c := m.group.crowd
	return m.index < c.passEnd && c.cursor <= stages*m.index+beforeUpdates && m.group.lane.Step != 0 && !m.Has(Gone)
}

func (m *Machine) hasPromise() bool { return m.rare.promise.pass == m.group.crowd.passes }

// isFrozenNow reports whether a freeze holds a machine that has a clock of its own in the present pass.
func (m *Machine) isFrozenNow() bool {
	if m.hasPromise() {
		return !m.rare.promise.ticks
	}
	return m.rare.Frozen > 0
}
