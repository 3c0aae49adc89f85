package machine

import "github.com/stance/stance/internal/engine/chart"

// focus names one stay in a state: that of the running handler.
type focus struct {
	slot   uint16
	serial uint8
	set    bool
	near   uint16 // the index of the state that the handler belongs to, active or not; 0 for none
}

// visitor is a machine whose handlers visit is calling.
type visitor struct {
	m     *Machine
	focus focus
}

func (m *Machine) stayIn(s *chart.State) focus {
	return focus{s.Slot, m.slot(s.Slot).Serial, true, s.Index}
}

func (r *run) focusOn(s *chart.State) { r.focus = r.m.stayIn(s) }

// focusNear is for the handler of a state that is not active.
func (r *run) focusNear(s *chart.State) { r.focus = focus{near: s.Index} }

// focus returns where the machine's focus is kept, or nil outside requests and visits.
func (m *Machine) focus() *focus {
	if m.flags&running != 0 {
		return &m.run().focus
	}
	visitors := m.group.crowd.visitors
	for i := len(visitors) - 1; i >= 0; i-- {
		if visitors[i].m == m {
			return &visitors[i].focus
		}
	}
	return nil
}

// HandlerState returns the state of the running handler while that stay lasts, and otherwise nil.
func (m *Machine) HandlerState() *chart.State {
	c := m.group.crowd
	switch f := m.focus(); {
	case f != nil:
		if f.set && m.slot(f.slot).Serial == f.serial {
			return m.stateIn(f.slot)
		}
	case m.isAt(inQuickPoll):
		return m.asking().Edge.Source
	case m.isAt(inUpdates):
		s := m.group.ByIndex[c.updating]
		if m.flags&stepped == 0 || m.isActive(s) && m.slot(s.Slot).Entered != m.epoch() {
			return s
		}
	}
	return nil
}

// Subject returns the running handler's state while it lasts, and otherwise Current.
func (m *Machine) Subject() *chart.State {
	if s := m.HandlerState(); s != nil {
		return s
	}
	return m.Current()
}

// Home returns the state that the running handler or callback belongs to, active or not, or nil outside one.
func (m *Machine) Home() *chart.State {
	c := m.group.crowd
	switch f := m.focus(); {
	case f != nil:
		return m.group.ByIndex[f.near]
	case m.isAt(inQuickPoll):
		return m.asking().Edge.Source
	case m.isAt(inUpdates):
		return m.group.ByIndex[c.updating]
	case c.Telling != nil && c.Telling.Machine == m:
		return m.group.ByID(c.Telling.State.ID()) // A reload may have replaced it.
	}
	return nil
}
