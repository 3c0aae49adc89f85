package machine

import (
	"unsafe"

	"github.com/stance/stance/internal/anim"
	"github.com/stance/stance/internal/locate"
	"github.com/stance/stance/internal/prefetch"
)

// A plain tick touches one cache line of a machine and one of its sprite. The rest of both is needed
// only by a step, so in a crowd it has left the caches by then. A step would wait for one piece after
// another; asked for together and early, they arrive together.

// mostWarmedCells keeps a wide chart from asking for cells that its step will not touch.
const mostWarmedCells = 32

// Warm tells the processor that the machine is likely to make a step soon. It changes nothing.
func (m *Machine) Warm() {
	prefetch.Block(m.cells, uintptr(cellSize*min(len(m.group.layout.initial), mostWarmedCells)))
	if m.flags&(Animates|attached) == Animates|attached {
		prefetch.Block(unsafe.Pointer(m.group.crowd.spriteAt(locate.Of(m.entry))), anim.UsedSize)
	}
}

// warmIfAnimated is for a step that is about to begin. With no sprite there is only one piece to wait for.
func (m *Machine) warmIfAnimated() {
	if m.flags&Animates != 0 {
		m.Warm()
	}
}
