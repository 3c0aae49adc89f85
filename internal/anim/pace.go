package anim

import (
	"math"
	"slices"
)

// This file changes a playback's speed, direction and place within its clip.

// Speed returns the factor that SetSpeed has set, at first 1.
func (p *Player) Speed() float64 {
	switch {
	case p.held:
		return 0
	case p.pace == 0:
		return 1
	}
	return p.pace
}

// SetSpeed multiplies the speed of this clip and of later ones. A change of sign
// turns the clip round where it is. It ignores NaN.
func (p *Player) SetSpeed(factor float64) {
	factor = min(max(factor, -MaxSpeed), MaxSpeed)
	if math.IsNaN(factor) || factor == p.Speed() {
		return
	}
	wasReversed := p.reversed()
	p.held = factor == 0
	if p.held && wasReversed {
		factor = -1 // A held clip keeps its direction.
	}
	p.pace = factor
	if factor == 1 || factor == 0 {
		p.pace = 0 // Equal speeds give equal players, and a save of version 1.
	}
	if p.sheet == nil {
		return
	}
	if p.reversed() != wasReversed && p.at.rate != 0 {
		p.turnRound()
	}
	p.planTick()
}

func (p *Player) reversed() bool { return p.pace < 0 }

// rate is the flicks of clip time in one second, or 0 if time stands still.
func (p *Player) rate() int64 {
	switch {
	case p.ended || p.held:
		return 0
	case p.pace == 0:
		return p.at.rate
	}
	return int64(min(math.Ceil(float64(p.at.rate)*math.Abs(p.pace)), MaxSpeed*second))
}

// turnRound has the clip go back the way that it came.
func (p *Player) turnRound() {
	unheard := p.setEventsAside()
	position, elapsed := p.sheet.position(&p.at), p.elapsed()
	p.at.backward = !p.at.backward
	p.sheet.setPosition(&p.at, position)
	p.reopen()
	p.show()
	// A beat holds its first instant and not its last, so its mirror image is a
	// flick longer. Turning twice then changes nothing.
	p.left = min(p.left, elapsed+1)
	if unheard {
		p.reach(1)
	}
}

// reopen has a clip that does not loop play to its end again before it is done.
func (p *Player) reopen() {
	p.ended = false
	p.done = p.done && p.at.loop
}

// Seek goes to the start of a frame of the clip on show, given as a place in its
// Frames, or to the nearest that there is. That frame's events are sent unless
// it was on show already, and no others.
func (p *Player) Seek(frame int) {
	p.Refresh()
	if p.sheet == nil {
		return
	}
	c := p.sheet.clips[p.at.clip]
	place := uint16(min(max(frame, 0), len(c.Frames)-1))
	unheard := p.setEventsAside()
	if place != p.sheet.beat(&p.at).place {
		p.sheet.setPosition(&p.at, c.positionOf(place, p.sheet.position(&p.at), p.at.loop))
		unheard = true
	}
	if !p.Fresh {
		// A fade waits while the player is Fresh, so a Seek in every tick would hold it for ever.
		p.fade = fade{}
	}
	p.reopen()
	p.Fresh, p.rest = true, 0
	p.show()
	if unheard {
		p.reach(1)
	}
	p.planTick()
}

// positionOf finds a place of Frames in the same round as the position near,
// and in a ping-pong on the same leg.
func (c *clip) positionOf(place uint16, near uint32, loop bool) uint32 {
	round, there := uint32(len(c.cycle)), uint32(len(c.Frames))
	within := uint32(slices.IndexFunc(c.cycle, func(b beat) bool { return b.place == place }))
	if near%round >= there && within < there-1 {
		within = round - within
	}
	position := near - near%round + within
	if position >= c.span(loop) {
		position -= round
	}
	return position
}
