package combat

import (
	"cmp"
	"slices"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
)

// tell freezes and tells those of the frame's contacts, and calls OnHit.
func (s *System) tell(world donburi.World) {
	s.freezeFirstBlows(world)
	s.tellVictims(world)
	for i := range s.contacts {
		hit, event := &s.contacts[i].Hit, EventLanded
		if hit.Blocked {
			event = EventBlocked
		}
		send(world, hit.Attacker, event, hit)
	}
	for i := 0; s.OnHit != nil && i < len(s.contacts); i++ {
		s.OnHit(s.contacts[i].Hit)
	}
}

// freezeFirstBlows marks each victim's first blow, which lands whatever the handlers do, and so keeps
// a trade fair. Freezing comes before them, so that they can have the last word with a Freeze of their own.
func (s *System) freezeFirstBlows(world donburi.World) {
	clear(s.victims)
	for i := range s.contacts {
		if c := &s.contacts[i]; !s.victims[c.Victim] {
			s.victims[c.Victim], c.isFirst = true, true
			freeze(world, &c.Hit)
		}
	}
}

// tellVictims drops each contact whose victim an earlier blow has put out of its reach.
func (s *System) tellVictims(world donburi.World) {
	told := s.contacts[:0]
	for i := range s.contacts {
		c := &s.contacts[i]
		if !c.isFirst {
			if world.Valid(c.Victim) && passesThrough(c.Meta, world.Entry(c.Victim)) {
				c.takeBack(world)
				continue
			}
			freeze(world, &c.Hit)
		}
		send(world, c.Victim, cmp.Or(c.Meta.Text(MetaEvent), EventHit), &c.Hit)
		c.Blocked = world.Valid(c.Victim) && hasTag(world.Entry(c.Victim), TagBlocking)
		told = append(told, *c)
	}
	s.contacts = told
}

// takeBack has the attacker remember the victim as it did before the contact was found.
func (c *contact) takeBack(world donburi.World) {
	if !world.Valid(c.Attacker) || !world.Entry(c.Attacker).HasComponent(Fighter) {
		return
	}
	f := Fighter.Get(world.Entry(c.Attacker))
	i := slices.Index(f.landings, c.landing)
	switch {
	case i < 0: // a handler has rearmed it
	case c.place == foundNow:
		f.landings = slices.Delete(f.landings, i, i+1)
	default:
		f.landings[i] = c.earlier
	}
}

func freeze(world donburi.World, hit *Hit) {
	if hit.Hitstop == 0 { // Freeze(0) would end the hitstop of another blow
		return
	}
	for _, entity := range [...]donburi.Entity{hit.Attacker, hit.Victim} {
		if !world.Valid(entity) {
			continue
		}
		for m := range machines(world.Entry(entity)) {
			m.Freeze(hit.Hitstop)
		}
	}
}

// send tells the machines of an entity that hear the event.
func send(world donburi.World, to donburi.Entity, event string, hit *Hit) {
	if !world.Valid(to) {
		return
	}
	// The machines are listed first, since a handler may remove the entity or change its components.
	var room [4]*component.Machine
	listed := slices.AppendSeq(room[:0], machines(world.Entry(to)))
	heard := false
	for _, m := range listed {
		if m.Hears(event) {
			m.Send(event, component.Data(*hit))
			heard = true
		}
	}
	// A move's own event that no machine hears may be misspelt. Sending it has that logged.
	isStandard := event == EventHit || event == EventLanded || event == EventBlocked
	if !heard && !isStandard && len(listed) > 0 {
		listed[0].Send(event)
	}
}
