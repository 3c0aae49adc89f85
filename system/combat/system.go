package combat

import (
	"github.com/yohamta/donburi"

	"github.com/stance/stance/ecs"
)

// System finds and tells the hits of a world. The zero value is ready to use. It keeps only
// scratch memory between frames, so it needs no rolling back and may serve scene after scene.
type System struct {
	// Hostile says whether one team can hit another. If it is nil, all can but two of the same team
	// other than 0. It must change nothing.
	Hostile func(attacker, victim Team) bool
	// OnHit, if not nil, is called for each hit once all machines have been told. Either entity
	// may have been removed by then.
	OnHit func(Hit)

	hitboxes, hurtboxes boxList
	components          []donburi.IComponentType // of the archetype that is being gathered
	pairs               []pair
	landings            map[landingKey]int // each one's place in its attacker's list
	metas               metaCache
	contacts            []contact
	victims             map[donburi.Entity]bool // of this frame
	checked             checkedCharts
	ranks               []uint32 // by entity id
}

type landingKey struct {
	attacker donburi.Entity
	blow
}

// foundNow is in System.landings for a blow that has been found in this frame.
const foundNow = -1

// contact is a hit that has been found.
type contact struct {
	Hit
	landing landing
	place   int     // of an earlier landing of the blow in its attacker's list, or foundNow
	earlier landing // what was in that place
	order   uint64
	isFirst bool // of the frame's blows on its victim
}

// Update is the system. Add it after the tick and after whatever moves things, so that it sees the
// frames that will be drawn. It does nothing while the world is paused.
//
// It first finds all the frame's hits. It then freezes all attackers and victims, tells all
// victims, tells all attackers, and calls OnHit. So two who hit each other in one frame are both
// hit. A victim that one blow makes invulnerable is spared the rest of that frame's.
// Finding allocates nothing once warm; each event allocates its payload.
func (s *System) Update(e *ecs.ECS) {
	if e.IsPaused() {
		return
	}
	s.find(e.World)
	s.tell(e.World)
}

// find fills contacts, and has the attackers remember them. It runs none of the game's handlers.
func (s *System) find(world donburi.World) {
	s.gather(world)
	s.pairs = overlaps(s.pairs, s.hitboxes.rects, s.hurtboxes.rects, s.hostility())
	s.contacts = s.contacts[:0]
	for _, p := range s.pairs {
		s.consider(p.indices())
	}
	s.sortContacts(world)

	for i := range s.contacts {
		c := &s.contacts[i]
		f := Fighter.Get(world.Entry(c.Attacker))
		if c.place == foundNow {
			f.landings = append(f.landings, c.landing)
		} else {
			c.earlier, f.landings[c.place] = f.landings[c.place], c.landing
		}
	}
}

// consider adds a contact for two boxes that overlap, if the blow can land.
func (s *System) consider(hitbox, hurtbox uint32) {
	from, to := &s.hitboxes.sources[hitbox], &s.hurtboxes.sources[hurtbox]
	attacker, victim := from.entry, to.entry
	if answerable(attacker) == answerable(victim) {
		return
	}
	if isDormant(attacker) || isDormant(victim) {
		return
	}
	f, mv := Fighter.Get(attacker), s.moveOf(attacker, from.sprite)
	key := landingKey{attacker.Entity(), blow{mv.chart, mv.state, victim.Entity()}}
	place, hasLanded := s.landings[key]
	if !hasLanded {
		place = foundNow
	} else if place == foundNow || !mv.hitsAgain(f, &f.landings[place]) {
		return
	}
	if passesThrough(mv.meta, victim) {
		return
	}

	s.landings[key] = foundNow
	if mv.machine != nil {
		mv.machine.FirstTime(mv.state, entryMark)
	}
	s.contacts = append(s.contacts, contact{
		landing: landing{key.blow, mv.age},
		place:   place,
		Hit: Hit{
			Attacker: attacker.Entity(), Victim: victim.Entity(), Owner: answerable(attacker),
			Hitbox: s.hitboxes.boxes[hitbox], Hurtbox: s.hurtboxes.boxes[hurtbox],
			Facing: facing(attacker, from.sprite),
			State:  mv.state, Meta: mv.meta, Hitstop: max(mv.ticks(MetaHitstop, f.Hitstop), 0),
		},
	})
}

func (s *System) hostility() hostility {
	if s.Hostile != nil {
		return s.Hostile
	}
	return differentTeams
}
