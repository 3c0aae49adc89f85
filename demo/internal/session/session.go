// Package session runs a versus match: it says who plays each side, and how their buttons reach the
// match, be it at once, through a timeline or under the sync test.
package session

import (
	"github.com/stance/stance/demo/internal/versus"
	"github.com/stance/stance/ecs/rollback"
	"github.com/stance/stance/system/input"
)

const syncDepth = 8

// Options are the choices of [New].
type Options struct {
	// Autoplay has the computer play the first side too.
	Autoplay bool
	// Lag, if above 0, is how many frames late the second player's buttons arrive, up to MaxLag.
	Lag int
	// SyncTest has each frame rolled back and run again, and Update return the first difference.
	SyncTest bool
	// Seed varies the computer's choices.
	Seed uint64
}

// Session is a match with its players. The computer has the second side until a person takes it.
type Session struct {
	// Match is what the players see.
	Match *versus.Match

	options   Options
	computers [2]func() input.Frame // nil for a person
	advance   func(held ...input.Frame) error
	line      *line // or nil
}

// New returns a session before its first frame.
func New(options Options) *Session {
	s := &Session{Match: versus.New(), options: options}
	s.computers[1] = s.Match.Computer(1, 2*options.Seed+1)
	if options.Autoplay {
		s.computers[0] = s.Match.Computer(0, 2*options.Seed)
	}
	switch {
	case options.Lag > 0:
		s.line = newLine(s.Match, options)
		s.advance = s.line.advance
	case options.SyncTest:
		s.advance = rollback.NewSyncTest(s.Match.World, s.Match.Step, syncDepth).Advance
	default:
		s.advance = func(held ...input.Frame) error { return s.Match.Step(held) }
	}
	return s
}

// Update runs a frame, with what the people hold. Whoever touches a side's controls takes it over.
func (s *Session) Update(held [2]input.Frame) error {
	for side, computer := range s.computers {
		if held[side] != 0 {
			s.computers[side] = nil
		} else if computer != nil {
			held[side] = computer()
		}
	}
	return s.advance(held[:]...)
}

// Options returns what the session was made with.
func (s *Session) Options() Options { return s.options }

// IsComputer reports whether a chart plays a side, from 0.
func (s *Session) IsComputer(side int) bool { return s.computers[side] != nil }

// Rollbacks returns how many the lag has caused, and how many frames they ran again.
func (s *Session) Rollbacks() (rollbacks, frames int) {
	if s.line == nil {
		return 0, 0
	}
	return s.line.timeline.Rollbacks()
}
