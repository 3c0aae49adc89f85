package machine

import (
	"github.com/stance/stance/internal/engine/chart"
)

// An edge that is Gated can be closed by more than its conditions: by its cooldown, by a HeldFor
// that has not come to its end, or by a weight of 0.

// isShut reports whether a gate closes the edge, whose source is active.
func (m *Machine) isShut(e *chart.Edge) bool {
	if e.HeldFor != nil && !m.isDue(e) {
		return true
	}
	return e.IsWeightless() || m.CooldownLeft(e) > 0
}

// shut closes the gates of an edge that is being taken.
func (m *Machine) shut(e *chart.Edge) {
	if e.CooldownTicks > 0 {
		*m.cooldown(e) = RunningTimer(m.epoch()+uint32(e.CooldownTicks), int32(e.CooldownTicks))
	}
	if e.HeldFor != nil && m.isActive(e.Source) {
		m.cancelTimer(e)
	}
}

func (m *Machine) cooldown(e *chart.Edge) *Timer {
	return &cellsOf[Timer](m.cells, m.group.layout.cooldowns)[e.Cooler]
}

// CooldownLeft returns the ticks for which a cooldown keeps the edge closed.
func (m *Machine) CooldownLeft(e *chart.Edge) int {
	if e.CooldownTicks == 0 {
		return 0
	}
	return min(int(m.cooldown(e).Left(m.now())), e.CooldownTicks)
}

// Left returns the ticks until a cooldown ends, or 0. Nothing clears one that has ended, so that a machine
// can sleep through it. One that began during a tick has, until that is over, one more than its total.
func (t Timer) Left(now uint32) int32 {
	if left := t.Due - now; t.Runs() && left <= uint32(t.Total())+1 {
		return int32(left)
	}
	return 0
}

// countHolds asks the conditions that must hold on end. That happens before any edge is
// polled, so that no tick goes uncounted because another edge was taken in it.
func (m *Machine) countHolds() {
	if m.Has(Gone | Leaving) {
		return
	}
	r := m.open()
	defer r.close()
	for _, slot := range m.group.TimedSlots {
		if s := m.stateIn(slot); s != nil {
			for _, e := range s.Timed {
				if e.HeldFor != nil && !r.isOver() && !m.IsTooYoung(e) {
					r.countHold(e)
				}
			}
		}
	}
	r.finish()
}

func (r *run) countHold(e *chart.Edge) {
	m := r.m
	r.clearMoves()
	r.trying = &r.addMove(e, m.Active().LeafUnder(e.Source), &chart.Transition{Cause: chart.CauseAuto}).Transition
	r.focusOn(e.Source)
	holds := m.holds(e.Hold)
	switch {
	case r.isOver():
	case !holds:
		m.cancelTimer(e)
	case !m.timer(e).Runs(): // This tick is the first of them.
		*m.timer(e) = RunningTimer(m.now()+uint32(e.Ticks)-1, int32(e.Ticks))
	}
}
