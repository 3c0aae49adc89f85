package machine

import (
	"unsafe"

	"github.com/stance/stance/internal/anim"
	"github.com/stance/stance/internal/prefetch"
)

// A plain tick touches one cache line of a machine and one of its sprite. The rest of both is needed
// only by a step, so in a large crowd it has left the caches by then. A step would wait for one piece
// after another; asked for together and early, they arrive together.

// mostWarmedCells keeps a wide chart from asking for memory that its step will not touch.
const mostWarmedCells = 32

// Warm tells the processor that the machine is likely to make a step soon. It changes nothing.
func (m *Machine) Warm() {
	if m.group.crowd.IsLarge {
		m.prefetchParts()
	}
}

func (m *Machine) prefetchParts() {
	layout := &m.group.layout
	prefetch.Block(m.cells, uintptr(cellSize*min(len(layout.initial), mostWarmedCells)))
	prefetch.Block(unsafe.Pointer(m.entry), unsafe.Sizeof(*m.entry))
	if m.payloads != nil {
		prefetch.Block(unsafe.Pointer(m.payloads), unsafe.Sizeof(*m.payloads))
	}
	if m.rare != nil {
		size := unsafe.Sizeof(Extras{}) - unsafe.Offsetof(Extras{}.Triggers)
		if m.group.HasHistory {
			size += unsafe.Sizeof(historyRoom{})
		}
		prefetch.Block(unsafe.Pointer(&m.rare.Triggers), size)
	}
	if m.flags&Animates != 0 {
		prefetch.Block(unsafe.Pointer(m.onlySprite()), unsafe.Sizeof(anim.Player{}))
	}
}
