package world

import (
	"log/slog"
	"slices"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/ecs"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
)

// A covered scene keeps its whole stage, with its roster and clocks, in a runtime that is never
// ticked. So its machines stand still at no cost, and all else works on them as ever. Only the
// global machines move: they are always in the top runtime, and leave stand-ins in the others.

// Covered returns the runtimes of the scenes beneath the current one, the bottom first. The slice must not be changed.
func (rt *Runtime) Covered() []*Runtime { return rt.covered }

// IsCovered reports whether the runtime's scene is not the current one.
func (rt *Runtime) IsCovered() bool { return rt != rt.top }

// PushScene covers the current scene with another, now or at the end of the frame.
func (rt *Runtime) PushScene(e *ecs.ECS) {
	sc := rt.claim(e)
	var next *Runtime
	if !sc.isInUse() { // Its machines then work from this call on.
		next = rt.stageFor(sc, e)
	}
	rt.afterFrame(func() {
		if next == nil {
			next = rt.stageFor(sc, e)
		}
		rt.cover(next)
	})
}

// PopScene leaves the current scene for the one beneath it, now or at the end of the frame.
func (rt *Runtime) PopScene() {
	rt.afterFrame(func() {
		if len(rt.covered) == 0 {
			slog.Warn("stance: PopScene does nothing, since no scene is covered; call PushScene first")
			return
		}
		rt.endScene(rt.uncover)
	})
}

// stageFor returns a runtime for a scene that is to go on top.
func (rt *Runtime) stageFor(sc *scene, e *ecs.ECS) *Runtime {
	if sc.isInUse() {
		panic("stance: PushScene is given a scene that is on the stack already; give each scene a world of its own")
	}
	next := &Runtime{rt.common, stage{crowd: new(machine.Crowd), byType: map[donburi.IComponentType]*family{}}}
	next.noteFollowers()
	next.meetGlobalsOf(rt)
	next.enter(sc, e)
	return next
}

func (rt *Runtime) cover(next *Runtime) {
	next.forgetSpawns() // The machines of a new scene start at its first tick.
	rt.forgetSceneInGlobals()
	rt.trade(next)
	rt.covered = append(rt.covered, next)
	rt.countFollowers()
}

// uncover follows the leaving of the current scene.
func (rt *Runtime) uncover() {
	last := len(rt.covered) - 1
	other := rt.covered[last]
	rt.covered = slices.Delete(rt.covered, last, last+1)
	rt.trade(other)
	other.scene.rt = rt
	rt.notices = append(rt.notices, other.notices...)
	for m := range other.Machines() { // Only those of scope Scene are left.
		other.strike(m)
	}
	other.notices = nil
	rt.countFollowers()
}

// trade makes the stage of other the top one, and gives other the stage that was.
func (rt *Runtime) trade(other *Runtime) {
	rt.syncOwned()
	other.meetGlobalsOf(rt)
	for _, f := range rt.families {
		if f.group.Scope == chart.Global {
			f.handOver(other.familyOf(f.handle))
		}
	}
	rt.stage, other.stage = other.stage, rt.stage
	for _, each := range []*Runtime{rt, other} {
		each.scene.rt = each
		for _, f := range each.families {
			f.rt = each
		}
	}
	rt.Epoch++
}

// meetGlobalsOf gives the global machines of the top runtime places in the roster, in the order that they have there.
func (rt *Runtime) meetGlobalsOf(top *Runtime) {
	for m := range top.Machines() {
		if m.Tables().Scope == chart.Global {
			rt.familyOf(groupOf(m).handle)
		}
	}
}

// newStandIn returns a carrier on no entity, which is in no state and never ticks.
func (f *family) newStandIn() *machine.Machine {
	f.standIn = machine.New(f.group.Group, 0)
	f.bind(f.standIn)
	return f.standIn
}

// onRoster returns the shared machine, or its stand-in where there is one.
func (f *family) onRoster() *machine.Machine {
	if f.standIn != nil {
		return f.standIn
	}
	return f.shared
}

// handOver moves a global machine to the place that another scene's family has kept for it.
func (f *family) handOver(to *family) {
	m, despawning := f.shared, f.shared.Has(machine.Despawning)
	var held machine.Snapshot
	m.Capture(&held)
	held.Flags &^= machine.Despawning // It is on a list of the doomed already.
	f.rt.substitute(m, f.newStandIn())
	m.Bind(to.group.Group)
	to.rt.substitute(to.standIn, m)
	to.standIn, to.carried = nil, to.carried || f.carried
	load(m, &held)
	m.Mark(machine.Despawning, despawning)
}
