package anim

import "strings"

// ClipID is a clip that Find has looked up. It is comparable, and holds for all
// players of the same Look. The zero value is the whole sheet.
type ClipID struct{ index uint16 }

// Look is all that decides which clip a name stands for. It is comparable.
type Look struct {
	sheet    *Sheet
	revision uint32
}

// Look returns the player's Look. Find gives the same answers for equal Looks.
func (p *Player) Look() Look {
	if p.sheet == nil {
		return Look{}
	}
	return Look{sheet: p.sheet, revision: p.sheet.revision}
}

// Find looks for a named clip, in any letter case.
func (p *Player) Find(name string) (clip ClipID, ok bool) {
	if p.sheet == nil {
		return ClipID{}, false
	}
	index, ok := p.sheet.find(name)
	return ClipID{index}, ok
}

// Has reports whether Find finds the clip.
func (p *Player) Has(clip string) bool {
	_, ok := p.Find(clip)
	return ok
}

// Plays reports whether clip is the one last asked for. That is "" until there is one.
func (p *Player) Plays(clip string) bool {
	return p.sheet != nil && strings.EqualFold(p.sheet.clips[p.goal].Name, clip)
}

// Start plays a clip from its beginning, or travels to it, and forgets events
// that were not taken. The clip "" is the whole sheet. After an error the
// player is as it was.
func (p *Player) Start(clip string, o Options) error {
	goal, err := p.sheet.need(clip)
	if err != nil {
		return err
	}
	if err := o.Check(); err != nil {
		return err
	}
	p.StartClip(ClipID{goal}, &o)
	return nil
}

// StartClip is Start with no lookup and no check. The clip must come from Find
// with the player's present Look, and the options must have passed Check.
func (p *Player) StartClip(clip ClipID, o *Options) {
	// Nothing fades from the placeholder, or from a frame that was never drawn.
	shown := !p.Fresh && (p.at.clip != 0 || p.at.rate != 0)
	running := !p.ended && p.at.rate != 0
	p.goal, p.Restored = clip.index, false
	p.options.set(o)
	p.done, p.ended, p.unheard, p.heard = false, false, 0, cursor{}

	switch {
	case !o.Travel:
		p.at = p.sheet.begin(p.goal, &p.options)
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
