package world

import (
	"errors"
	"iter"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/engine/machine"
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
		if loaded.Save != nil {
			loaded.Save.restore(order[i])
			restoreCarried(order[i], loaded.Carried)
		}
	}
	rt.restoreNotices(nil, now)
	rt.syncOwned()
	rt.Epoch++
}
