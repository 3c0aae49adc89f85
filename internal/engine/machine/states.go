package machine

import (
	"iter"
	"math"
	"slices"
	"unsafe"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/plan"
	"github.com/stance/stance/internal/engine/timers"
	"github.com/stance/stance/internal/suggest"
)

// Active returns a view of the machine's active states.
func (m *Machine) Active() chart.Active {
	return chart.Active{Tables: m.group.Tables, Slots: cellsOf[chart.Slot](m.cells, m.group.layout.slots)}
}

// IsIn reports whether s is active. It may be nil, or of tables that a reload has replaced.
func (m *Machine) IsIn(s *chart.State) bool {
	return s != nil && int(s.Slot) < m.group.layout.slots.length && m.isActive(s)
}

func (m *Machine) isActive(s *chart.State) bool { return m.slot(s.Slot).State == s.Index }

func (m *Machine) empty(i uint16) {
	slot := m.slot(i)
	slot.State = 0
	slot.Serial++
}

func (m *Machine) fill(i, state uint16, epoch uint32) {
	slot := m.slot(i)
	slot.State, slot.Entered, slot.Shown = state, epoch, false
	m.header().Latest = i
}

func (m *Machine) stateIn(slot uint16) *chart.State { return m.group.ByIndex[m.slot(slot).State] }

// trustsConfig reports whether the configuration's lists are those of the active states.
func (m *Machine) trustsConfig() bool { return m.flags&running == 0 && !m.config.Loose }

// Current returns the first active leaf, or as much of the way to it as a step has entered.
func (m *Machine) Current() *chart.State {
	if m.trustsConfig() {
		return m.config.Current
	}
	return m.Active().Current()
}

// Leaves yields the active leaves in document order.
func (m *Machine) Leaves() iter.Seq[*chart.State] {
	return func(yield func(*chart.State) bool) {
		for s := range m.Active().All() {
			if s.IsLeaf() && !yield(s) {
				return
			}
		}
	}
}

// HasTag reports whether an active state has the tag. It logs one that no state has.
func (m *Machine) HasTag(tag string) bool {
	has := m.hasTag(tag)
	if g := m.group; !has && g.TagNames.Find(tag) < 0 && !g.host.HasWarned("unknown tag", tag) {
		g.host.Warn("unknown tag", tag, func() string { return suggest.CloseHint(tag, g.TagNames.All()) })
	}
	return has
}

func (m *Machine) hasTag(tag string) bool {
	if m.trustsConfig() {
		return slices.Contains(m.config.Tags, tag)
	}
	for s := range m.Active().All() {
		if slices.Contains(s.Tags, tag) {
			return true
		}
	}
	return false
}

// Named resolves the name of a state. If it cannot, it logs that once and returns nil.
func (m *Machine) Named(name string) *chart.State {
	s, _ := m.group.Find(name)
	if s == nil {
		s, _ = m.group.Named(name, m.Home())
	}
	return s
}

// Previous returns the state that Back returns to, or nil.
func (m *Machine) Previous() *chart.State { return m.group.ByIndex[m.header().Previous] }

// Age returns the ticks that s has completed, or 0 if it is nil or not active.
// It stops at the most that every platform's int holds.
func (m *Machine) Age(s *chart.State) int {
	if !m.IsIn(s) {
		return 0
	}
	return int(min(m.age(s), math.MaxInt32))
}

func (m *Machine) age(s *chart.State) uint32 { return timers.Age(m.slot(s.Slot).Entered, m.now()) }

// Data returns the payload that s was entered with, or nil if it is nil or not active.
func (m *Machine) Data(s *chart.State) any {
	if !m.IsIn(s) {
		return nil
	}
	return m.payload(s.Slot)
}

// LastData returns the payload of the latest change.
func (m *Machine) LastData() any { return m.payload(m.header().Latest) }

func (m *Machine) payloadList() []any {
	if m.payloads == nil {
		return nil
	}
	return unsafe.Slice(m.payloads, m.group.Width-1)
}

func (m *Machine) ensurePayloads() {
	if m.payloads == nil {
		m.payloads = &make([]any, m.group.Width-1)[0]
	}
}

// payload returns what a slot was last entered with. An exit leaves that in place.
func (m *Machine) payload(slot uint16) any {
	switch {
	case slot == chart.RootSlot:
		return m.extras().RootData
	case m.payloads == nil:
		return nil
	}
	return m.payloadList()[slot-1]
}

func (m *Machine) setPayload(slot uint16, data any) {
	switch {
	case slot == chart.RootSlot && (data != nil || m.rare != nil):
		m.ensureExtras().RootData = data
	case slot == chart.RootSlot:
	case m.payloads != nil:
		m.payloadList()[slot-1] = data
	case data != nil:
		m.group.makeRoomForPayloads()
		m.ensurePayloads()
		m.payloadList()[slot-1] = data
	}
}

// makeRoomForPayloads serves all machines at once, so that no later frame allocates for one's first.
func (g *Group) makeRoomForPayloads() {
	g.carriesPayloads = true
	for m := range g.host.Machines() {
		m.ensurePayloads()
	}
}

// setConfig also makes the configuration's own edges due.
func (m *Machine) setConfig(config *plan.Config) {
	needs := Flags(config.Needs)
	m.config = config
	m.flags = m.flags&^(allNeeds|anyDue|unplanned) | needs | needs<<dueShift&anyDue
}

func (m *Machine) findConfig() {
	if m.slot(chart.RootSlot).State == 0 && m.Active().FirstMissing() == nil {
		m.setConfig(m.group.stopped)
	} else {
		m.setConfig(m.group.store.Find(m.Active().Slots))
	}
}
