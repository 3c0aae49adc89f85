package component

import (
	"github.com/stance/stance/internal/engine/machine"
)

// Result is the answer to a request. It describes the request's own step, not what
// followed from it. To is nil unless a state was entered.
type Result struct {
	Transition
	Reason Reason
	Detail string // the guard's or lock's name, the false condition, the misspelt name, and so on
}

// Reason says why a request has not succeeded.
type Reason uint8

// The reasons. All but the first two block a request.
const (
	NoReason      = Reason(machine.None)          // it succeeded
	Pending       = Reason(machine.Pending)       // it is queued or delayed, or was made inside a step
	SameState     = Reason(machine.SameState)     // the target is active already
	TargetMissing = Reason(machine.TargetMissing) // the chart has no such state
	Ambiguous     = Reason(machine.Ambiguous)     // two states have the name, or Take found two edges
	ExitLocked    = Reason(machine.ExitLocked)    // a state that would exit has a lock
	ExitGuard     = Reason(machine.ExitGuard)     // a state that would exit has a false guard
	StackEmpty    = Reason(machine.StackEmpty)    // nothing was pushed
	StackFull     = Reason(machine.StackFull)     // 256 pushes have not been popped
	NoActiveState = Reason(machine.NoActiveState) // there is nothing to re-enter or stop
	NoPrevious    = Reason(machine.NoPrevious)    // there is nothing to go back to
	NoTransition  = Reason(machine.NoTransition)  // no active state takes the event
	UnknownEvent  = Reason(machine.UnknownEvent)  // no edge of the chart has the event
	BadPayload    = Reason(machine.BadPayload)    // the target takes another type
	Gone          = Reason(machine.IsGone)        // the entity or chart has gone or is going, or its scene is not loaded
	EnterGuard    = Reason(machine.EnterGuard)    // a state that would be entered has a false guard
)

// String returns the constant's name.
func (r Reason) String() string { return machine.Reason(r).String() }

// Succeeded reports whether the request was carried out.
func (r Result) Succeeded() bool { return r.Reason == NoReason }

// Pending reports whether the request will be tried later.
func (r Result) Pending() bool { return r.Reason == Pending }

// Blocked reports whether the request was refused.
func (r Result) Blocked() bool { return r.Reason > Pending }

// String returns the result as a sentence.
func (r Result) String() string { return r.engine().String() }
