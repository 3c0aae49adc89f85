package component

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/stance/stance/internal/engine/explain"
	"github.com/stance/stance/internal/engine/machine"
)

// Explanation says why a machine is where it is and what would move it. It prints as a short report.
// Its sentences are for people, and their wording may change.
type Explanation struct {
	Chart    string
	Notes    []string // why the machine as a whole stands still: it is paused, frozen, in no state or gone
	States   []StateStatus
	Edges    []EdgeStatus // those that leave an active state, in the order in which they are tried
	Stack    []*State     // where each Pop would return to, from the bottom
	Waiting  []string     // the queued change and the buffered events
	Props    map[string]any
	LastData any
}

// StateStatus describes an active state in an [Explanation].
type StateStatus struct {
	State *State
	Age   int
	Locks []string
}

// EdgeStatus describes an edge in an [Explanation].
type EdgeStatus struct {
	From, To *State // From is nil for an edge from any state, and To for one that stays
	Label    string // its trigger and conditions, such as "jump if on_floor"
	Waits    string // the event, input or delay that has yet to come, or ""
	// Blocks has a sentence for each thing that would stop the edge if that came now: a false condition with
	// the values that it read, a lock, a guard, a cooldown, an unfinished clip, an edge that is tried first.
	Blocks []string
}

// Explain tells why the machine does not leave its states. It takes no transition and starts no timer.
//
// It calls the conditions, guards and DoneWhen functions that bear on the edges from the active states,
// once for each such edge and with no payload, so side effects of theirs do happen. Requests that they make
// of this machine are dropped, and a panic in one is reported among the edge's Blocks.
// Like any other method, it belongs on the machine's goroutine; it may be called inside a handler.
func (m *Machine) Explain() Explanation {
	inner := (*machine.Machine)(m)
	from := explain.Machine(inner, true)
	x := Explanation{
		Chart: inner.Tables().Name, Notes: from.Notes, Waiting: from.Waiting,
		Props: map[string]any{}, LastData: inner.LastData(),
	}
	for _, s := range from.States {
		x.States = append(x.States, StateStatus{stateOf(s.State), s.Age, s.Locks})
	}
	for _, e := range from.Edges {
		status := EdgeStatus{To: stateOf(e.Edge.Target), Label: e.Edge.Label(), Waits: e.Waits, Blocks: append(e.Blocks, e.Unknown...)}
		if e.Edge.Source.Parent != nil {
			status.From = stateOf(e.Edge.Source)
		}
		x.Edges = append(x.Edges, status)
	}
	for _, s := range from.Stack {
		x.Stack = append(x.Stack, stateOf(s))
	}
	for i, prop := range inner.Tables().Props {
		x.Props[prop.Name] = inner.Prop(&inner.Tables().Props[i]).Any()
	}
	return x
}

// String gives the explanation as lines of text.
func (x Explanation) String() string {
	lines := append([]string{fmt.Sprintf("chart %q", x.Chart)}, x.Notes...)
	for _, s := range x.States {
		line := fmt.Sprintf("in %s, age %d", s.State.Path(), s.Age)
		if len(s.Locks) > 0 {
			line += ", locked by " + strings.Join(s.Locks, ", ")
		}
		lines = append(lines, line)
	}
	for _, s := range slices.Backward(x.Stack) {
		lines = append(lines, fmt.Sprintf("pushed: %v", s))
	}
	lines = append(lines, x.Waiting...)
	for _, name := range slices.Sorted(maps.Keys(x.Props)) {
		lines = append(lines, name+" = "+explain.Describe(x.Props[name]))
	}
	if x.LastData != nil {
		lines = append(lines, "last payload: "+explain.Describe(x.LastData))
	}
	for _, e := range x.Edges {
		lines = append(lines, e.String())
	}
	return strings.Join(lines, "\n  ")
}

// String gives the edge and what stands in its way, on one line.
func (e EdgeStatus) String() string {
	head := "any state"
	if e.From != nil {
		head = e.From.Path()
	}
	if e.To != nil {
		head += " → " + e.To.Path()
	} else {
		head += " stays"
	}
	if e.Label != "" {
		head += " [" + e.Label + "]"
	}
	reasons := e.Blocks
	if e.Waits != "" {
		reasons = append([]string{e.Waits}, reasons...)
	}
	if len(reasons) == 0 {
		return head + ": nothing is in its way"
	}
	return head + ": " + strings.Join(reasons, "; ")
}
