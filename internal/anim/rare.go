package anim

// rare is what few players have. It is never changed, only replaced, so that a
// copy of a player stays a snapshot. A player with none of it has nil.
type rare struct {
	events    []string   // that wait, from before the unheard beats
	bookmarks []Bookmark // in the order of their states' ids
	pending   *Save      // a loaded playback that waits for a state's sheet
	offered   []*Loan    // for a load in this frame; see Offer
}

func (p *Player) getRare() rare {
	if p.rare == nil {
		return rare{}
	}
	return *p.rare
}

func (p *Player) setRare(r rare) {
	if len(r.events) == 0 {
		r.events = nil
	}
	if len(r.bookmarks) == 0 {
		r.bookmarks = nil
	}
	p.rare = nil
	if r.events != nil || r.bookmarks != nil || r.pending != nil || r.offered != nil {
		p.rare = new(rare)
		*p.rare = r
	}
}

func (p *Player) keepEvents(events []string) {
	r := p.getRare()
	if len(events) > 0 || r.events != nil {
		r.events = events
		p.setRare(r)
	}
}
