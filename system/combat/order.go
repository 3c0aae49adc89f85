package combat

import (
	"cmp"
	"slices"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/filter"

	"github.com/stance/stance/ecs"
	"github.com/stance/stance/ecs/rollback"
)

var hasFighter = filter.Contains(Fighter)

// sortContacts puts the frame's hits in their attackers' order of creation, and then their victims'.
// They were found in the order of donburi's storage, which depends on what was rolled back.
// In a game with no rollback that order is the same in each run, and it stays.
func (s *System) sortContacts(world donburi.World) {
	if len(s.contacts) < 2 {
		return
	}
	tracked := rollback.Of(ecs.Of(world))
	if tracked == nil {
		return
	}
	clear(s.ranks)
	var rank uint32
	for e := range tracked.Each(hasFighter) {
		for int(e.Id()) >= len(s.ranks) {
			s.ranks = append(s.ranks, 0)
		}
		rank++
		s.ranks[e.Id()] = rank
	}
	for i := range s.contacts {
		c := &s.contacts[i]
		c.order = s.rankOf(c.Attacker)<<32 | s.rankOf(c.Victim)
	}
	// Two blows of one attacker on one victim, from two sprites, stay in the order of the sprites.
	slices.SortStableFunc(s.contacts, func(a, b contact) int { return cmp.Compare(a.order, b.order) })
}

// rankOf is 0 for an entity that is not tracked.
func (s *System) rankOf(e donburi.Entity) uint64 {
	if int(e.Id()) >= len(s.ranks) {
		return 0
	}
	return uint64(s.ranks[e.Id()])
}
