package census

import (
	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/values"
)

// successors maps the entities of one moment to those that stand for them now.
type successors struct {
	census *Census
	clock  uint64          // of that moment
	moved  map[uint32]move // by the id that an entity had then
}

type move struct {
	from donburi.Entity
	to   *Member
}

func (s *successors) reset(clock uint64) {
	s.clock = clock
	clear(s.moved)
}

func (s *successors) add(from donburi.Entity, to *Member) {
	if s.moved == nil {
		s.moved = map[uint32]move{}
	}
	s.moved[uint32(from.Id())] = move{from, to}
}

// Entity leaves an entity that is gone as it is, since donburi never gives it out again.
func (s *successors) Entity(e donburi.Entity) donburi.Entity {
	if move := s.moved[uint32(e.Id())]; move.from == e {
		return move.to.Entity
	}
	return e
}

// Entry goes by the entry's id, which is all of it that stays the same when donburi uses it again.
func (s *successors) Entry(e *donburi.Entry) *donburi.Entry {
	if e.World == nil || e.World.Id() != s.census.World.Id() {
		return e
	}
	if move, moved := s.moved[uint32(e.Id())]; moved {
		return move.to.Entry
	}
	if m := s.census.members[e.Id()]; m == nil || m.made > s.clock {
		return values.Gone
	}
	return e
}

// Settle points each entry that is no longer valid, in the covered components, at
// [values.Gone]. Left alone, it would become valid again for whichever entity donburi makes
// next in its place, and which that is differs between a frame and its resimulation.
// It returns what it remapped by, or nil if no entity was removed since the last call.
func (c *Census) Settle() values.Successors {
	if !c.unsettled {
		return nil
	}
	c.unsettled = false
	c.discover()
	c.successors.reset(c.clock)
	for _, shape := range c.shapes {
		for _, kind := range shape.Kinds {
			if shape.Tracked && kind.Layout != nil && kind.Layout.HasReferences() {
				for _, value := range c.column(shape, kind) {
					kind.Layout.Remap(value, &c.successors)
				}
			}
		}
	}
	return &c.successors
}
