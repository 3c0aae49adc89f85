package anim

import "fmt"

// This file moves a playback to another clip or sheet, keeping its place.

// Variant returns the variant, or "".
func (p *Player) Variant() string { return p.variant }

// SetVariant changes which clips names stand for, and moves to the new
// counterpart of the clip that is playing. If there is none, it logs that once
// and plays on.
func (p *Player) SetVariant(variant string) {
	was := p.variant
	if variant == was {
		return
	}
	p.Refresh()
	p.variant, p.Due = variant, true
	if p.sheet == nil || p.goal == 0 {
		return
	}
	name := p.asked()
	clip, ok := p.sheet.resolve(name, variant)
	if !ok {
		p.sheet.warnings.once(mistake{"variant", name, variant}, func() string {
			return p.sheet.UnknownClip(name, variant).Error()
		})
		return
	}
	p.moveTo(clip, was)
}

// SetSheet moves to the clip of the same name on another sheet. After an error
// the player is as it was.
func (p *Player) SetSheet(s *Sheet) error {
	if s == nil || s.clips == nil {
		return ErrNoSheet
	}
	p.Refresh()
	s = s.Latest()
	switch {
	case s == p.OwnSheet():
		return nil
	case p.loan != nil:
		p.own = s // It shows when the state's sheet no longer does.
	case !p.moveToSheet(s):
		return s.UnknownClip(p.asked(), p.variant)
	}
	p.Due = true
	return nil
}

// Refresh moves to the latest version of the sheet, if that has been replaced.
// What reads several things from a player calls it once, before the first.
func (p *Player) Refresh() {
	if p.sheet != nil && p.sheet.Latest() != p.sheet {
		p.catchUpWithSheet()
	}
}

func (p *Player) catchUpWithSheet() {
	s := p.sheet.Latest()
	p.Due = true
	if p.moveToSheet(s) {
		return
	}
	name, options := p.asked(), p.options
	s.warnings.once(mistake{"reload", name, p.variant}, func() string {
		return fmt.Sprintf("after a reload: %v", s.UnknownClip(name, p.variant))
	})
	// The name and options are kept, so that the clip plays again if it comes back.
	p.idleOn(s)
	p.name, p.options = name, options
}

// moveToSheet returns false, and changes nothing, if the sheet lacks the clip.
func (p *Player) moveToSheet(s *Sheet) bool {
	if p.sheet == s {
		return true
	}
	name := p.asked()
	if name == "" {
		if p.sheet != nil && p.sheet.HasClips() == s.HasClips() {
			p.moveTo(ClipID{sheet: s}, p.variant)
		} else {
			p.idleOn(s)
		}
		return true
	}
	clip, ok := s.resolve(name, p.variant)
	if !ok && p.goal != 0 {
		// The clip on show may be left over from an earlier variant.
		clip.index, ok = s.find(p.sheet.clips[p.goal].Name)
		clip.name = name
	}
	switch {
	case !ok:
		return false
	case p.goal == 0: // A reload took the clip away, and now it is back.
		p.sheet, p.goal, p.name = s, clip.index, clip.name
		p.restart()
	default:
		p.moveTo(clip, p.variant)
	}
	return true
}

// moveTo makes clip the goal. It keeps the place, or as much of it as fits: the
// same beat, counted from the clip's first, and the same time into that.
func (p *Player) moveTo(clip ClipID, wasVariant string) {
	from, to := p.sheet, clip.sheet
	p.name = clip.name
	if from == to && p.goal == clip.index && p.at.clip == p.goal {
		return
	}
	staysPut := p.unheard > 0 && from != to && p.goal == clip.index && from.playsAs(to)
	unheard := !staysPut && p.setEventsAside()
	position, elapsed := from.position(&p.at), p.elapsed()
	index, keepsPlace := clip.index, true
	if p.at.clip == p.goal {
		p.at.loop = p.options.loops(to.clips[index])
	} else {
		index, keepsPlace = to.counterpart(from.clips[p.at.clip].Name, wasVariant, p.variant)
		keepsPlace = keepsPlace && index != clip.index
	}
	if from.lineage != to.lineage || int(p.fade.frame) >= len(to.Frames) {
		p.fade = fade{} // Its frame belongs to the other sheet.
	}
	p.sheet, p.goal = to, clip.index
	if keepsPlace {
		p.at.clip = index
		to.setPosition(&p.at, position)
		p.showFrom(elapsed)
	} else { // The in-between clip has no counterpart, so the travel ends here.
		p.at, unheard = p.begin(p.goal, &p.options), true
		p.show()
	}
	if unheard {
		p.reach(1)
	}
	p.planTick()
}

// elapsed is the flicks that the beat on show has had.
func (p *Player) elapsed() int64 { return p.sheet.beat(&p.at).length - p.timeLeft() }

// showFrom shows the beat at the cursor with some of its time gone. A clip that
// has ended stays on its last beat, however many it has now.
func (p *Player) showFrom(elapsed int64) {
	if p.ended {
		p.at.step, elapsed = p.sheet.steps(&p.at)-1, forever
		p.ended = !p.at.loop
	}
	p.show()
	p.left = max(1, p.left-elapsed)
}
