package stancetest

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
)

// Trace is the exits and entries of one machine, as "-Idle" and "+Combat/Attack".
type Trace struct{ lines []string }

// Record traces a machine from now on. Lines are added as the machine changes, not at delivery.
func Record(m *component.Machine) *Trace {
	trace := new(Trace)
	watch(m, func(s *chart.State, entered bool) {
		if entered {
			trace.lines = append(trace.lines, "+"+s.Path())
		} else {
			trace.lines = append(trace.lines, "-"+s.Path())
		}
	}, func(*chart.Edge) {})
	return trace
}

// Lines returns the lines since the last Expect or Clear.
func (tr *Trace) Lines() []string { return slices.Clone(tr.lines) }

// Clear forgets the lines so far.
func (tr *Trace) Clear() { tr.lines = nil }

// Expect fails the test unless the lines are exactly these, and then clears them.
func (tr *Trace) Expect(t testing.TB, want ...string) {
	t.Helper()
	if !slices.Equal(tr.lines, want) {
		t.Errorf("stancetest: the trace is\n\t%q\nand should be\n\t%q", tr.lines, want)
	}
	tr.Clear()
}

// Run calls frame n times, and ends the test at an error. frame is a machine's Tick
// or a plugin's Update.
func Run(t testing.TB, n int, frame func() error) {
	t.Helper()
	for i := range n {
		if err := frame(); err != nil {
			t.Fatalf("stancetest: tick %d of %d: %v", i+1, n, err)
		}
	}
}

// Legal returns an error unless the machine is in no state, or each active compound
// has one active child, each active parallel has all, and no other state is active.
// That always holds outside the machine's own changes; soak tests check it.
func Legal(m *component.Machine) error {
	states := (*machine.Machine)(m).Active()
	for s := range states.All() {
		if parent := s.Parent; parent != nil && !states.Has(parent) {
			return fmt.Errorf("stancetest: %s is active and %s is not", s, parent)
		}
		children, active := s.Children, 0
		for _, child := range children {
			if states.Has(child) {
				active++
			}
		}
		want := min(len(children), 1)
		if s.Kind == chart.Parallel {
			want = len(children)
		}
		if active != want {
			return fmt.Errorf("stancetest: %s has %d active children and should have %d", s, active, want)
		}
	}
	return nil
}
