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
		for m := sc.firstOn(entity); m != nil; {
			next := sc.nextAfter(m)
			// After a panic the entity stays, but a step that has been taken over cannot go on.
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

// exitEntity exits all the machines of an entity for good.
func (sc *scene) exitEntity(entity donburi.Entity) {
	for m := sc.firstOn(entity); m != nil && m.Entity() == entity; m = sc.nextAfter(m) {
		m.ExitForGood()
	}
}

// Despawn removes the machine's entity at the end of the frame.
func Despawn(m *machine.Machine) {
	if !m.Has(machine.Despawning) && (!m.Has(machine.Gone) || m.LiveEntry() != nil) {
		m.Mark(machine.Despawning, true)
		rt := RuntimeOf(m)
		rt.doomed = append(rt.doomed, m)
	}
}

func (rt *Runtime) exitForDespawn(m *machine.Machine) {
	switch {
	case !m.Has(machine.Despawning): // A restore has called it off.
	case m.Entity() == donburi.Null:
		m.ExitForGood()
	case m.LiveEntry() != nil:
		rt.scene.exitEntity(m.Entity())
	}
}

func removeEntityOf(m *machine.Machine) {
	if !m.Has(machine.Despawning) {
		return
	}
	m.Mark(machine.Despawning, false)
	if m.Entity() == donburi.Null {
		m.Mark(machine.Leaving, false)
	} else if m.LiveEntry() != nil {
		m.LiveEntry().Remove()
	}
}
