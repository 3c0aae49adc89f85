// Package census follows the entities of one donburi world: their order of creation, which
// of them are tracked, and what is needed to bring a removed one back. It copies and
// restores their components, and knows nothing of what machines do.
package census

import (
	"slices"
	"unsafe"

	"github.com/yohamta/donburi"
)

// Census is the record of one world.
type Census struct {
	World donburi.World
	// Born counts the entities that were tracked from their creation. A restore takes it back.
	Born int64

	kinds   *Kinds
	shapes  []*Shape // by donburi's index of the archetype
	shapeOf map[archetype]*Shape
	members []*Member // by entity id; nil where no entity lives

	clock     uint64 // goes up with each entity that is made or removed
	unsettled bool   // an entity was removed since the last Settle
	restores  uint64
	late      int64 // the last Number given to an entity that came to be tracked after its creation

	ordered    []*Member   // all, some of them gone, in order of creation; empty until it is next needed
	lists      [][]*Member // that are not in use
	addresses  []unsafe.Pointer
	successors successors
}

// Member is an entity through all its lives. donburi gives it a new id in each.
type Member struct {
	// Entity is null while it is removed.
	Entity donburi.Entity
	// Entry is that of its latest life.
	Entry *donburi.Entry
	// Number is its place among all that were ever tracked from their creation, which a
	// resimulation gives again. For others it is 0, or below 0 once they have been saved.
	Number int64
	// Origin is a hash of the names of the components with which it was created.
	Origin uint32
	// Place is its place among the living, from 1, as of the last call of Tracked.
	Place uint64

	order   uint64 // sorts members by their first creation
	made    uint64 // the clock when this life began
	wanted  uint64 // the last restore whose snapshot had it
	copied  bool   // a snapshot has it, and may bring it back
	picked  bool   // by the sort that is under way
	remains []part // its components, while it is removed
}

type part struct {
	kind  donburi.IComponentType
	value unsafe.Pointer
}

// New begins to follow a world. The entities that it has already count in the order of their ids.
func New(world donburi.World, kinds *Kinds) *Census {
	c := &Census{World: world, kinds: kinds, shapeOf: map[archetype]*Shape{}}
	c.successors.census = c
	var entities []donburi.Entity
	for _, a := range world.Archetypes() {
		entities = append(entities, a.Entities()...)
	}
	slices.Sort(entities)
	for _, e := range entities {
		c.created(world, e)
	}
	world.OnCreate(c.created)
	world.OnRemove(c.removed)
	return c
}

func (c *Census) created(_ donburi.World, e donburi.Entity) {
	c.clock++
	m := &Member{Entity: e, Entry: c.World.Entry(e), order: c.clock, made: c.clock}
	shape := c.Shape(m)
	m.Origin = shape.origin
	if shape.Tracked {
		c.Born++
		m.Number = c.Born
	}
	for int(e.Id()) >= len(c.members) {
		c.members = append(c.members, nil)
	}
	c.members[e.Id()] = m
	c.noteOrder(m)
}

func (c *Census) removed(_ donburi.World, e donburi.Entity) {
	m := c.Member(e)
	if m == nil {
		return
	}
	c.clock++
	c.unsettled = true
	if m.copied {
		for _, kind := range m.Entry.Archetype().ComponentTypes() {
			m.remains = append(m.remains, part{kind, m.Entry.Component(kind)})
		}
	}
	m.Entity, c.members[e.Id()] = donburi.Null, nil
}

// Member returns the member of a living entity, tracked or not, or nil.
func (c *Census) Member(e donburi.Entity) *Member {
	if id := uint64(e.Id()); id < uint64(len(c.members)) && c.members[id] != nil && c.members[id].Entity == e {
		return c.members[id]
	}
	return nil
}
