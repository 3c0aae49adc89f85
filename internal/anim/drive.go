package anim

import "math"

// This file has what a machine does to its sprite, besides starting and stepping it.

// ByAge reports whether the clip is tied to the age of a state that still plays it.
func (p *Player) ByAge() bool { return p.byAge && p.Link.Cued }

// Release lets a clip that has just begun advance from the next tick on. One that is
// tied to its state's age waits for that state's first tick instead.
func (p *Player) Release() { p.Fresh = p.Fresh && p.ByAge() }

// EndFrame clears all that lasts for one frame, on a player that is Due.
func (p *Player) EndFrame() {
	p.settleOrigin()
	p.setWaits(0)
	p.Offer(nil)
	p.Restored, p.Due = false, false
}

// Wait says whether the clip is to skip the world's next tick.
func (p *Player) Wait(skips bool) {
	switch {
	case p.Link.Owner == nil:
		// It takes all the frame's ticks at its end, so those to skip are counted.
		if skips {
			p.setWaits(p.waits + 1)
		}
	case skips:
		p.setWaits(math.MaxUint16) // Its machine may make several ticks of one.
	default:
		p.setWaits(0)
	}
}

func (p *Player) setWaits(ticks uint16) {
	if ticks != p.waits {
		p.waits, p.Due = ticks, true
		p.planTick()
	}
}

// StepToEnd is Step and AppendEvents for a clip whose end a state waits for. If a loop comes
// round for the first time it sets CameRound, and leaves the events of the next round untaken.
func (p *Player) StepToEnd(tps int, dst []string) []string {
	if p.sheet == nil { // The state's own sheet lacked the clip, and the sprite has no other.
		return dst
	}
	p.Refresh()
	wasDone, roundIsHeard := p.done, p.unheard == 0 && p.isLast(&p.at)
	p.Step(tps)
	p.CameRound = !wasDone && p.done && p.at.loop
	switch {
	case !p.CameRound:
		return p.AppendEvents(dst)
	case roundIsHeard:
		return append(dst, p.takeSetAside()...)
	}
	return p.replay(dst, true)
}

// DropEvents forgets the events that have not been taken.
func (p *Player) DropEvents() {
	p.forgetEvents()
	p.planTick()
}

// Skip moves on by some ticks, and sends no event of the frames on the way. The clip
// is then under way, and advances in the next tick.
func (p *Player) Skip(ticks, tps int) {
	p.Fresh = false
	if rate := p.rate(); rate != 0 {
		p.left -= scale(int64(ticks), rate, int64(tps))
		p.catchUp()
	}
	p.DropEvents()
}

// StartWhole starts all the frames of the sprite's own sheet again, with the
// options of the playback, which are the game's.
func (p *Player) StartWhole() {
	var was manner
	if p.loan == nil {
		was = p.options
	}
	p.StartClip(ClipID{}, &Options{})
	p.options = was
	p.restart()
}

// RestAtEnd takes a looping clip that has just come round back to its last frame,
// where it stays. A sheet with no clips has nothing to go on to, so it loops on.
func (p *Player) RestAtEnd() {
	if p.done && p.at.loop && (p.goal != 0 || p.loan != nil) {
		p.options.mode, p.at.loop, p.ended, p.rest = Once, false, true, 0
		p.showFrom(0)
		p.DropEvents()
	}
}
