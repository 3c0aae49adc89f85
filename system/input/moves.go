package input

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

const maxMoves = 1000

// Move is an event and the command that asks for it. An event may have several moves.
//
// A command is in numpad notation, for a fighter who faces right: 2 is down, 3 down and forward,
// 6 forward, and 5 neutral. Spaces and commas may stand between its steps, of which it has at most 16.
//
//	P       a press
//	2K      a press while a direction is held; 2 and 8 count their diagonals
//	236P    a motion, and then a press
//	66      a double tap
//	P+K     a chord
//	[4]6P   a charge, of a direction or of buttons, as the first step
//	]P[     a release
type Move struct{ Event, Command string }

// Moves is a checked list of moves, with their timing. It never changes.
type Moves struct {
	buttons       []string
	list          []move
	waitForChords bool
	longestWait   int    // of any move
	source        string // all of the above as JSON, by which a controller is hashed and saved
}

// move is a Move that has been parsed.
type move struct {
	Move
	windows Windows // with no field left at zero
	steps   command
	wait    int // the ticks for which it is held back, in case a chord follows
}

// NewMoves checks a list of up to 1,000 moves, best first: "236P" goes before "2P", and that before
// "P". buttons[i] is the name of Button(i): a letter, and then any letters, digits and underscores.
// The error has a line for each mistake, which quotes the command and gives the column.
func NewMoves(buttons []string, moves ...Move) (*Moves, error) {
	if err := checkButtons(buttons); err != nil {
		return nil, err
	}
	if len(moves) > maxMoves {
		return nil, fmt.Errorf("input: there are %d moves, and the limit is %d", len(moves), maxMoves)
	}
	m := &Moves{buttons: slices.Clone(buttons)}
	var errs []error
	for i, declared := range moves {
		steps, err := parse(declared.Command, buttons)
		switch {
		case declared.Event == "" || !utf8.ValidString(declared.Event):
			errs = append(errs, fmt.Errorf("input: move %d: command %.200q has no event, or one that is not UTF-8", i+1, declared.Command))
		case err != nil:
			errs = append(errs, fmt.Errorf("input: move %q: %w", declared.Event, err))
		}
		m.list = append(m.list, move{Move: declared, windows: defaultWindows, steps: steps})
	}
	if errs != nil {
		return nil, errors.Join(errs...)
	}
	return m.finish(), nil
}

// MustMoves is NewMoves that panics with the error.
func MustMoves(buttons []string, moves ...Move) *Moves {
	m, err := NewMoves(buttons, moves...)
	if err != nil {
		panic(err)
	}
	return m
}

var buttonName = regexp.MustCompile(`^\pL[\pL\d_]*$`)

func checkButtons(buttons []string) error {
	if len(buttons) > maxButtons {
		return fmt.Errorf("input: there are %d buttons, and a frame has room for %d", len(buttons), maxButtons)
	}
	for i, name := range buttons {
		_, isDirection := directionNamed(name, false)
		switch {
		case !buttonName.MatchString(name):
			return fmt.Errorf("input: button %.40q: a name is a letter, and then any letters, digits and underscores", name)
		case isDirection:
			return fmt.Errorf("input: button %q has the name of a direction; rename it", name)
		case slices.Contains(buttons[:i], name):
			return fmt.Errorf("input: there are two buttons named %q; rename one", name)
		}
	}
	return nil
}

func (m *Moves) clone() *Moves {
	next := *m
	next.list = slices.Clone(m.list)
	return &next
}

// finish works out what follows from the list. It is the last change to m.
func (m *Moves) finish() *Moves {
	m.longestWait = 0
	for i := range m.list {
		m.list[i].wait = m.waitOf(m.list[i].steps.last())
		m.longestWait = max(m.longestWait, m.list[i].wait)
	}
	m.source = m.encode()
	return m
}

// Buttons returns the names of the buttons, in order.
func (m *Moves) Buttons() []string { return slices.Clone(m.buttons) }

// Notation writes a frame as a command would, such as "3P+K" or "5". For a fighter who faces
// left, mirror the frame first. Buttons that have no name are left out.
func (m *Moves) Notation(f Frame) string {
	var held []string
	for i, name := range m.buttons {
		if f.Has(Button(i)) {
			held = append(held, name)
		}
	}
	return fmt.Sprint(1+slices.Index(numpad[:], f.cancelled()&directions), strings.Join(held, "+"))
}
