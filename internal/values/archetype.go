package values

import "github.com/yohamta/donburi"

// MendArchetype makes it safe to create entities in the archetype that has an index.
//
// donburi keeps the place of each archetype's last entity. That is one too high in an
// archetype whose first entity came by AddComponent or RemoveComponent, and the next Create
// in it then panics.
func MendArchetype(world donburi.World, index int) {
	storage := world.StorageAccessor()
	setLastPlace(storage.Components.PushComponents, storage.Components.Move, index, len(storage.Archetypes[index].Entities())-1)
}

// setLastPlace infers donburi's two index types, which are internal to it. A push of no
// components adds one to the place and returns it, and a move to no archetype takes one away.
func setLastPlace[A, C ~int](push func([]donburi.IComponentType, A) C, move func(from, to A), archetype, want int) {
	for place := int(push(nil, A(archetype))); place > want; place-- {
		move(A(archetype), -1)
	}
}
