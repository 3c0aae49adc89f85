package engine

// slot holds an active state.
type slot struct {
	data    any
	entered uint32 // on the machine's clock
	state   uint16 // 0 while empty
	serial  uint8  // goes up at each exit
	shown   bool   // its clip has been started
}

// The slots that every machine has.
const (
	rootSlot = iota
	topSlot
	flatWidth
)

// lowerSlots returns the slots after top.
func (m *Machine) lowerSlots() []slot {
	if m.flags&wide == 0 {
		return nil
	}
	return m.rare.slots
}

// width returns the number of the machine's slots.
func (m *Machine) width() uint16 { return flatWidth + uint16(len(m.lowerSlots())) }

func (m *Machine) slot(i uint16) *slot {
	switch i {
	case topSlot:
		return &m.top
	case rootSlot:
		return &m.root
	}
	return &m.rare.slots[i-flatWidth]
}

// stateIn returns the state in a slot, or nil.
func (m *Machine) stateIn(i uint16) *State { return m.group.rows[m.slot(i).state].state }

// holds is Active for a machine that is known to have the slot of s.
func (m *Machine) holds(s *State) bool { return m.slot(s.slot).state == s.index }

// latestSlot returns the slot that was entered last.
func (m *Machine) latestSlot() uint16 {
	if m.flags&topLatest != 0 {
		return topSlot
	}
	return m.latest
}

func (m *Machine) setLatest(i uint16) {
	if m.flags |= topLatest; i != topSlot {
		m.flags, m.latest = m.flags&^topLatest, i
	}
}

func (sl *slot) age(now uint32) uint32 {
	if sl.entered == now+1 {
		return 0
	}
	return now - sl.entered
}
