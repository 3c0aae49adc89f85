package component

import (
	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/world"
)

// ErrEndlessLoop is in the error of a frame in which a request chained more than 1,000
// steps, or a delivery passed 1,000 rounds or 1,000 changes of one machine.
var ErrEndlessLoop = world.ErrEndlessLoop

// Transition describes a change of state.
type Transition struct {
	// From is the leaf that was active, To the state that is entered, and Requested the
	// one first asked for, before any redirect. Each is nil where there is none.
	From, To, Requested *State
	Event               string
	Data                any // the payload
	Cause               Cause
	Forced              bool
	Redirects           int
}

// Notice tells a callback, after the frame's systems, of a state that was entered or left.
type Notice struct {
	Transition
	State   *State // the state entered or left
	Machine *Machine
	Entity  donburi.Entity // Null for a machine on none
	Entered bool           // false if the state was left
}

// Cause says what set a transition off.
type Cause uint8

// The causes. The zero value is that of no transition.
const (
	CauseStart   = Cause(chart.CauseStart)   // the first tick or request, or Start
	CauseDirect  = Cause(chart.CauseDirect)  // Change
	CauseEvent   = Cause(chart.CauseEvent)   // Send, Take, Advance or Buffer, also after a delay
	CauseAuto    = Cause(chart.CauseAuto)    // When, Always, AtEnd, or After alone
	CauseQueued  = Cause(chart.CauseQueued)  // Queue
	CausePush    = Cause(chart.CausePush)    // Push
	CausePop     = Cause(chart.CausePop)     // Pop
	CauseBack    = Cause(chart.CauseBack)    // Back
	CauseReenter = Cause(chart.CauseReenter) // Reenter
	CauseStop    = Cause(chart.CauseStop)    // Stop
	CauseRemoved = Cause(chart.CauseRemoved) // the entity, the chart or the scene went
	CauseReload  = Cause(chart.CauseReload)  // a reload took a state away or added one
	CauseDebug   = Cause(chart.CauseDebug)   // a jump in Lens
)

// String returns the cause as a word, such as "event".
func (c Cause) String() string { return chart.Cause(c).String() }
