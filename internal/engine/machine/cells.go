package machine

import (
	"slices"
	"unsafe"

	"github.com/stance/stance/internal/engine/chart"
)

// Cells is a view of the numbers that a machine holds. They lie in one block of words with no
// pointer in it, so a step touches little memory, the collector skips it, and a snapshot is one copy.
type Cells struct {
	*Header
	Slots     []chart.Slot
	Timers    []Timer  // by [chart.Edge.Timer]
	Cooldowns []Timer  // by [chart.Edge.Cooler]
	Props     []uint64 // the bits of each that is no string
	// Given has a bit for each prop that was set or loaded. The others follow the chart through a reload.
	Given []uint64
}

// Header is the first word of a machine's cells.
type Header struct {
	Previous uint16 // the index of the state that Back returns to
	Latest   uint16 // the slot that was entered last
	// Birth is the machine's number in its world, from which its generator starts. In a snapshot, 0 is for none.
	Birth uint32
}

const cellSize = 8

// layout says where each part of a chart's cells is.
type layout struct {
	slots, timers, cooldowns, props, given section
	initial                                []uint64
}

// section is a stretch of cells. An empty one has an offset of 0, since no pointer may lie past its block.
type section struct{ offset, length int }

func newLayout(t *chart.Tables) layout {
	size := 1
	next := func(length int) section {
		if length == 0 {
			return section{}
		}
		size += length
		return section{(size - length) * cellSize, length}
	}
	l := layout{
		slots: next(t.Width), timers: next(t.TimerWidth), cooldowns: next(len(t.Cooldowns)),
		props: next(len(t.Props)), given: next((len(t.Props) + 63) / 64),
	}
	l.initial = make([]uint64, size)
	for i, prop := range t.Props {
		l.view(unsafe.Pointer(&l.initial[0])).Props[i] = prop.Initial.Word
	}
	return l
}

// mostCells is more than any chart has of one kind.
const mostCells = 1 << 27

// cellsOf slices an array, which takes a third of the time of unsafe.Slice.
func cellsOf[T any](block unsafe.Pointer, s section) []T {
	return (*[mostCells]T)(unsafe.Add(block, s.offset))[:s.length:s.length]
}

func (l *layout) view(block unsafe.Pointer) Cells {
	return Cells{
		Header: (*Header)(block), Slots: cellsOf[chart.Slot](block, l.slots), Timers: cellsOf[Timer](block, l.timers),
		Cooldowns: cellsOf[Timer](block, l.cooldowns), Props: cellsOf[uint64](block, l.props), Given: cellsOf[uint64](block, l.given),
	}
}

func (l *layout) words(block unsafe.Pointer) []uint64 {
	return unsafe.Slice((*uint64)(block), len(l.initial))
}

func (l *layout) allocate() unsafe.Pointer { return unsafe.Pointer(&slices.Clone(l.initial)[0]) }

// reset keeps the serials of the slots, so that no later stay is taken for an earlier one.
func (l *layout) reset(block unsafe.Pointer) {
	afterSlots := 1 + l.slots.length
	*(*Header)(block) = Header{Birth: (*Header)(block).Birth}
	copy(l.words(block)[afterSlots:], l.initial[afterSlots:])
}

// IsGiven reports whether a prop was set or loaded.
func (c Cells) IsGiven(prop int) bool { return c.Given[prop/64]&(1<<(prop%64)) != 0 }

// Give marks a prop as set.
func (c Cells) Give(prop int) { c.Given[prop/64] |= 1 << (prop % 64) }

// shift moves all times to a clock that is so many ticks ahead.
func (c Cells) shift(ticks uint32) {
	for i := range c.Slots {
		c.Slots[i].Entered += ticks
	}
	for i := range c.Timers {
		c.Timers[i].Due += ticks
	}
	for i := range c.Cooldowns {
		c.Cooldowns[i].Due += ticks
	}
}

func (m *Machine) view() Cells { return m.group.layout.view(m.cells) }

// The accessors below check no bounds, so their states, edges and props must be of the machine's tables.

func (m *Machine) header() *Header { return (*Header)(m.cells) }

func (m *Machine) slot(i uint16) *chart.Slot {
	return (*chart.Slot)(unsafe.Add(m.cells, cellSize*(1+int(i))))
}

// SlotOf returns the slot of a state, whichever state is in it.
func (m *Machine) SlotOf(s *chart.State) *chart.Slot { return m.slot(s.Slot) }

func (m *Machine) timer(e *chart.Edge) *Timer {
	return (*Timer)(unsafe.Add(m.cells, m.group.layout.timers.offset+cellSize*e.Timer))
}

func (m *Machine) propWords() []uint64 { return cellsOf[uint64](m.cells, m.group.layout.props) }
