package anim

import (
	"fmt"
	"slices"
)

// Cue says by name which machine drives a player, and which state's clip that plays. It
// outlasts a Link, so the two find each other again after a load or a reload. A Cue never changes.
type Cue struct {
	Chart   string `json:"chart"`
	Cued    bool   `json:"cued,omitzero"`   // there is such a state; the root's id is ""
	State   string `json:"state,omitzero"`  // its id
	Resumes bool   `json:"resume,omitzero"` // its clip has that option

	// Clip and Sheet are as the state declares them, which tells whether a reload has changed that.
	Clip  string `json:"-"`
	Sheet *Sheet `json:"-"`
}

// Place is the name by which a Bookmark or a Loan knows the cue's state.
func (c *Cue) Place() string { return c.Chart + ": " + c.State }

// Unlink forgets the machine that drove the player. A Cue that has just been loaded stays.
func (p *Player) Unlink() {
	p.Link = Link{}
	if !p.Restored {
		p.Cue = nil
	}
}

// Origin says whose clip a player plays.
type Origin uint8

// The origins.
const (
	OfState    Origin = iota // or of the game's, where there is no machine to mind the difference
	JustPlayed               // the game has started it in this frame
	OfGame                   // the game has started it earlier
	Abandoned                // its state has let it go, so its events reach no machine
)

func originNames() []string {
	return []string{OfState: "", JustPlayed: "justPlayed", OfGame: "game", Abandoned: "abandoned"}
}

func parseOrigin(name string) (Origin, error) {
	i := slices.Index(originNames(), name)
	if i < 0 {
		return 0, fmt.Errorf("origin %q is none of %q", name, originNames())
	}
	return Origin(i), nil
}

// Origin returns whose clip is playing.
func (p *Player) Origin() Origin { return p.origin }

// settleOrigin ends the frame in which the game has played a clip.
func (p *Player) settleOrigin() {
	switch {
	case p.origin != JustPlayed:
	case p.Link.Owner == nil:
		p.origin = OfState
	default:
		p.origin = OfGame
	}
}

// KeepPlace leaves a Bookmark for the cue's state, if that asks for one. It is called
// when the state loses the sprite.
func (p *Player) KeepPlace() {
	switch cue := p.Cue; {
	case cue == nil || !cue.Resumes:
	case p.origin == OfState:
		p.Bookmark(cue.Place())
	default:
		p.DropBookmark(cue.Place())
	}
}

// Abandon lets a state's clip play on without the state. All the frames of the
// sprite's own sheet are no state's, so they keep their events.
func (p *Player) Abandon() {
	if p.origin == OfState && (p.goal != 0 || p.loan != nil) {
		p.origin, p.Sending = Abandoned, false
	}
}
