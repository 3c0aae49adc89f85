package anim

import "unsafe"

// Link is the engine's note of who cued a player's clip. A player only stores it.
type Link struct {
	Owner  unsafe.Pointer // the machine
	State  uint16
	Serial uint8
	Cued   bool
}

// Player is the playback of one sprite. A copy is a full snapshot. The zero
// value has no sheet and does nothing.
type Player struct {
	// All that CountDown and QuickBeat touch comes first, so that a crowd's tick reads one
	// cache line for each sprite.
	Link    Link
	left    int64 // flicks until the next beat, always above 0; see timeLeft
	perTick int64 // what a plain tick takes from left, or notQuick; see planTick
	tps     int32 // the tick rate that perTick is for
	// Fresh is set when Start shows a first frame, for the engine to clear.
	Fresh bool
	// Restored marks a game's own load, until a state's clip or the end of the frame clears it.
	// Cue is then to be trusted over Link.
	Restored bool
	// Due asks the engine to look at the clip again at the end of the frame: the game has
	// played one, or names may have come to stand for others.
	Due  bool
	done bool // the goal has played through

	sheet  *Sheet
	frame  uint16 // in the sheet, of the beat at the cursor
	goal   uint16 // the requested clip; at.clip differs during a travel
	origin Origin
	held   bool // by SetSpeed(0)
	ended  bool // it is done, and rests on its last frame
	byAge  bool
	at     cursor

	rest    int32 // what dividing by the tick rate left over
	blend   int32 // the default
	fade    fade
	options manner
	unheard uint16 // beats whose events have not been taken
	waits   uint16 // ticks of this frame to skip; see Wait
	// Sending is set while the engine sends the clip's events, and CameRound by StepToEnd for the
	// rest of the tick. A new clip clears both, so that the engine sees that the old one is over.
	Sending, CameRound bool

	heard   cursor  // the first of the unheard beats
	pace    float64 // the factor of SetSpeed, with 0 for 1
	rare    *rare
	loan    *Loan  // that sheet comes from, or nil
	own     *Sheet // the sprite's own sheet, during a loan
	name    string // that the goal was asked for by, if that is not its own; see asked
	variant string
	// Cue is Link by name, or nil. Unlike Link it is saved.
	Cue *Cue
}

// NewPlayer rests on the sheet's first frame, or loops all the frames of a
// sheet that has no clips.
func NewPlayer(s *Sheet) Player {
	if s == nil || s.clips == nil {
		return Player{}
	}
	var p Player
	p.idleOn(s.Latest())
	return p
}

// idleOn puts the player on a sheet with no clip asked for.
func (p *Player) idleOn(s *Sheet) {
	if p.sheet == nil {
		p.tps = usualTPS
	}
	p.sheet, p.goal, p.name, p.options = s, 0, "", manner{still: s.HasClips()}
	p.byAge, p.origin = false, OfState
	p.restart()
}

// restart shows the goal's first frame with no travel and no fade.
func (p *Player) restart() {
	p.forgetEvents()
	p.done, p.ended, p.rest, p.fade = false, false, 0, fade{}
	p.at = p.begin(p.goal, &p.options)
	p.show()
	if !p.options.still {
		p.reach(1)
	}
	p.planTick()
}

// Loaded reports whether the player has a sheet.
func (p *Player) Loaded() bool { return p.sheet != nil }

// Sheet returns the sheet on show, or nil.
func (p *Player) Sheet() *Sheet { return p.sheet }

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
