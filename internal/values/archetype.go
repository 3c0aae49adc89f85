package values

import (
	"slices"
	"unsafe"

	"github.com/yohamta/donburi"
)

// AppendColumn appends the values of one component type in the archetype that has an index,
// in the order of its entities. That is several times quicker than going through entries.
func AppendColumn(dst []unsafe.Pointer, world donburi.World, index int, t donburi.IComponentType) []unsafe.Pointer {
	all := world.StorageAccessor()
	storage, n := all.Components.Storage(t), len(all.Archetypes[index].Entities())
	archetype, place := indexes(storage.Component, index)
	dst = slices.Grow(dst, n)
	for range n {
		dst = append(dst, storage.Component(archetype, place))
		place++
	}
	return dst
}

// indexes returns an archetype's index and its first place in donburi's types for them, which
// are internal to it and so are inferred.
func indexes[A, C ~int](_ func(A, C) unsafe.Pointer, archetype int) (A, C) { return A(archetype), 0 }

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
