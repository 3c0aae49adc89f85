package component

import (
	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/engine"
)

// ErrEndlessLoop is in the error of a frame in which a request chained more than 1,000
// steps, or a delivery passed 1,000 rounds or 1,000 changes of one machine.
var ErrEndlessLoop = engine.ErrEndlessLoop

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
	CauseStart   = Cause(engine.CauseStart)   // the first tick or request, or Start
	CauseDirect  = Cause(engine.CauseDirect)  // Change
	CauseEvent   = Cause(engine.CauseEvent)   // Send, Take, Advance or Buffer, also after a delay
	CauseAuto    = Cause(engine.CauseAuto)    // When, Always, AtEnd, or After alone
	CauseQueued  = Cause(engine.CauseQueued)  // Queue
	CausePush    = Cause(engine.CausePush)    // Push
	CausePop     = Cause(engine.CausePop)     // Pop
	CauseBack    = Cause(engine.CauseBack)    // Back
	CauseReenter = Cause(engine.CauseReenter) // Reenter
	CauseStop    = Cause(engine.CauseStop)    // Stop
	CauseRemoved = Cause(engine.CauseRemoved) // the entity, the chart or the scene went
	CauseReload  = Cause(engine.CauseReload)  // a reload took a state away or added one
	CauseDebug   = Cause(engine.CauseDebug)   // a jump in Lens
)

// String returns the cause as a word, such as "event".
func (c Cause) String() string { return engine.Cause(c).String() }
