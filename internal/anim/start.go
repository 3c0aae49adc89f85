package anim

import "strings"

// ClipID is a clip that Find has looked up. It is comparable, and holds for all
// players of the same Look. The zero value is the whole sheet.
type ClipID struct {
	sheet *Sheet
	name  string // that it was asked for by, if that is not its own
	index uint16
}

// Is reports whether two ClipIDs stand for the same clip, by whichever names.
func (c ClipID) Is(other ClipID) bool { return c.sheet == other.sheet && c.index == other.index }

// resolve is lookUp with the answer as a ClipID.
func (s *Sheet) resolve(name, variant string) (clip ClipID, ok bool) {
	index, ok := s.lookUp(name, variant)
	clip = ClipID{sheet: s, index: index}
	if variant != "" && !strings.EqualFold(s.clips[index].Name, name) {
		clip.name = name
	}
	return clip, ok
}

// Look is all that decides which clip a name stands for, and how that starts. It is comparable.
type Look struct {
	sheet    *Sheet
	revision uint32
	variant  string
}

// HasSheetOf reports whether two Looks are of the same sheet.
func (l Look) HasSheetOf(other Look) bool { return l.sheet == other.sheet }

// Look returns the player's Look. Find gives the same answers for equal Looks.
func (p *Player) Look() Look {
	p.Refresh()
	own := p.OwnSheet()
	if own == nil {
		return Look{variant: p.variant}
	}
	return Look{sheet: own, revision: own.revision, variant: p.variant}
}

// HasLook is a quick comparison with Look. It is false for a player that has a loan or must be refreshed.
func (p *Player) HasLook(l *Look) bool {
	s := p.sheet
	if s != l.sheet || s == nil || s.revision != l.revision || s.latest.Load() != s || p.loan != nil {
		return false
	}
	return len(p.variant)+len(l.variant) == 0 || p.variant == l.variant
}

// Find looks for a named clip on the sprite's own sheet, in any letter case, and
// first in the variant.
func (p *Player) Find(name string) (clip ClipID, ok bool) {
	own := p.OwnSheet()
	if own == nil {
		return ClipID{}, false
	}
	return own.resolve(name, p.variant)
}

// Has reports whether Find finds the clip.
func (p *Player) Has(clip string) bool {
	_, ok := p.Find(clip)
	return ok
}

// Plays reports whether clip is the one last asked for. That is "" until there is one.
func (p *Player) Plays(clip string) bool {
	return p.sheet != nil && strings.EqualFold(p.asked(), clip)
}

// HasClip reports whether a clip has been asked for by name, which takes a sheet.
func (p *Player) HasClip() bool { return p.asked() != "" }

// asked returns the name that the goal was asked for by.
func (p *Player) asked() string {
	if p.name != "" || p.sheet == nil {
		return p.name
	}
	return p.sheet.clips[p.goal].Name
}

// Start plays a clip from its beginning, or travels to it, and forgets events
// that were not taken. The clip "" is the whole sheet. After an error the
// player is as it was.
func (p *Player) Start(clip string, o Options) error {
	p.Refresh()
	own := p.OwnSheet()
	if own == nil {
		return ErrNoSheet
	}
	goal, ok := p.Find(clip)
	if !ok && clip != "" {
		return own.UnknownClip(clip, p.variant)
	}
	if err := o.Check(); err != nil {
		return err
	}
	o.ByAge, o.Loan = false, nil // These are for states.
	// The game's clip does not link a sprite that has just been loaded, so its cue still counts.
	restored := p.Restored
	p.StartClip(goal, &o)
	p.origin, p.Due, p.Restored = JustPlayed, true, restored
	return nil
}

// StartClip is Start with no lookup and no check. The clip must come from Find
// with the player's present Look, or from FindOn with the options' Loan, and the
// options must have passed Check.
func (p *Player) StartClip(clip ClipID, o *Options) {
	if o.Loan != p.loan || clip.sheet != p.sheet {
		p.changeSheet(clip.sheet, o.Loan)
	}
	if p.rare != nil {
		p.dropPending()
	}
	// Nothing fades from the placeholder, or from a frame that was never drawn.
	shown := !p.Fresh && (p.at.clip != 0 || p.at.rate != 0)
	running := !p.ended && p.at.rate != 0
	p.goal, p.name, p.Restored = clip.index, clip.name, false
	p.options.set(o)
	p.byAge, p.origin = o.ByAge, OfState
	p.done, p.ended, p.Sending, p.CameRound = false, false, false, false
	p.forgetEvents()

	switch {
	case !o.Travel:
		p.at = p.begin(p.goal, &p.options)
	case running && p.leavesAtEnd():
		p.planTick()
		return // It is not Fresh, or the clip on show would stall for a tick.
	default:
		p.at = p.leave(p.at.clip)
	}
	switch {
	case shown:
		p.fadeFrom(p.frame)
	case p.fade.left > 0:
		p.fadeFrom(p.fade.frame)
	}
	p.Fresh, p.rest = true, 0
	p.show()
	p.reach(1)
	p.planTick()
}
