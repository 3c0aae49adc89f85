package world

import (
	"unsafe"

	"github.com/stance/stance/internal/anim"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/prefetch"
)

const (
	stretch      = prefetch.Stretch // the most machines that a pass takes at a time
	manyMachines = 2048             // past which they no longer stay in a core's cache
	shortWait    = 12               // the ticks of waiting awake that cost a dense crowd as much as a sleep
	lookahead    = 16               // how far ahead of the pass machines are prefetched
)

// pass gives a tick to each machine that is awake, in the lanes whose step is 1.
func (rt *Runtime) pass(pausable, unpausable uint32) {
	crowd, end := rt.crowd, uint32(len(rt.order))
	crowd.BeginPass([2]uint32{machine.Pausable: pausable, machine.Unpausable: unpausable}, len(rt.order), rt.frameTicks > 1)
	crowd.IsLarge = end > manyMachines
	defer func() { crowd.EndPass(rt.order) }()
	for i, lane := range crowd.Lanes {
		if lane.Step != 0 {
			rt.wheels[i].Ring(lane.Now+1, rt.wakeAt)
		}
	}
	var visited uint32
	// Handlers wake machines further on, so the set is read anew for each stretch.
	for from, to := rt.awake.nextStretch(0, end); from < to; from, to = rt.awake.nextStretch(to, end) {
		if crowd.IsLarge && to-from == stretch {
			rt.prefetchFrom(int(to) + lookahead)
		} else if crowd.IsLarge && crowd.ShortWait == 0 {
			rt.prefetchNextAwake(to, end)
		}
		crowd.TickEach(rt.order[from:to])
		visited += to - from
	}
	// Where most machines are awake, the pass comes by anyway. Where few are, each visit waits for memory.
	crowd.ShortWait = 0
	if crowd.IsLarge && visited > end/2 {
		crowd.ShortWait = shortWait
	}
	crowd.FinishPass()
}

// prefetchFrom asks for a stretch of machines and their sprites. The processor's own prefetcher
// stops at the end of each page, which is every 64 machines and every 12 sprites.
func (rt *Runtime) prefetchFrom(place int) {
	if place+stretch <= len(rt.order) {
		prefetch.Each(unsafe.Pointer(&rt.order[place]))
	}
	if place+stretch <= len(rt.spriteHints) {
		prefetch.Each(unsafe.Pointer(&rt.spriteHints[place]))
	}
}

// prefetchNextAwake is prefetchFrom for a crowd in which few are awake.
func (rt *Runtime) prefetchNextAwake(from, end uint32) {
	next, after := rt.awake.nextStretch(from, end)
	if next < after {
		prefetch.Block(unsafe.Pointer(rt.order[next]), 1)
	}
}

// noteSprite keeps the address of the machine's only sprite, which may be nil, for prefetchFrom.
func (rt *Runtime) noteSprite(m *machine.Machine, p *anim.Player) {
	for int(m.Index()) >= len(rt.spriteHints) {
		rt.spriteHints = append(rt.spriteHints, 0)
	}
	rt.spriteHints[m.Index()] = uintptr(unsafe.Pointer(p))
}

func (rt *Runtime) wakeAt(place uint32) {
	if m := rt.order[place]; m != nil {
		m.Wake()
		m.Warm()
	}
}
