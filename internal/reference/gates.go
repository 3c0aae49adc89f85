package reference

import (
	"cmp"

	"github.com/stance/stance/component"
)

// isShut reports whether an edge is closed whatever its conditions say.
func (m *Machine) isShut(e *Edge) bool {
	return e.isWeightless() || m.cooldownLeft(e) > 0 || e.HeldFor > 0 && !m.isDue(e)
}

// declared returns the edge as it was declared. All the copies of one from a tag cool down together.
func (e *Edge) declared() *Edge { return cmp.Or(e.CopyOf, e) }

func (m *Machine) cooldownLeft(e *Edge) int {
	return min(max(m.cooledAt[e.declared()]-m.now, 0), e.Cooldown)
}

// shut starts the cooldown of an edge that is being taken, and has its HeldFor count anew.
func (m *Machine) shut(e *Edge) {
	m.cooledAt[e.declared()] = m.nextTick() + e.Cooldown
	if e.HeldFor > 0 {
		delete(m.timers, e)
	}
}

// CooldownOf returns the running cooldown that ends first among the edges with an event.
func (m *Machine) CooldownOf(event string) (next Delay, running bool) {
	for _, e := range m.chart.edges() {
		left := m.cooldownLeft(e)
		if e.On == event && left > 0 && (!running || left < next.Remaining) {
			next, running = Delay{To: e.Target, Event: e.On, Total: e.Cooldown, Remaining: left}, true
		}
	}
	return next, running
}

// countHolds asks the conditions that must last. Each has a timer, which is due in the last tick that it needs.
func (m *Machine) countHolds() {
	for _, s := range m.activeStates() {
		for _, e := range s.Edges {
			if e.HeldFor == 0 || m.age(s) == 0 {
				continue
			}
			mv := m.moveAlong(e, first(m.leavesIn(whole(s))), Transition{Cause: component.CauseAuto})
			if !m.allHold(e.When, mv) {
				delete(m.timers, e)
			} else if m.timers[e] == nil {
				m.timers[e] = &timer{edge: e, due: m.now + e.HeldFor - 1, total: e.HeldFor}
			}
		}
	}
}
