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
	if rt.reloads.Load() != nil {
		rt.applyReloads(rt.reloads.Swap(nil))
	}
}

func (rt *Runtime) applyReloads(job *reload) {
	if job != nil {
		rt.applyReloads(job.earlier)
		rt.scene.reconcile()
		rt.familyOf(job.handle).reload(job.tables)
	}
}

// reload moves the machines over one at a time. Those that wait stay in the old
// group, so that the handlers of one may make requests of any other.
func (f *family) reload(next *chart.Tables) {
	rt, old := f.rt, f.group
	machines := slices.Collect(old.Machines())
	f.use(next)
	rt.Epoch++
	for _, carrier := range f.carriers {
		carrier.Bind(f.group.Group)
	}
	defer func() {
		for _, m := range machines {
			if groupOf(m) == old && !m.Has(machine.Gone) { // A handler has panicked.
				var s MachineSnapshot
				m.Capture(&s.states)
				f.moveOver(m)
				s.restore(m)
			}
			for bearer := range bearers(m) {
				rt.scene.syncComponents(bearer, old.Owned)
			}
		}
	}()
	for _, m := range machines {
		if !m.Has(machine.Gone) {
			f.migrate(m)
		}
	}
}

func (f *family) migrate(m *machine.Machine) {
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
