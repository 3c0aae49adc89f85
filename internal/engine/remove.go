package engine

import (
	"fmt"
	"slices"

	"github.com/yohamta/donburi"
)

// removed runs before donburi takes the entity's components away.
func (sc *scene) removed(_ donburi.World, entity donburi.Entity) {
	if slices.Contains(sc.removing, entity) {
		panic(fmt.Sprintf("stance: an Exit handler removed %v, which is already being removed; call Despawn instead", entity))
	}
	if sc == sc.rt.scene {
		sc.attachAll(sc.world.Entry(entity)) // so that a Get in a later OnRemove finds none to attach
	}
	if sc.on(entity) == nil {
		return
	}
	sc.removing = append(sc.removing, entity)
	exited := false
	defer func() {
		sc.removing = sc.removing[:len(sc.removing)-1]
		// After a panic the entity stays, but a step that has been taken over cannot go on.
		for m, next := sc.on(entity), (*Machine)(nil); m != nil; m = next {
			if next = m.sibling; exited || m.flags&(leaving|running) == leaving|running {
				sc.detach(m)
				m.entry = nil
			}
		}
	}()
	sc.exitEntity(entity)
	exited = true
}

// exitEntity exits all the machines of an entity for good.
func (sc *scene) exitEntity(entity donburi.Entity) {
	for m := sc.on(entity); m != nil && m.Entity() == entity; m = m.sibling {
		m.exitForGood()
	}
}

// exitForGood exits all states, by force, and blocks requests from then on. If a
// handler of this machine is running, it takes over from where that step has come to.
func (m *Machine) exitForGood() {
	m.flags = m.flags&^(unstarted|waiting) | leaving
	if !m.Active(m.group.Root) {
		return
	}
	var outer *run
	if m.flags&running != 0 {
		outer = m.run()
	}
	r := m.open()
	defer func() {
		if r.close(); outer != nil {
			m.flags |= running
		}
	}()
	r.moves = r.moves[:0]
	r.planStop(&Transition{From: m.Current(), Cause: CauseRemoved, Forced: true})
	if outer != nil && outer.exiting != nil {
		r.beginExits()
		r.exiting, r.exitsDone = outer.exiting, outer.exitsDone
		r.exit(outer.exiting, &r.moves[0])
	}
	r.step()
	r.finished = true
}

// Despawn removes the machine's entity at the end of the frame.
func (m *Machine) Despawn() {
	if !m.despawning && (m.flags&gone == 0 || m.host() != nil) {
		m.despawning = true
		m.group.rt.doomed = append(m.group.rt.doomed, m)
	}
}

func (m *Machine) exitForDespawn() {
	switch {
	case !m.despawning: // a restore has called it off
	case m.Entity() == donburi.Null:
		m.exitForGood()
	case m.host() != nil:
		m.group.rt.scene.exitEntity(m.Entity())
	}
}

func (m *Machine) removeEntity() {
	if !m.despawning {
		return
	}
	m.despawning = false
	if m.Entity() == donburi.Null {
		m.flags &^= leaving
	} else if entry := m.host(); entry != nil {
		entry.Remove()
	}
}
