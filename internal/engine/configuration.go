package engine

import (
	"iter"
	"slices"
)

// Active reports whether s, which must be of the machine's tables, is active.
func (m *Machine) Active(s *State) bool {
	slots := m.slots()
	return int(s.slot) < len(slots) && slots[s.slot].state == s.index
}

// Current returns the first active leaf, or as much of the way to it as a step has entered.
func (m *Machine) Current() *State {
	slots := m.slots()
	var current *State
	for i := 1; i < len(slots) && slots[i].state != 0; i++ {
		if current = m.group.rows[slots[i].state].state; current.isLeaf() {
			break
		}
	}
	return current
}

// ActiveStates yields the active states in document order, the root first.
func (m *Machine) ActiveStates() iter.Seq[*State] {
	return func(yield func(*State) bool) {
		for i := 0; i < len(m.slots()); i++ {
			if s := m.group.state(m.slots()[i].state); s != nil && !yield(s) {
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

func (m *Machine) focusOn(s *State) {
	m.focus = focus{s.slot, m.slots()[s.slot].serial, true}
}

// Subject returns the running handler's state while it lasts, and otherwise Current.
func (m *Machine) Subject() *State {
	if f := m.focus; f.set {
		if sl := &m.slots()[f.slot]; sl.serial == f.serial && sl.state != 0 {
			return m.group.state(sl.state)
		}
	} else if m.flags&running == 0 && m.updating() {
		at := m.group.updateSlots[0]
		if len(m.group.updateSlots) > 1 {
			at = m.group.rt.updateSlot
		}
		if sl := &m.slots()[at]; sl.state != 0 && sl.entered != m.now()+1 {
			return m.group.state(sl.state)
		}
	}
	return m.Current()
}

// Age returns the ticks that s has completed, or 0 if it is nil or not active.
func (m *Machine) Age(s *State) int {
	if s == nil || !m.Active(s) {
		return 0
	}
	return int(m.slots()[s.slot].age(m.now()))
}

func (sl *slot) age(now uint32) uint32 {
	if sl.entered == now+1 {
		return 0
	}
	return now - sl.entered
}

// Data returns the payload that s was entered with, or nil if it is nil or not active.
func (m *Machine) Data(s *State) any {
	if s == nil || !m.Active(s) {
		return nil
	}
	return m.slots()[s.slot].data
}

// LastData returns the payload of the latest change.
func (m *Machine) LastData() any { return m.slots()[m.latest].data }
