package world

import (
	"slices"

	"github.com/stance/stance/internal/engine/machine"
)

// A machine starts at its first tick. One that is made too late for this frame's starts in the
// delivery, so that no frame ends with it in no state. Those made between frames wait for their tick.

// beginSpawns begins a frame. AddComponent has no hook, so only its count tells when it was called.
func (rt *Runtime) beginSpawns() {
	if rt.scene == nil {
		return
	}
	rt.scene.discover()
	for _, f := range rt.families {
		f.madeBeforeFrame = f.chart.made.Load()
	}
}

// noteSpawn is told of a machine that is about to join the roster, whose index is still its place in the order of creation.
func (f *family) noteSpawn(m *machine.Machine) {
	rt := f.rt
	if (rt.framing || rt.ticked || rt.crowd.Delivering) && int32(m.Index()-f.madeBeforeFrame) > 0 {
		rt.newborn = append(rt.newborn, m)
	}
}

func (rt *Runtime) adoptSpawns() {
	if rt.scene != nil {
		rt.scene.adopt()
	}
}

// startSpawns leaves the machines that those make in turn for the next call.
func (rt *Runtime) startSpawns() {
	count := len(rt.newborn)
	for i := range count {
		m := rt.newborn[i]
		if m.Has(machine.Gone|machine.Despawning) || !standsFor(m).Has(machine.Unstarted) {
			continue
		}
		// A chart that was removed and added again has left its first machine, which must exit first.
		if first := rt.scene.machineOf(m.Entity(), groupOf(m).handle); first != m {
			rt.scene.retire(first)
		}
		standsFor(m).Begin()
	}
	rt.newborn = slices.Delete(rt.newborn, 0, count)
}

// cutOffSpawns leaves the rest of an endless line of spawns to start at their tick.
func (rt *Runtime) cutOffSpawns() {
	if len(rt.newborn) > 0 {
		rt.reportSpawnLoop(rt.newborn[0])
	}
	rt.forgetSpawns()
}

func (rt *Runtime) forgetSpawns() { rt.newborn = slices.Delete(rt.newborn, 0, len(rt.newborn)) }
