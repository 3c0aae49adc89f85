package engine

import (
	"iter"
	"slices"
)

// Active reports whether s, which must be of the machine's tables, is active.
func (m *Machine) Active(s *State) bool { return s.slot < m.width() && m.holds(s) }

// Current returns the first active leaf, or as much of the way to it as a step has entered.
func (m *Machine) Current() *State {
	if m.flags&wide != 0 {
		return m.descend()
	}
	return m.group.rows[m.top.state].state
}

func (m *Machine) descend() *State {
	current := m.stateIn(topSlot)
	for _, sl := range m.rare.slots {
		if current == nil || current.isLeaf() || sl.state == 0 {
			break
		}
		current = m.group.rows[sl.state].state
	}
	return current
}

// ActiveStates yields the active states in document order, the root first.
func (m *Machine) ActiveStates() iter.Seq[*State] {
	return func(yield func(*State) bool) {
		for i := uint16(0); i < m.width(); i++ {
			if s := m.stateIn(i); s != nil && !yield(s) {
				return
			}
		}
	}
}

// Leaves yields the active leaves in document order.
func (m *Machine) Leaves() iter.Seq[*State] {
	return func(yield func(*State) bool) {
		for s := range m.ActiveStates() {
			if s.isLeaf() && !yield(s) {
				return
			}
		}
	}
}

// HasTag reports whether an active state has the tag.
func (m *Machine) HasTag(tag string) bool {
	for s := range m.ActiveStates() {
		if slices.Contains(s.tags, tag) {
			return true
		}
	}
	return false
}

// Previous returns the state that Back returns to, or nil.
func (m *Machine) Previous() *State { return m.group.state(m.previous) }

// Age returns the ticks that s has completed, or 0 if it is nil or not active.
func (m *Machine) Age(s *State) int {
	if s == nil || !m.Active(s) {
		return 0
	}
	return int(m.slot(s.slot).age(m.now()))
}

// Data returns the payload that s was entered with, or nil if it is nil or not active.
func (m *Machine) Data(s *State) any {
	if s == nil || !m.Active(s) {
		return nil
	}
	return m.slot(s.slot).data
}

// LastData returns the payload of the latest change.
func (m *Machine) LastData() any { return m.slot(m.latestSlot()).data }
