package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
)

// Explanation is all that bears on what a machine does next.
type Explanation struct {
	Notes   []string // why the machine as a whole stands still or runs oddly
	States  []StateStatus
	Edges   []EdgeStatus   // those that leave an active state, in the order in which they are tried
	Stack   []*chart.State // from the bottom
	Waiting []string       // the queued change and the buffered events
}

// StateStatus describes an active state.
type StateStatus struct {
	State *chart.State
	Age   int
	Locks []string
}

// EdgeStatus says what stands in an edge's way.
type EdgeStatus struct {
	Edge    *chart.Edge
	Waits   string   // the trigger or delay that has yet to come, or ""
	Blocks  []string // all that would stop it if that came now
	Unknown []string // what was not called, or panicked
}

// pacer is a host that can hold its machines back.
type pacer interface {
	// WorldPace returns the pause and the time scale that the world puts on the host's machines.
	WorldPace() (paused bool, scale float64)
	// IsCovered reports whether another scene lies over theirs.
	IsCovered() bool
}

// Machine describes m and leaves it as it is. With call set it calls the game's conditions,
// guards and DoneWhen functions. Requests that they make of m are dropped.
func Machine(m *machine.Machine, call bool) Explanation {
	if m.Has(machine.Gone) {
		return Explanation{Notes: []string{"gone: its entity was removed, lost the chart or is in another scene"}}
	}
	x := Explanation{Notes: notes(m), Waiting: waiting(m)}
	for i := range m.StackDepth() {
		x.Stack = append(x.Stack, m.Pushed(i))
	}
	var edges []*chart.Edge
	for s := range m.Active().All() {
		if s.Parent != nil {
			x.States = append(x.States, StateStatus{s, m.Age(s), slices.Collect(m.LocksOn(s))})
		}
		edges = append(edges, s.Edges...)
	}
	slices.SortFunc(edges, func(a, b *chart.Edge) int { return cmp.Compare(a.Rank, b.Rank) })
	m.Probe(func(probe machine.Probe) {
		for _, e := range edges {
			if m.IsIn(e.Source) { // A condition may have removed the machine.
				x.Edges = append(x.Edges, explainer{m, probe, call}.edge(e))
			}
		}
	})
	addRivals(m, x.Edges)
	return x
}

func notes(m *machine.Machine) (notes []string) {
	switch {
	case m.Has(machine.Unstarted) && !m.Tables().NoStart:
		notes = append(notes, "not started: it starts at its first tick or request")
	case !m.IsIn(m.Tables().Root):
		notes = append(notes, "in no state: it waits for Start or Change")
	}
	pace := m.Pace()
	if pace.Paused {
		notes = append(notes, "paused: it does not tick until Resume")
	}
	if pace.Frozen > 0 {
		notes = append(notes, "frozen for "+countTicks(pace.Frozen))
	}
	if pace.Extra != 0 {
		notes = append(notes, fmt.Sprintf("its time scale is %.3g", pace.Scale().Float()))
	}
	if world, ok := m.Host().(pacer); ok {
		paused, scale := world.WorldPace()
		if world.IsCovered() {
			notes = append(notes, "its scene is covered: it does not tick until PopScene")
		} else if paused {
			notes = append(notes, "the world is paused")
		} else if scale != 1 {
			notes = append(notes, fmt.Sprintf("the world's time scale is %.3g", scale))
		}
	}
	if m.Has(machine.Despawning) {
		notes = append(notes, "it despawns at the end of the frame")
	}
	return notes
}

func waiting(m *machine.Machine) (lines []string) {
	switch q := m.Queued(); {
	case q.State == nil:
	case q.Tries < 0:
		lines = append(lines, fmt.Sprintf("change to %v is queued", q.State))
	default:
		lines = append(lines, fmt.Sprintf("change to %v is queued for %s", q.State, countTicks(q.Tries)))
	}
	for b := range m.Buffered() {
		var quoted []string
		for event := range b.Names(m.Tables()) {
			quoted = append(quoted, strconv.Quote(event))
		}
		lines = append(lines, fmt.Sprintf("event %s is buffered for %s", strings.Join(quoted, ", or else "), countTicks(b.Tries)))
	}
	return lines
}
