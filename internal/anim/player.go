package anim

import (
	"strings"
	"time"
)

// Link is the engine's note of who cued a player's clip. A player only stores it.
type Link struct {
	Owner  any
	State  uint16
	Serial uint8
	Cued   bool
}

// Player is the playback of one sprite. A copy is a full snapshot. The zero
// value has no sheet and does nothing.
type Player struct {
	Link Link
	// Fresh is set when Start shows a first frame, for the engine to clear.
	Fresh bool
	// Restored marks a game's own load, until Start or the end of the frame clears it.
	Restored bool

	done  bool // the goal has played through
	ended bool // and rests on its last frame
	frame int32
	left  int64 // flicks until the next beat
	rest  int64 // what dividing by the tick rate left over
	fade  fade
	sheet *Sheet
	at    cursor

	goal    int32 // the requested clip; at.clip differs during a travel
	blend   int32 // the default
	options Options

	unheard int32  // beats whose events have not been taken
	heard   cursor // the first of them
}

// fade is a cross-fade from a held frame.
type fade struct {
	left  int64 // fadeTick for each tick
	ticks int32
	frame int32
}

// NewPlayer rests on the sheet's first frame, or loops all the frames of a
// sheet that has no clips.
func NewPlayer(s *Sheet) Player {
	if s == nil || s.clips == nil {
		return Player{}
	}
	p := Player{sheet: s, options: Options{Still: len(s.clips) > 1}}
	p.at = s.begin(0, p.options)
	p.show()
	if !p.options.Still {
		p.reach(1)
	}
	return p
}

// Loaded reports whether the player has a sheet.
func (p *Player) Loaded() bool { return p.sheet != nil }

// Sheet returns the sheet, or nil.
func (p *Player) Sheet() *Sheet { return p.sheet }

// Has reports whether the sheet has a clip of that name, in any letter case.
func (p *Player) Has(clip string) bool {
	if p.sheet == nil {
		return false
	}
	_, ok := p.sheet.find(clip)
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
	// Nothing fades from the placeholder, or from a frame that was never drawn.
	shown := !p.Fresh && (p.at.clip != 0 || p.at.rate != 0)
	fading := p.fade
	running := !p.ended && p.at.rate != 0
	o.Sprite = nil
	p.goal, p.options, p.Restored = goal, o, false
	p.done, p.ended, p.unheard, p.heard = false, false, 0, cursor{}

	if !o.Travel {
		p.at = p.sheet.begin(goal, o)
	} else if h, ok := p.sheet.nextHop(p.at.clip, goal); ok && h.atEnd && running {
		return nil // not Fresh, or the clip on show would stall for a tick
	} else {
		p.at = p.leave(p.at.clip)
	}
	switch {
	case shown:
		p.fadeFrom(p.frame)
	case fading.left > 0:
		p.fadeFrom(fading.frame)
	}
	p.Fresh, p.rest = true, 0
	p.show()
	p.reach(1)
	return nil
}

// Step advances by one tick of 1/tps seconds.
func (p *Player) Step(tps int) {
	if p.fade.left > 0 {
		p.fadeBy(fadeTick)
	}
	if p.ended || p.at.rate == 0 || tps <= 0 {
		return
	}
	sum := p.at.rate + p.rest
	if tps == 60 { // a constant divisor is a multiplication
		p.left, p.rest = p.left-sum/60, sum%60
	} else {
		p.left, p.rest = p.left-sum/int64(tps), sum%int64(tps)
	}
	if p.left <= 0 {
		p.catchUp()
	}
}

// Advance moves on by d, in which a blend counts 60 ticks a second.
func (p *Player) Advance(d time.Duration) {
	if d <= 0 {
		return
	}
	p.Fresh = false
	p.fadeBy(scale(int64(d), second, int64(time.Second)))
	if p.ended || p.at.rate == 0 {
		return
	}
	p.left -= scale(int64(d), p.at.rate, int64(time.Second))
	p.catchUp()
}

// catchUp goes through beats until one has time left.
func (p *Player) catchUp() {
	for p.left <= 0 {
		was, frame, over := p.at, p.frame, -p.left
		if was.clip == p.goal && was.step+1 == was.steps {
			p.done = true
		}
		if !p.follow(&p.at) {
			p.ended, p.left, p.rest = true, 0, 0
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
		cycles = min(cycles, (p.at.steps-1-p.at.step)/n)
		p.at.step += cycles * n
	}
	p.reach(cycles * n)
	return over - cycles*c.period
}

// show begins the beat at the cursor.
func (p *Player) show() {
	b := p.sheet.beat(&p.at)
	p.frame, p.left = b.frame, b.length
}

// Done reports whether the requested clip has played through; a looping one, once.
func (p *Player) Done() bool { return p.done }

// Frame returns the frame on show. The player must be loaded.
func (p *Player) Frame() *Frame { return &p.sheet.Frames[p.frame] }

// Showing returns the clip on show, and the frame's place in it.
func (p *Player) Showing() (clip string, frame int) {
	if p.sheet == nil {
		return "", 0
	}
	return p.sheet.clips[p.at.clip].Name, int(p.sheet.beat(&p.at).place)
}
