package input

import "fmt"

// Frame is what a player holds in one tick: any of the directions and buttons, joined with |.
type Frame uint32

// The directions, as on the screen.
const (
	Up Frame = 1 << iota
	Down
	Left
	Right
)

const (
	directions = Up | Down | Left | Right
	horizontal = Left | Right
	vertical   = Up | Down
)

// maxButtons is how many buttons a [Frame] has room for.
const maxButtons = 28

// Button returns the button of an index from 0 to 27. It panics at any other.
func Button(i int) Frame {
	if i < 0 || i >= maxButtons {
		panic(fmt.Sprintf("input: button %d is not between 0 and %d", i, maxButtons-1))
	}
	return Right << (i + 1)
}

// Has reports whether f holds all of some directions and buttons.
func (f Frame) Has(all Frame) bool { return f&all == all }

// Axes returns the direction as -1, 0 or 1 on each axis. As on the screen, right and down are
// positive. Opposite directions cancel.
func (f Frame) Axes() (x, y int) { return f.axis(Left, Right), f.axis(Up, Down) }

func (f Frame) axis(negative, positive Frame) int {
	switch f & (negative | positive) {
	case negative:
		return -1
	case positive:
		return 1
	}
	return 0
}

// Mirrored swaps Left and Right. With it, a computer player can be written to face right.
func (f Frame) Mirrored() Frame {
	if f.axis(Left, Right) != 0 {
		return f ^ horizontal
	}
	return f
}

// cancelled drops the directions whose opposite is held too.
func (f Frame) cancelled() Frame {
	for _, opposites := range [...]Frame{horizontal, vertical} {
		if f.Has(opposites) {
			f &^= opposites
		}
	}
	return f
}

// facing converts between the screen's directions and those of a command, in either direction.
func (f Frame) facing(left bool) Frame {
	if left {
		return f.Mirrored()
	}
	return f
}

// numpad has the direction of each digit, from 1.
var numpad = [9]Frame{Down | Left, Down, Down | Right, Left, 0, Right, Up | Left, Up, Up | Right}
