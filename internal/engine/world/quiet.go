package world

import (
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/ecs"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
)

// A restore or a load takes machines away with no handler and no notice. It does so by putting
// them back before their start, where they have no state to exit.

// blank puts a machine back before its start.
func blank(m *machine.Machine) {
	g := groupOf(m)
	if m.Has(machine.Carrier) {
		m.Mark(machine.Despawning, false)
		return
	}
	if g.unstarted == nil {
		g.unstarted = machine.NewSnapshot(g.Tables)
		g.unstarted.Flags = machine.Unstarted
	}
	load(m, g.unstarted)
}

// RemoveQuietly removes an entity of the current scene.
func (rt *Runtime) RemoveQuietly(entry *donburi.Entry) {
	for m := rt.scene.firstOn(entry.Entity()); m != nil; m = rt.scene.nextAfter(m) {
		blank(m)
	}
	entry.Remove()
}

// releaseQuietly takes away the machines whose charts a restore has removed.
func (rt *Runtime) releaseQuietly() {
	rt.scene.adopt()
	for _, f := range rt.families {
		for _, m := range rt.scene.released(f) {
			blank(m)
			m.Mark(machine.Leaving, true)
			rt.scene.release(m)
		}
	}
}

// unenrol takes a pushed scene's shared machine off the roster until its next first use. Left there
// it would start by itself, on just the peer whose wrong prediction had used it. The machines of
// the bottom scene need none of this, since a tracker makes them all at once.
func (f *family) unenrol() {
	rt := f.rt
	if rt.Tracker != nil && rt != rt.At(0) && f.group.Scope == chart.Scene && f.attached == 0 && !f.unused {
		rt.strike(f.shared)
		f.unused = true
	}
}

// recall undoes unenrol.
func (f *family) recall() {
	if f.unused {
		f.unused = false
		f.shared.Bind(f.group.Group)
		f.rt.enrol(f.shared)
		f.shared.Renew()
	}
}

func (rt *Runtime) leaveQuietly() {
	for m := range rt.Roster() {
		if m.Entry() != nil || m.Tables().Scope == chart.Scene {
			blank(m)
		}
	}
	rt.scene.leave()
}

// Claim ties a scene to the plugin before its first use. It panics if the scene has another.
func (rt *Runtime) Claim(e *ecs.ECS) { rt.claim(e) }

// Restack makes the stack count scenes deep, with no handler and no notice, for a runtime at rest.
// The lowest kept scenes stay as they are, and at gives the scene of each level above those.
func (rt *Runtime) Restack(kept, count int, at func(level int) *ecs.ECS) {
	for rt.Depth() > max(kept, 1) {
		rt.leaveQuietly()
		rt.uncover()
	}
	if kept == 0 {
		rt.leaveQuietly()
		rt.enter(rt.claim(at(0)), at(0))
	}
	for rt.Depth() < count {
		e := at(rt.Depth())
		rt.cover(rt.stageFor(rt.claim(e), e))
	}
}
