package machine

import (
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/plan"
	"github.com/stance/stance/internal/engine/timers"
	"github.com/stance/stance/internal/locate"
)

// Crowd is what the machines that tick together share: their clocks, how far the present pass
// has come, and working memory. It belongs to one goroutine, and the zero value is ready.
type Crowd struct {
	// cursor is four times the index of the machine that has its tick, plus a stage.
	// Whether any machine has had this tick follows from it, so a tick need write to no machine.
	cursor     uint32
	updating   uint16 // the index of the state whose Update handler is running
	irregular  Flags  // a machine with any of these must be asked whether it ticks
	soon       uint32 // the pausable lane's clock once the pass after this is over
	unusual    Flags  // a machine with any of these has more to do after its Update handlers than to ask its watched edges
	unfinished Flags  // a machine with any of these has work left at the end of its tick
	passEnd    uint32 // the machines at the start of the pass; 0 outside one
	owed       int    // the ticks that a scaled machine has yet to finish
	passes     uint64 // that have begun
	Lanes      [2]timers.Lane

	asking    int       // in a quick poll, the place in the machine's Polls
	postponed []Request // by the conditions of a quick poll
	undecided bool      // one of those has set a prop

	// Followed says that the hosts want to hear of all states that are entered and left.
	Followed bool
	// Delivering says that the game's callbacks are running.
	Delivering bool
	// Telling is the notice that those are being told of, or nil.
	Telling *Notice
	// IsLarge says that the machines no longer stay in a core's cache.
	IsLarge bool
	// ShortWait is the ticks for which a machine that only waits for a timer stays awake.
	ShortWait uint32
	// HasSprites says that the world has any.
	HasSprites bool
	// OnlySprites has, by archetype, its sprites if it has exactly one type of them, and otherwise an empty column.
	OnlySprites locate.Columns
	// Observer may be nil.
	Observer Observer

	innermost, spare *run // the run that is open, and the next to use
	visits           []focus
	visitors         []visitor
	dueTimers        []dueTimer
	looseTimed       []plan.Candidate
	looseUpdates     []plan.Update
}

// The stages of a machine's tick.
const (
	beforeUpdates = iota
	inUpdates
	afterUpdates
	inQuickPoll
	stages
)

// The lanes.
const (
	Pausable = iota
	Unpausable
)

// LaneOf returns the lane of a chart's machines.
func LaneOf(t *chart.Tables) int {
	if t.Unpausable {
		return Unpausable
	}
	return Pausable
}

// InHandler reports whether a pass, a request or any handler is under way.
func (c *Crowd) InHandler() bool {
	return c.innermost != nil || c.passEnd > 0 || c.Delivering || len(c.visitors) > 0
}

// isAt reports whether the machine's tick is at a stage.
func (m *Machine) isAt(stage uint32) bool {
	return m.group.crowd.cursor == stages*m.index+stage && m.flags&Gone == 0
}

// IsBusy reports whether the machine is inside a request or one of its own conditions.
func (m *Machine) IsBusy() bool { return m.flags&running != 0 || m.isAt(inQuickPoll) }

// InHandler reports whether any of the machine's handlers is running.
func (m *Machine) InHandler() bool { return m.IsBusy() || m.isAt(inUpdates) || m.focus() != nil }

// Observer is told what machines do, as they do it. It must make no request, and keep no pointer to a transition.
type Observer interface {
	// Moved is called when a state has been entered or left. The root counts.
	Moved(m *Machine, s *chart.State, entered bool)
	// Took is called for each transition once its step is complete. e is nil for a direct request.
	Took(m *Machine, t *chart.Transition, e *chart.Edge)
	// Refused is called for each request of the game's that is blocked, and with the
	// kind Expiry or Lapse for a buffered event or a queued change that has run out, with the result of its last try.
	// With the kind Reading it tells of a try that is no refusal yet, since another may succeed.
	Refused(m *Machine, kind RequestKind, name string, res Result)
}

func (m *Machine) reportRefusal(kind RequestKind, name string, res *Result) {
	if observer := m.group.crowd.Observer; observer != nil {
		observer.Refused(m, kind, name, *res)
	}
}

// DropScratch lets go of the working memory, whose leftovers keep old tables alive. No handler may be running.
func (c *Crowd) DropScratch() {
	c.spare, c.visitors, c.dueTimers, c.looseUpdates, c.looseTimed = nil, nil, nil, nil, nil
}
