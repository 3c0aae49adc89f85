package component

import (
	"fmt"

	"github.com/stance/stance/internal/engine"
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
	NoReason      = Reason(engine.None)          // it succeeded
	Pending       = Reason(engine.Deferred)      // it is queued or delayed, or was made inside a step
	SameState     = Reason(engine.SameState)     // the target is active already
	TargetMissing = Reason(engine.TargetMissing) // the chart has no such state
	Ambiguous     = Reason(engine.Ambiguous)     // two states have the name, or Take found two edges
	ExitLocked    = Reason(engine.ExitLocked)    // a state that would exit has a lock
	ExitGuard     = Reason(engine.ExitGuard)     // a state that would exit has a false guard
	StackEmpty    = Reason(engine.StackEmpty)    // nothing was pushed
	StackFull     = Reason(engine.StackFull)     // 256 pushes have not been popped
	NoActiveState = Reason(engine.NoActiveState) // there is nothing to re-enter or stop
	NoPrevious    = Reason(engine.NoPrevious)    // there is nothing to go back to
	NoTransition  = Reason(engine.NoTransition)  // no active state takes the event
	UnknownEvent  = Reason(engine.UnknownEvent)  // no edge of the chart has the event
	BadPayload    = Reason(engine.BadPayload)    // the target takes another type
	Gone          = Reason(engine.Gone)          // the entity or chart has gone or is going, or its scene is not loaded
)

// String returns the constant's name.
func (r Reason) String() string { return engine.Reason(r).String() }

// Succeeded reports whether the request was carried out.
func (r Result) Succeeded() bool { return r.Reason == NoReason }

// Pending reports whether the request will be tried later.
func (r Result) Pending() bool { return r.Reason == Pending }

// Blocked reports whether the request was refused.
func (r Result) Blocked() bool { return r.Reason > Pending }

// String returns the result as a sentence.
func (r Result) String() string {
	switch {
	case r.Blocked():
		return fmt.Sprintf("blocked in %s: %s (%s)", r.From, r.obstacle(), r.Reason)
	case r.Pending() && r.Requested != nil:
		return fmt.Sprintf("a change to %s is pending", r.Requested)
	case r.Pending():
		return "the request is pending"
	case r.To == nil && r.Cause == CauseEvent:
		return fmt.Sprintf("stayed in %s on %q", r.From, r.Event)
	case r.Event != "":
		return fmt.Sprintf("changed from %s to %s on %q", r.From, r.To, r.Event)
	}
	return fmt.Sprintf("changed from %s to %s", r.From, r.To)
}

func (r Result) obstacle() string {
	switch r.Reason {
	case SameState:
		return r.Detail + " is active already"
	case TargetMissing:
		return fmt.Sprintf("the chart has no state %q", r.Detail)
	case Ambiguous:
		return fmt.Sprintf("%q names more than one", r.Detail)
	case ExitLocked:
		return fmt.Sprintf("the lock %q holds", r.Detail)
	case ExitGuard:
		return fmt.Sprintf("the exit guard %q says no", r.Detail)
	case StackEmpty:
		return "the stack is empty"
	case StackFull:
		return "the stack is full, and " + r.Detail
	case NoActiveState:
		return "no such state is active"
	case NoPrevious:
		return "there is no previous state"
	case NoTransition:
		if r.Detail != r.Event {
			return fmt.Sprintf("no edge takes %q while %s is false", r.Event, r.Detail)
		}
		return fmt.Sprintf("no edge takes %q", r.Event)
	case UnknownEvent:
		return fmt.Sprintf("the chart has no event %q", r.Detail)
	case Gone:
		return "its entity or scene is gone"
	}
	return r.Detail
}
