package world

import (
	"errors"
	"iter"

	"github.com/yohamta/donburi"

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

// Settle brings the machines and the entities' components into agreement, so that the two can
// be copied together. Between frames it does what the next would begin with.
func (rt *Runtime) Settle() {
	if !rt.Busy() {
		rt.syncOwned()
	}
	rt.scene.adopt()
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
	Chart  donburi.IComponentType
	Entity donburi.Entity   // Null for a shared machine
	Save   *MachineSnapshot // nil for a carrier
}

// LoadAll makes the machines be these, in this order. Their entities must have their charts, and no others.
func (rt *Runtime) LoadAll(machines []Loaded) {
	rt.releaseQuietly()
	now, order := successors{scene: rt.scene}, make([]*machine.Machine, len(machines))
	for i, loaded := range machines {
		order[i] = now.machine(loaded.Entity, loaded.Chart)
		if loaded.Save == nil {
			blank(order[i])
		}
	}
	rt.arrange(append([]*machine.Machine(nil), order...))
	for i, loaded := range machines {
		if loaded.Save != nil {
			loaded.Save.restore(order[i])
		}
	}
	rt.restoreNotices(nil, now)
	rt.syncOwned()
	rt.Epoch++
}
