package anim

// MaxUnheard is how many frames a player remembers between calls of AppendEvents.
const MaxUnheard = 4096

// reach notes that n more beats were shown or passed over. The first beat since
// AppendEvents must be the one at the cursor.
func (p *Player) reach(n int64) {
	if !p.sheet.hasEvents {
		return
	}
	if p.unheard == 0 {
		p.heard = p.at
	}
	p.unheard = uint16(min(int64(p.unheard)+n, MaxUnheard))
}

// eventsOf returns what a beat of a clip sends: the events of its frame in any clip, and those of this clip.
func (s *Sheet) eventsOf(clip uint16, b *beat) (ofFrame, ofClip []string) {
	if whole := s.clips[0]; whole.sendsAt(b.frame) {
		ofFrame = whole.events[b.frame]
	}
	if own := s.clips[clip]; clip != 0 && own.sendsAt(b.place) {
		ofClip = own.events[b.place]
	}
	return ofFrame, ofClip
}

func (c *clip) sendsAt(place uint16) bool { return int(place) < len(c.sends) && c.sends[place] }

// isSilent reports whether a beat of a clip sends nothing.
func (s *Sheet) isSilent(c *clip, b *beat) bool {
	return !c.sendsAt(b.place) && !s.clips[0].sendsAt(b.frame)
}

// AppendEvents appends the events of the frames reached since the last call, in
// order and once for each pass.
func (p *Player) AppendEvents(dst []string) []string {
	if !p.eventsWait() {
		return dst
	}
	return p.replay(dst, false)
}

func (p *Player) eventsWait() bool { return p.unheard > 0 || p.rare != nil && p.rare.events != nil }

func (p *Player) forgetEvents() {
	p.unheard, p.heard = 0, cursor{}
	if p.rare != nil {
		p.keepEvents(nil)
	}
}

// setEventsAside prepares for a jump of the cursor, which replay could not
// follow, by making a list of the events that wait. The usual case needs none:
// if only the beat on show is unheard, it is forgotten and the result is true,
// so that the caller reaches the beat that takes its place.
func (p *Player) setEventsAside() (onShowIsUnheard bool) {
	switch {
	case p.unheard == 0:
		return p.Fresh && !p.sheet.hasEvents
	case p.unheard == 1 && p.heard == p.at:
		p.unheard, p.heard = 0, cursor{}
		return true
	case p.rare != nil && len(p.rare.events) == MaxUnheard: // Nothing takes them.
		p.unheard, p.heard = 0, cursor{}
		return false
	}
	events := p.replay(nil, false)
	p.keepEvents(events[:min(len(events), MaxUnheard)])
	return false
}

// takeSetAside takes the list that setEventsAside has made, which is shared.
func (p *Player) takeSetAside() []string {
	events := p.getRare().events
	p.keepEvents(nil)
	return events
}

// replay walks the beats again, which spares the player a list of them. With
// oneRound it stops after the goal's last beat, and later ones stay unheard.
func (p *Player) replay(dst []string, oneRound bool) []string {
	if p.rare != nil {
		dst = append(dst, p.takeSetAside()...)
	}
	for p.unheard > 0 {
		p.unheard--
		ofFrame, ofClip := p.sheet.eventsOf(p.heard.clip, p.sheet.beat(&p.heard))
		dst = append(append(dst, ofFrame...), ofClip...)
		wasLast := p.isLast(&p.heard)
		if !p.follow(&p.heard) {
			break
		}
		if oneRound && wasLast && p.unheard > 0 {
			return dst
		}
	}
	p.forgetEvents()
	p.planTick()
	return dst
}
