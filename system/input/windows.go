package input

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// Windows is the timing of moves, in ticks, up to 3,600 each. A field that is zero changes nothing.
type Windows struct {
	// Step is how far apart two steps of a command may be. The default is 12.
	Step int `json:"step"`
	// Chord is how far apart the buttons of a chord may be, or [SameTick]. The default is 2.
	Chord int `json:"chord"`
	// Charge is how long a charge takes. The default is 45.
	Charge int `json:"charge"`
	// Buffer is in how many of its machine's ticks a match is offered. Those that a freeze
	// skips do not count. The default is 6.
	Buffer int `json:"buffer"`
}

// SameTick is the Chord window that lets no tick pass between the buttons.
const SameTick = -1

const maxWindow = 3600

var defaultWindows = Windows{Step: 12, Chord: 2, Charge: 45, Buffer: 6}

// WithWindows returns a copy of the moves in which those of some events, or all if none is
// named, have other windows. It returns an error for a window that is out of range, or an
// event that no move has.
func (m *Moves) WithWindows(w Windows, events ...string) (*Moves, error) {
	if err := w.check(); err != nil {
		return nil, err
	}
	for _, event := range events {
		if !slices.ContainsFunc(m.list, func(mv move) bool { return mv.Event == event }) {
			return nil, fmt.Errorf("input: WithWindows: no move has the event %q", event)
		}
	}
	next := m.clone()
	for i, mv := range next.list {
		if len(events) == 0 || slices.Contains(events, mv.Event) {
			next.list[i].windows = w.over(mv.windows)
		}
	}
	return next.finish(), nil
}

func (w Windows) over(old Windows) Windows {
	return Windows{cmp.Or(w.Step, old.Step), cmp.Or(w.Chord, old.Chord), cmp.Or(w.Charge, old.Charge), cmp.Or(w.Buffer, old.Buffer)}
}

func (w Windows) check() error {
	within := func(name string, ticks, least int) error {
		if ticks < least || ticks > maxWindow {
			return fmt.Errorf("input: the %s window is %d ticks, not between 1 and %d", name, ticks, maxWindow)
		}
		return nil
	}
	return errors.Join(within("Step", w.Step, 0), within("Chord", w.Chord, SameTick), within("Charge", w.Charge, 0), within("Buffer", w.Buffer, 0))
}

func (w Windows) chordTicks() int { return max(w.Chord, 0) }

// WaitForChords returns a copy of the moves in which a press that may be the start of a chord is
// held back for the chord's window. P and then K is then "P+K" alone, at the price of that much
// lag for "P". By default "P" is offered at once, and the chord may cancel it if the chart has an edge.
func (m *Moves) WaitForChords() *Moves {
	next := m.clone()
	next.waitForChords = true
	return next.finish()
}

// waitOf returns for how long a move's last step may still turn out to be part of a larger chord.
func (m *Moves) waitOf(last step) (ticks int) {
	if !m.waitForChords {
		return 0
	}
	for _, other := range m.list {
		if other.steps.last().outgrows(last) {
			ticks = max(ticks, other.windows.chordTicks())
		}
	}
	return ticks
}

// outgrows reports whether s is a chord that has all the buttons of another step, and more.
func (s step) outgrows(other step) bool {
	return s.ofButtons() && s.kind == other.kind && s.bits != other.bits && s.bits.Has(other.bits)
}
