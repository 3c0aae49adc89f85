package anim

// rare is what few players have. It is never changed, only replaced, so that a
// copy of a player stays a snapshot. A player with none of it has nil.
type rare struct {
	events []string // that wait, from before the unheard beats
}

func (p *Player) keepEvents(events []string) {
	p.rare = nil
	if len(events) > 0 {
		p.rare = &rare{events: events}
	}
}
