package world

import (
	"fmt"
	"slices"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
)

type reload struct {
	handle  donburi.IComponentType
	tables  *chart.Tables
	earlier *reload
}

// Reload has the machines of a chart run on other tables from the next frame on.
// It is safe on any goroutine.
func (rt *Runtime) Reload(c *Chart, handle donburi.IComponentType, next *chart.Tables) error {
	switch first := c.Tables(); {
	case next.Scope != first.Scope:
		return fmt.Errorf("stance: chart %q: a reload cannot change its scope from %v to %v; restart the game", c.name, first.Scope, next.Scope)
	case next.Name != first.Name:
		return fmt.Errorf("stance: chart %q: a reload cannot rename it to %q, since saves name it; restart the game", c.name, next.Name)
	}
	job := &reload{handle: handle, tables: next}
	for {
		job.earlier = rt.reloads.Load()
		if rt.reloads.CompareAndSwap(job.earlier, job) {
			return nil
		}
	}
}

func (rt *Runtime) takeReloads() {
	if rt.reloads.Load() == nil {
		return
	}
	var jobs []*reload
	for job := rt.reloads.Swap(nil); job != nil; job = job.earlier {
		jobs = append(jobs, job)
	}
	slices.Reverse(jobs)
	despitePanics(jobs, rt.applyReload)
}

func (rt *Runtime) applyReload(job *reload) {
	rt.familyOf(job.handle)
	if rt.reloaded == nil {
		rt.reloaded = map[donburi.IComponentType]*chart.Tables{}
	}
	rt.reloaded[job.handle] = job.tables
	despitePanics(append([]*Runtime{rt}, rt.covered...), func(each *Runtime) {
		if f := each.byType[job.handle]; f != nil {
			defer f.reload(job.tables) // also if the Exit of a removed chart panics
			each.scene.reconcile()
		}
	})
}

// reload moves the machines over one at a time. Those that wait stay in the old
// group, so that the handlers of one may make requests of any other.
func (f *family) reload(next *chart.Tables) {
	rt, old := f.rt, f.group
	rt.syncOwned()
	machines := slices.Collect(old.Machines())
	f.use(next)
	rt.Epoch++
	for m := range rt.Roster() {
		if m.Has(machine.Carrier) && groupOf(m) == old {
			m.Bind(f.group.Group)
		}
	}
	defer func() {
		for _, m := range slices.Concat(machines, f.carriers) {
			rt.scene.syncComponents(m, old.Owned)
		}
		rt.crowd.DropScratch()
		rt.scene.clearLeftovers(f.handle)
		for _, kind := range rt.scene.spriteKinds { // A sprite names the machine that drove it.
			rt.scene.clearLeftovers(kind)
		}
	}()
	despitePanics(machines, f.migrate)
}

func (f *family) migrate(m *machine.Machine) {
	if m.Has(machine.Gone) {
		return
	}
	defer func() {
		if groupOf(m) != f.group && !m.Has(machine.Gone) { // An Exit has panicked.
			var s MachineSnapshot
			m.Capture(&s.states)
			f.moveOver(m)
			s.restore(m)
		}
	}()
	var fitted *MachineSnapshot
	m.Migrate(func() *machine.Snapshot {
		var before MachineSnapshot
		before.capture(m)
		fitted = before.translatedTo(f.group)
		return &fitted.states
	}, func(s *machine.Snapshot) {
		f.moveOver(m)
		load(m, s)
		fitted.restoreSprites(m)
	})
}

// moveOver puts a machine in the latest group, ready to load a snapshot.
func (f *family) moveOver(m *machine.Machine) {
	f.rt.track(m, false)
	m.Bind(f.group.Group)
}
