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

// QuickBeat makes a tick that comes to the next frame, if nothing hangs on that: the clip plays
// forwards, the frame has no events, and the clip does not become done while its end may be
// awaited. Otherwise it changes nothing and returns false.
func (p *Player) QuickBeat(tps int, awaited bool) bool {
	s, left := p.sheet, p.left-p.perTick
	if p.perTick == notQuick || left > 0 || int(p.tps) != tps || p.Fresh || p.Restored || p.at.backward {
		return false
	}
	if s == nil || s.latest.Load() != s {
		return false
	}
	c := s.clips[p.at.clip]
	if int(p.at.step) >= len(c.cycle) {
		return false
	}
	// Whether the beat is a round's last cannot be foretold, so for a loop that plays on no branch asks.
	step := c.cycle[p.at.step].next
	wraps, playsOn := step == 0, p.at.loop && p.at.clip == p.goal && (!awaited || p.done)
	if !playsOn && (wraps || step >= c.span(p.at.loop)) {
		return false
	}
	next, wasDone := &c.cycle[step], p.done
	if left+next.length <= 0 || s.hasEvents && !s.isSilent(c, next) {
		return false
	}
	p.at.step, p.frame, p.left, p.done = step, next.frame, left+next.length, wasDone || wraps
	return true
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
	// A caller may take the events much later, and until then even a silent beat counts as unheard.
	if p.left <= p.perTick && !p.sheet.hasEvents && p.QuickBeat(tps, false) {
		return
	}
	p.left -= p.perTick
	if p.left <= 0 {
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
