package machine

import "github.com/yohamta/donburi"

// Attach puts the machine on an entity.
func (m *Machine) Attach(entry *donburi.Entry) {
	m.entry, m.version = entry, uint32(entry.Entity())
	m.flags &^= Released | detached
}

// Detach takes the machine off its entity, which Entity still names.
func (m *Machine) Detach() { m.flags |= detached }

// Entry returns the machine's entity while the machine is on it, and otherwise nil.
func (m *Machine) Entry() *donburi.Entry {
	if m.flags&detached != 0 {
		return nil
	}
	return m.entry
}

// IsOwnOf reports whether the machine is in a crowd, on that entity, and no mere carrier.
func (m *Machine) IsOwnOf(entry *donburi.Entry) bool {
	return m.flags&(detached|Gone|Carrier) == 0 && m.entry == entry
}

// Entity returns the machine's entity, which may be gone, or Null.
func (m *Machine) Entity() donburi.Entity {
	if m.entry == nil {
		return donburi.Null
	}
	return donburi.Entity(m.entry.Id())<<32 | donburi.Entity(m.version)
}

// LiveEntry is Entry that also finds an entity which has lost only the chart.
func (m *Machine) LiveEntry() *donburi.Entry {
	if m.Has(Released) && m.entry.World.Valid(m.Entity()) {
		return m.entry.World.Entry(m.Entity())
	}
	m.mendEntry()
	return m.Entry()
}

// mendEntry undoes what a call of World.Entry with a stale entity does to the live one in its place.
func (m *Machine) mendEntry() {
	if m.flags&detached == 0 && m.isEntryStale() {
		m.renewEntry()
	}
}

func (m *Machine) isEntryStale() bool { return uint32(m.entry.Entity()) != m.version }

// renewEntry is apart so that mendEntry is small enough to be inlined.
//
//go:noinline
func (m *Machine) renewEntry() { m.entry.World.Entry(m.Entity()) }
