package record

import (
	"cmp"
	"maps"
	"slices"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/engine/world"
)

// Trigger is the kind of thing that a break waits for.
type Trigger uint8

// The triggers, each with what a Break's Name is.
const (
	OnEnter   Trigger = iota // the id of a state
	OnEdge                   // the EdgeName of an edge
	OnEvent                  // an event, which is sent and then taken, is blocked or runs out
	OnBlocked                // the Text of a request, or "" for any
)

// Break is something at which to hold the game. It goes by name, so that it outlasts a reload.
type Break struct {
	On   Trigger
	Name string
}

// Whose says which machines set a break off.
type Whose uint8

// The machines of a break.
const (
	Nobody Whose = iota
	Anybody
	Followed
)

// Hit is a break that has been set off.
type Hit struct {
	Break
	Machine *machine.Machine
	Refusal Request // if a request was blocked
}

// EdgeName tells an edge from the others of its chart.
func EdgeName(e *chart.Edge) string {
	if label := e.Label(); label != "" {
		return e.String() + " [" + label + "]"
	}
	return e.String()
}

// Break returns the machines that set a break off.
func (l *Log) Break(b Break) Whose { return l.breaks[b] }

// Breaks returns those that are set, in a steady order.
func (l *Log) Breaks() []Break {
	return slices.SortedFunc(maps.Keys(l.breaks), func(a, b Break) int {
		return cmp.Or(cmp.Compare(a.On, b.On), cmp.Compare(a.Name, b.Name))
	})
}

// EdgeBreak returns the break on an edge, whether or not it is set.
func (l *Log) EdgeBreak(e *chart.Edge) Break {
	if l.edgeNames[e] == "" {
		l.edgeNames[e] = EdgeName(e)
	}
	return Break{OnEdge, l.edgeNames[e]}
}

// SetBreak sets a break or, with Nobody, removes it.
func (r *Recorder) SetBreak(chart *world.Chart, b Break, whose Whose) {
	breaks := r.Log(chart).breaks
	r.breaks -= len(breaks)
	breaks[b] = whose
	if whose == Nobody {
		delete(breaks, b)
	}
	r.breaks += len(breaks)
	r.Watch(r.watching)
}

// check notes a hit if b is set for m, unless an earlier one is still unanswered.
func (r *Recorder) check(l *Log, m *machine.Machine, b Break, refusal Request) {
	whose := l.breaks[b]
	if r.Hit == nil && (whose == Anybody || whose == Followed && m == r.Track.Machine) {
		r.Hit = &Hit{b, m, refusal}
	}
}

func (r *Recorder) checkTransition(l *Log, m *machine.Machine, event string, e *chart.Edge) {
	if e != nil {
		r.check(l, m, l.EdgeBreak(e), Request{})
	}
	r.check(l, m, Break{OnEvent, event}, Request{})
}

func (r *Recorder) checkRefusal(l *Log, f *Refusal) {
	r.check(l, f.Machine, Break{OnBlocked, f.Text()}, f.Request)
	r.check(l, f.Machine, Break{OnBlocked, ""}, f.Request)
	if f.Kind == machine.Send || f.Kind == machine.Take || f.Kind == machine.Buffer || f.Kind == machine.Expiry {
		r.check(l, f.Machine, Break{OnEvent, f.Name}, f.Request)
	}
}
