package world

import "github.com/stance/stance/internal/engine/machine"

const (
	stretch      = 16     // the most machines that a pass takes at a time
	manyMachines = 16_384 // past which they no longer stay in a core's cache
	lookahead    = 48     // how far ahead of the pass machines are prefetched
)

// pass gives a tick to each machine that is awake, in the lanes whose step is 1.
func (rt *Runtime) pass(pausable, unpausable uint32) {
	crowd, end := rt.crowd, uint32(len(rt.order))
	crowd.BeginPass([2]uint32{machine.Pausable: pausable, machine.Unpausable: unpausable}, len(rt.order), rt.frameTicks > 1)
	defer func() { crowd.EndPass(rt.order) }()
	for i, lane := range crowd.Lanes {
		if lane.Step != 0 {
			rt.wheels[i].Ring(lane.Now+1, rt.wakeAt)
		}
	}
	// Handlers wake machines further on, so the set is read anew for each stretch.
	for from, to := rt.awake.nextStretch(0, end); from < to; from, to = rt.awake.nextStretch(to, end) {
		if end > manyMachines && to-from == stretch && to+lookahead+stretch <= end {
			prefetch((*[stretch]*machine.Machine)(rt.order[to+lookahead:]))
		}
		crowd.TickEach(rt.order[from:to])
	}
	crowd.FinishPass()
}

func (rt *Runtime) wakeAt(place uint32) {
	if m := rt.order[place]; m != nil {
		m.Wake()
	}
}
