package world

import (
	"cmp"
	"errors"
	"iter"
	"slices"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/values"
)

// Tracker is what rolls a runtime's whole world back.
type Tracker struct {
	// World is its public face.
	World any
	// Order sorts entities alike on all peers, which their ids do not.
	Order func(*donburi.Entry) uint64
	// EndFrame is called when a frame has made its last change.
	EndFrame func()
}

// Track gives the runtimes of all scenes a tracker.
func (rt *Runtime) Track(t *Tracker) {
	rt.Tracker = t
	for _, each := range rt.Stack() {
		each.sortFamilies()
	}
}

// sortFamilies orders a tracked scene's charts by name. That order decides which of an entity's new
// machines comes first, and the order in which a scene met its charts depends on what was rolled back.
func (rt *Runtime) sortFamilies() {
	if rt.Tracker == nil {
		return
	}
	// A loop over the old list may be under way.
	rt.families = slices.SortedStableFunc(slices.Values(rt.families), func(a, b *family) int {
		return cmp.Compare(a.chart.name, b.chart.name)
	})
}

// forgetSceneInGlobals comes before a tracked world has another current scene. An entity does not say which
// world it is of, so one that a global machine took along would stand for another on each peer.
func (rt *Runtime) forgetSceneInGlobals() {
	for _, f := range rt.families {
		if rt.Tracker != nil && f.group.Scope == chart.Global {
			rt.values.remapPayloads(f.shared, new(values.NoSuccessors))
		}
	}
}

// orderOf returns a number that sorts the entities of a world.
func (rt *Runtime) orderOf(entry *donburi.Entry) uint64 {
	if rt.Tracker != nil {
		return rt.Tracker.Order(entry)
	}
	return uint64(entry.Id())
}

// catchUp ends a frame of a tracked world. Charts that were added or removed would otherwise wait for
// the next tick, in a condition that no snapshot holds.
func (rt *Runtime) catchUp() {
	for range machine.MaxChain {
		rt.scene.reconcile()
		if !rt.hasDeliveries() {
			return
		}
		rt.deliverAll()
	}
}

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
