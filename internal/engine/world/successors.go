package world

import (
	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/values"
)

// successors finds what now stands for the entities and machines of a snapshot.
type successors struct {
	scene *scene
	next  values.Successors // nil if each entity stands for itself
}

func (s successors) entity(old donburi.Entity) donburi.Entity {
	if s.next == nil || old == donburi.Null {
		return old
	}
	return s.next.Entity(old)
}

func (s successors) machine(old donburi.Entity, handle donburi.IComponentType) *machine.Machine {
	if old == donburi.Null {
		return s.scene.rt.familyOf(handle).onRoster()
	}
	return s.scene.machineOf(s.entity(old), handle)
}

// referents notes which entity each entry in a snapshot's values stood for, since donburi
// hands the entry of a removed entity to the next that it makes. It changes no value.
type referents map[*donburi.Entry]donburi.Entity

func (referents) Entity(e donburi.Entity) donburi.Entity { return e }

func (r referents) Entry(e *donburi.Entry) *donburi.Entry {
	if e.World != nil && e.Valid() {
		r[e] = e.Entity()
	}
	return e
}

// mapping is the successors that a game has listed.
type mapping struct {
	entities  map[donburi.Entity]donburi.Entity
	referents referents
	from, to  donburi.World
}

func (m *mapping) Entity(old donburi.Entity) donburi.Entity {
	if next, listed := m.entities[old]; listed || m.from != m.to {
		return next
	}
	return old
}

func (m *mapping) Entry(old *donburi.Entry) *donburi.Entry {
	entity, wasValid := m.referents[old]
	if !wasValid || old.World.Id() != m.from.Id() {
		return old
	}
	next := m.Entity(entity)
	if !m.to.Valid(next) {
		return values.Gone
	}
	return m.to.Entry(next)
}
