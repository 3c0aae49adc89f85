package anim

// Most players have no speed, blend or loan of their own. Starting a clip then leaves nothing of what
// such a player did before, so a crowd can work that out once and copy it.

// Opening is a plain player that has just started a clip.
type Opening struct{ player Player }

// IsPlain reports whether nothing but a clip's options decides how the player starts it.
func (p *Player) IsPlain() bool {
	return p.rare == nil && p.loan == nil && p.pace == 0 && p.blend == 0 && p.waits == 0 && !p.held && !p.Due
}

// Forgets reports whether a start with these options is the same whatever was playing, and for how long.
func (o *Options) Forgets() bool {
	return o.Blend == 0 && !o.Travel && !o.Resume && !o.ByAge && o.Loan == nil
}

// Opening returns a copy of a plain player that has just started a clip with options that forget.
func (p *Player) Opening() *Opening {
	o := &Opening{*p}
	o.player.Link, o.player.Cue = Link{}, nil
	return o
}

// Open does what the start that led to o did, to a player of the same Look, and unlinks that.
// It returns false, and changes nothing, if it cannot. o may be nil.
func (p *Player) Open(o *Opening) bool {
	if o == nil || p.tps != o.player.tps || !p.IsPlain() || p.Cue != nil && p.Cue.Resumes {
		return false
	}
	*p = o.player
	return true
}
