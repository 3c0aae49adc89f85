package input

// A command is a list of steps, with directions as for a fighter who faces right.
type command []step

type step struct {
	kind stepKind
	bits Frame // the direction or the buttons

	// A step of buttons may need a direction at the same time, as in "2K": the part of the
	// frame under stickMask must equal stick.
	stick, stickMask Frame
}

type stepKind uint8

const (
	press   stepKind = iota // the buttons go down, within the chord's window
	release                 // the buttons come up, within the chord's window
	reach                   // the stick comes to exactly this direction
	retap                   // as reach, having let the direction go: a wobble through 3 is no "66"
	push                    // the stick comes to this direction or one of its diagonals, from any other
	rest                    // the stick is at exactly this direction, for however long: the start of a motion
	charge                  // the bits, and perhaps others, have been held for the charge's window
)

func (s step) ofButtons() bool { return s.kind == press || s.kind == release }

func (c command) last() step { return c[len(c)-1] }

// refined gives each direction, which the parser reads as reach, the meaning that it has in its place.
func (c command) refined() (out command) {
	for i := 0; i < len(c); i++ {
		s := c[i]
		if s.kind != reach {
			out = append(out, s)
			continue
		}
		afterCharge := i > 0 && c[i-1].kind == charge && c[i-1].bits&directions != 0
		afterDirection := i > 0 && c[i-1].kind == reach
		switch {
		case !afterCharge && !afterDirection && i+1 < len(c) && c[i+1].ofButtons():
			i++
			s = c[i].whileHolding(s.bits)
		case (afterCharge || len(c) == 1) && s.bits != 0:
			s.kind = push
		case afterDirection && c[i-1].bits == s.bits:
			s.kind = retap
		case i == 0 && len(c) > 1 && c[1].bits != s.bits:
			s.kind = rest
		}
		out = append(out, s)
	}
	return out
}

// whileHolding makes a step need a direction. Down and up count their diagonals, since one who
// crouches to block is still crouching.
func (s step) whileHolding(direction Frame) step {
	s.stick, s.stickMask = direction, directions
	if direction == Down || direction == Up {
		s.stickMask = vertical
	}
	return s
}
