package world

import (
	"cmp"
	"errors"
	"iter"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
)

// Roster yields all machines in the order in which they tick, with the carriers of shared ones.
func (rt *Runtime) Roster() iter.Seq[*machine.Machine] {
	return func(yield func(*machine.Machine) bool) {
		for _, m := range rt.order {
			if m != nil && !yield(m) {
				return
			}
		}
	}
}

// WasCarried reports whether a machine is shared and has ever had a carrier. Its states'
// callbacks are then for its carriers alone.
func WasCarried(m *machine.Machine) bool { return m.Entry() == nil && groupOf(m).carried }

// LatestTables is TablesOf that is no use of the chart, and so makes no shared machine.
func (rt *Runtime) LatestTables(c *Chart, handle donburi.IComponentType) *chart.Tables {
	return cmp.Or(rt.reloaded[handle], c.Tables())
}

// Settle brings the machines and the entities' components into agreement, so that the two can
// be copied together. Between frames it does what the next would begin with.
func (rt *Runtime) Settle() {
	rt.scene.adopt()
	for rounds := 0; !rt.Busy() && rounds < machine.MaxChain; rounds++ {
		rt.syncOwned()
		rt.scene.reconcile()
		if len(rt.stale) == 0 {
			return
		}
	}
}

// CheckLoadable returns an error while a whole world cannot be loaded.
func (rt *Runtime) CheckLoadable() error {
	if len(rt.deferred) > 0 {
		return errors.New("a change of scene waits for the end of the frame; load after Update")
	}
	return rt.CheckAtRest()
}

// Loaded is one machine of a whole world's save.
type Loaded struct {
	Chart   donburi.IComponentType
	Entity  donburi.Entity   // Null for a shared machine
	Save    *MachineSnapshot // nil for a carrier
	Birth   uint32
	Carried bool
	// Overrides has what [Overrides] gave, by name.
	Overrides map[string]bool
}

// LoadAll makes the machines be these, in this order. Their entities must have their charts, and no others.
func (rt *Runtime) LoadAll(machines []Loaded) {
	rt.releaseQuietly()
	now, order := successors{scene: rt.scene}, make([]*machine.Machine, len(machines))
	for i, loaded := range machines {
		order[i] = now.machine(loaded.Entity, loaded.Chart)
		order[i].SetBirth(loaded.Birth)
		if loaded.Save == nil {
			blank(order[i])
		}
		for _, component := range order[i].Tables().Owned {
			if present, overridden := loaded.Overrides[component.Name()]; overridden {
				rt.setOverride(loaded.Entity, component, present)
			}
		}
	}
	defer clear(rt.overrides)
	rt.arrange(append([]*machine.Machine(nil), order...))
	for i, loaded := range machines {
		restoreCarried(order[i], loaded.Carried)
		if loaded.Save != nil {
			loaded.Save.restore(order[i])
		}
	}
	rt.restoreNotices(nil, now)
	rt.syncOwned()
	rt.Epoch++
}
