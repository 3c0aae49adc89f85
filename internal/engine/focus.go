package engine

// focus names one stay in a state: that of the running handler.
type focus struct {
	slot   uint16
	serial uint8
	set    bool
}

// visitor is a machine whose handlers visit is calling.
type visitor struct {
	m     *Machine
	focus focus
}

func (r *run) focusOn(s *State) { r.focus = focus{s.slot, r.m.slot(s.slot).serial, true} }

// focus returns where the machine's focus is kept, or nil outside requests and visits.
func (m *Machine) focus() *focus {
	if m.flags&running != 0 {
		return &m.run().focus
	}
	if rt := m.group.rt; rt != nil {
		for i := len(rt.visitors) - 1; i >= 0; i-- {
			if rt.visitors[i].m == m {
				return &rt.visitors[i].focus
			}
		}
	}
	return nil
}

// Subject returns the running handler's state while it lasts, and otherwise Current.
func (m *Machine) Subject() *State {
	if f := m.focus(); f != nil {
		if sl := m.slot(f.slot); f.set && sl.serial == f.serial && sl.state != 0 {
			return m.group.rows[sl.state].state
		}
	} else if m.updating() {
		at := m.group.updateSlots[0]
		if len(m.group.updateSlots) > 1 {
			at = m.group.rt.updateSlot
		}
		if sl := m.slot(at); sl.state != 0 && sl.entered != m.now()+1 {
			return m.group.rows[sl.state].state
		}
	}
	return m.Current()
}
