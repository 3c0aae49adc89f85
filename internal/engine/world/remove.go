package world

import (
	"fmt"
	"slices"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/engine/machine"
)

// removed runs before donburi takes the entity's components away.
func (sc *scene) removed(_ donburi.World, entity donburi.Entity) {
	if slices.Contains(sc.removing, entity) {
		panic(fmt.Sprintf("stance: an Exit handler removed %v, which is already being removed; call Despawn instead", entity))
	}
	if sc == sc.rt.scene {
		sc.attachAll(sc.world.Entry(entity)) // so that a Get in a later OnRemove finds none to attach
	}
	if sc.firstOn(entity) == nil {
		return
	}
	sc.removing = append(sc.removing, entity)
	exited := false
	defer func() {
		sc.removing = sc.removing[:len(sc.removing)-1]
		if !exited {
			sc.halfRemoved = append(sc.halfRemoved, entity)
		}
		for m := sc.firstOn(entity); m != nil; {
			next := sc.nextAfter(m)
			// After a panic the entity stays until the next tick, but a step that has been taken over cannot go on.
			if exited || m.Has(machine.Leaving) && m.IsBusy() {
				sc.detach(m)
				m.Detach()
			}
			m = next
		}
	}()
	sc.exitEntity(entity)
	exited = true
}

// finishRemovals removes the entities whose removal a panic has cut short.
func (sc *scene) finishRemovals() {
	if sc.halfRemoved != nil {
		entities := sc.halfRemoved
		sc.halfRemoved = nil
		despitePanics(entities, sc.world.Remove)
	}
}

// exitEntity exits all the machines of an entity for good.
func (sc *scene) exitEntity(entity donburi.Entity) {
	for m := sc.firstOn(entity); m != nil && m.Entity() == entity; m = sc.nextAfter(m) {
		m.ExitForGood()
	}
}
