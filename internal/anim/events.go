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

// AppendEvents appends the events of the frames reached since the last call, in
// order and once for each pass.
func (p *Player) AppendEvents(dst []string) []string {
	if p.unheard == 0 {
		return dst
	}
	return p.replay(dst)
}

// replay walks the beats again, which spares the player a list of them.
func (p *Player) replay(dst []string) []string {
	for ; p.unheard > 0; p.unheard-- {
		b := p.sheet.beat(&p.heard)
		dst = append(dst, p.sheet.clips[0].events[b.frame]...)
		if p.heard.clip != 0 {
			dst = append(dst, p.sheet.clips[p.heard.clip].events[b.place]...)
		}
		if !p.follow(&p.heard) {
			break
		}
	}
	p.unheard, p.heard = 0, cursor{}
	p.planTick()
	return dst
}
