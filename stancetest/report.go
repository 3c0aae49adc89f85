package stancetest

import (
	"fmt"
	"strings"

	"github.com/stance/stance/internal/engine/chart"
)

// Report is what [Explore] found.
type Report struct {
	// Err is the broken invariant, panic or endless loop, or nil if no sequence failed.
	Err error
	// Steps is the sequence that leads to Err, such as "hit", "12 ticks", "hit".
	Steps []string
	// MachineSeed is what the machine was seeded with for that sequence, unless Setup had seeded it.
	// Pass it to Seed to play the sequence again on a chart that has weights or random delays.
	MachineSeed uint64
	// MissedStates are the paths of the states that were never entered, and MissedEdges
	// the edges that were never taken.
	MissedStates, MissedEdges []string
}

// String returns the report as text for a test's log.
func (r Report) String() string {
	text := "no sequence failed"
	if r.Err != nil {
		text = fmt.Sprintf("failed after %q: %v", r.Steps, r.Err)
	}
	if r.MissedStates != nil {
		text += "\nstates never entered: " + strings.Join(r.MissedStates, ", ")
	}
	if r.MissedEdges != nil {
		text += "\nedges never taken: " + strings.Join(r.MissedEdges, ", ")
	}
	return text
}

func (x *explorer) describe(steps []step) (lines []string) {
	ticks := 0
	for i, s := range steps {
		if s != tick {
			lines = append(lines, x.names[s])
			continue
		}
		ticks++
		if i+1 < len(steps) && steps[i+1] == tick {
			continue
		}
		line := "1 tick"
		if ticks > 1 {
			line = fmt.Sprintf("%d ticks", ticks)
		}
		lines, ticks = append(lines, line), 0
	}
	return lines
}

func (x *explorer) missed() (states, edges []string) {
	for _, s := range x.tables.States()[1:] {
		if !x.states[s.ID()] && !s.Kind.IsHistory() {
			states = append(states, s.Path())
		}
	}
	listed := map[*chart.EdgeSpec]bool{} // an edge from a tag counts once
	for _, e := range x.tables.Edges {
		if x.edges[e.Spec] || listed[e.Spec] {
			continue
		}
		name := e.String()
		listed[e.Spec] = true
		if e.Event != "" {
			name += fmt.Sprintf(" on %q", e.Event)
		}
		edges = append(edges, name)
	}
	return states, edges
}
