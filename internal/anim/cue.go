package anim

// This file has what a machine does to its sprite, besides starting and stepping it.

// ByAge reports whether the clip has the option of that name.
func (p *Player) ByAge() bool { return p.byAge }

// EndFrame lets a clip that began in this frame advance from the next tick on.
// One that is tied to its state's age waits for that state's first tick instead.
func (p *Player) EndFrame() {
	p.Fresh = p.Fresh && p.byAge && p.Link.Cued
}

// Skip moves on by some ticks, and sends no event of the frames on the way.
func (p *Player) Skip(ticks, tps int) {
	if rate := p.rate(); ticks > 0 && rate != 0 {
		p.left -= scale(int64(ticks), rate, int64(tps))
		p.catchUp()
		p.forgetEvents()
		p.planTick()
	}
}

// Rewind starts the clip again with the options that it has.
func (p *Player) Rewind() {
	p.restart()
	p.Fresh = true
}

// RestAtEnd takes a looping clip that has just come round back to its last
// frame, where it stays.
func (p *Player) RestAtEnd() {
	if p.done && p.at.loop {
		p.forgetEvents()
		p.options.mode, p.at.loop, p.ended, p.rest = Once, false, true, 0
		p.showFrom(0)
		p.planTick()
	}
}

// Still reports whether the clip's options hold it on one frame, as they do before any is played.
func (p *Player) Still() bool { return p.at.rate == 0 }
