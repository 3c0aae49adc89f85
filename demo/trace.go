package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/stance/stance/component"
)

// trace writes a line for each transition, once no rollback can undo it.
type trace struct {
	out     *bufio.Writer
	pending []traceLine // oldest first
}

type traceLine struct {
	tick int
	text string
}

func newTrace(w io.Writer) *trace { return &trace{out: bufio.NewWriter(w)} }

// isArrival picks one notice of a transition, which may enter several states.
func isArrival(n component.Notice) bool { return n.Entered && n.State == n.To }

// add notes a line such as "tick 146 hero#1: Idle -> Hurt (hit {X:6 Y:-3})".
func (t *trace) add(tick int, who string, n component.Notice) {
	why := cmp.Or(n.Event, n.Cause.String())
	if n.Data != nil {
		why += fmt.Sprintf(" %v", n.Data)
	}
	text := fmt.Sprintf("tick %d %s: %s -> %s (%s)\n", tick, who, cmp.Or(n.From.Name(), "(none)"), n.To.Name(), why)
	t.pending = append(t.pending, traceLine{tick, text})
}

// retract drops the lines of a tick and of all later ones.
func (t *trace) retract(tick int) {
	t.pending = slices.DeleteFunc(t.pending, func(l traceLine) bool { return l.tick >= tick })
}

// settle writes the lines of a tick and of all earlier ones.
func (t *trace) settle(tick int) {
	for len(t.pending) > 0 && t.pending[0].tick <= tick {
		_, _ = t.out.WriteString(t.pending[0].text) // Flush reports a failure
		t.pending = t.pending[1:]
	}
}

func (t *trace) finish() error {
	t.settle(math.MaxInt)
	return t.out.Flush()
}
