package machine

import "github.com/stance/stance/internal/engine/chart"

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

func (r *run) focusOn(s *chart.State) { r.focus = focus{s.Slot, r.m.slot(s.Slot).Serial, true} }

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
		return c.asking.Edge.Source
	case m.isAt(inUpdates):
		if m.flags&stepped == 0 || m.slot(c.updateSlot).Entered != m.epoch() {
			return m.stateIn(c.updateSlot)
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
