package anim

import (
	"math"
	"time"
)

const (
	usualTPS = 60
	notQuick = math.MaxInt64 // as a perTick, it is more than any time left
)

// CountsDown reports whether a tick of 1/tps seconds would only take from the time left. If it
// does not, the caller tries QuickBeat, and then Step and AppendEvents.
func (p *Player) CountsDown(tps int) bool {
	return p.left > p.perTick && int(p.tps) == tps && !p.Fresh
}

// CountDown makes a tick of which CountsDown is true.
func (p *Player) CountDown() { p.left -= p.perTick }

// QuickBeat makes a tick that comes to the next frame, if nothing hangs on that: the frame
// has no events, and the clip does not become done while its end may be awaited.
func (p *Player) QuickBeat(tps int, awaited bool) bool {
	if p.perTick == notQuick || int(p.tps) != tps || p.Fresh || p.Restored || p.sheet == nil || p.sheet.Latest() != p.sheet {
		return false
	}
	left := p.left - p.perTick
	return left <= 0 && p.nextBeat(left, p.done || !awaited)
}

// planTick works out perTick. Whatever changes the rate, the fade or the
// unheard beats must end by calling it.
func (p *Player) planTick() {
	rate := p.rate()
	switch {
	case p.fade.left > 0 || p.eventsWait() || p.waits > 0:
		p.perTick = notQuick
	case rate == 0:
		p.perTick = 0
	case rate == second && p.tps == usualTPS && p.rest == 0:
		p.perTick = second / usualTPS // The usual case is spared a division.
	case rate%int64(p.tps) == 0 && p.rest < p.tps:
		p.perTick = rate / int64(p.tps)
	default:
		p.perTick = notQuick // Ticks differ by a flick, and Step carries the rest.
	}
}

// Step advances by one tick of 1/tps seconds.
func (p *Player) Step(tps int) {
	if p.sheet == nil || tps <= 0 {
		return
	}
	p.Refresh()
	if p.perTick == notQuick || int(p.tps) != tps {
		p.stepInFull(int32(min(tps, math.MaxInt32)))
		return
	}
	p.left -= p.perTick
	// A caller may take the events much later, and until then even a silent beat counts as unheard.
	if p.left <= 0 && (p.sheet.hasEvents || !p.nextBeat(p.left, true)) {
		p.catchUp()
		p.planTick()
	}
}

// stepInFull is a tick for which perTick does not hold.
func (p *Player) stepInFull(tps int32) {
	if p.waits > 0 {
		p.waits--
		p.planTick()
		return
	}
	p.tps = tps
	p.fadeBy(fadeTick)
	if rate := p.rate(); rate != 0 {
		sum := rate + int64(p.rest)
		p.left -= sum / int64(tps)
		p.rest = int32(sum % int64(tps))
		p.catchUp()
	}
	p.planTick()
}

// Advance moves on by d, in which a blend counts 60 ticks a second.
func (p *Player) Advance(d time.Duration) {
	if d <= 0 || p.sheet == nil {
		return
	}
	p.Refresh()
	p.Fresh = false
	p.settleOrigin()
	p.fadeBy(scale(int64(d), second, int64(time.Second)))
	if rate := p.rate(); rate != 0 {
		p.left -= scale(int64(d), rate, int64(time.Second))
		p.catchUp()
	}
	p.planTick()
}

// nextBeat is catchUp for the usual boundary, where the time runs into the next
// beat of a clip that plays forwards, and that has no events. At any other it
// changes nothing and returns false. left is the time left after the tick.
func (p *Player) nextBeat(left int64, mayWrap bool) bool {
	if p.at.backward {
		return false
	}
	c := p.sheet.clips[p.at.clip]
	step := p.at.step + 1
	wraps := step == uint32(len(c.cycle)) && p.at.loop && p.at.clip == p.goal && mayWrap
	if wraps {
		step = 0
	}
	if step >= uint32(len(c.cycle)) || step >= c.span(p.at.loop) {
		return false
	}
	next := &c.cycle[step]
	if left+next.length <= 0 || p.sheet.hasEvents && !p.sheet.isSilent(p.at.clip, next) {
		return false
	}
	p.at.step, p.frame, p.done = step, next.frame, p.done || wraps
	p.left = left + next.length
	return true
}

// catchUp goes through beats until one has time left.
func (p *Player) catchUp() {
	for p.left <= 0 {
		was, frame, over := p.at, p.frame, -p.left
		if p.isLast(&was) {
			p.done = true
		}
		if !p.follow(&p.at) {
			p.ended, p.left, p.rest = true, 1, 0
			return
		}
		if p.at.clip != was.clip {
			over = scale(over, p.at.rate, was.rate)
			p.fadeFrom(frame)
		}
		p.show()
		p.reach(1)
		p.left -= p.skipCycles(over)
	}
}

// skipCycles passes over the whole cycles that fit into some time, so that the
// work does not grow with it, and returns the remaining time.
func (p *Player) skipCycles(over int64) int64 {
	c := p.sheet.clips[p.at.clip]
	if over < c.period {
		return over
	}
	cycles, n := over/c.period, int64(len(c.cycle))
	if p.at.loop && p.at.clip == p.goal {
		p.done = true
	} else {
		cycles = min(cycles, int64(c.span(p.at.loop)-1-p.at.step)/n)
		p.at.step += uint32(cycles * n)
	}
	p.reach(cycles * n)
	return over - cycles*c.period
}

// show begins the beat at the cursor.
func (p *Player) show() {
	b := p.sheet.beat(&p.at)
	p.frame, p.left = b.frame, b.length
}

// timeLeft is the flicks until the next beat. An ended clip has none, but keeps
// one in left so that CountsDown needs no test for it.
func (p *Player) timeLeft() int64 {
	if p.ended {
		return 0
	}
	return p.left
}
