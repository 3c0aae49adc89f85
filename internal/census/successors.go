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
