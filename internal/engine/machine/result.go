package machine

import (
	"fmt"
	"strings"

	"github.com/stance/stance/internal/engine/chart"
)

// Reason says why a request did not succeed.
type Reason uint8

// The reasons, documented in package component.
const (
	None Reason = iota
	Pending
	SameState
	TargetMissing
	Ambiguous
	ExitLocked
	ExitGuard
	StackEmpty
	StackFull
	NoActiveState
	NoPrevious
	NoTransition
	UnknownEvent
	BadPayload
	IsGone
	EnterGuard
)

// String names the reason.
func (r Reason) String() string {
	return chart.EnumName(r, "NoReason", "Pending", "SameState", "TargetMissing", "Ambiguous", "ExitLocked", "ExitGuard",
		"StackEmpty", "StackFull", "NoActiveState", "NoPrevious", "NoTransition", "UnknownEvent", "BadPayload", "Gone", "EnterGuard")
}

// Blocks reports whether the reason is a refusal.
func (r Reason) Blocks() bool { return r > Pending }

// Result is the answer to a request.
type Result struct {
	chart.Transition
	Reason Reason
	Detail string
}

func (r *Result) refuse(reason Reason, detail string) {
	r.To, r.Reason, r.Detail = nil, reason, detail
}

func (r *Result) foundNoEdge() bool { return r.Reason == NoTransition && r.Detail == r.Event }

// refuseMove names the move that an obstacle has stopped.
func (r *Result) refuseMove(t *chart.Transition, reason Reason, detail string) {
	r.From, r.Requested = t.From, t.Requested
	r.refuse(reason, detail)
}

// String returns the result as a sentence.
func (r *Result) String() string {
	switch {
	case r.Reason.Blocks():
		return fmt.Sprintf("blocked in %s: %s (%s)", r.From, r.Obstacle(), r.Reason)
	case r.Reason == Pending && r.Requested != nil:
		return fmt.Sprintf("a change to %s is pending", r.Requested)
	case r.Reason == Pending:
		return "the request is pending"
	case r.To == nil && r.Cause == chart.CauseEvent:
		return fmt.Sprintf("stayed in %s on %q", r.From, r.Event)
	case r.Event != "":
		return fmt.Sprintf("changed from %s to %s on %q", r.From, r.To, r.Event)
	}
	return fmt.Sprintf("changed from %s to %s", r.From, r.To)
}

// Obstacle says in words what has blocked the request.
func (r *Result) Obstacle() string {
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
	case EnterGuard:
		return fmt.Sprintf("the enter guard %q says no", r.Detail)
	case StackEmpty:
		return "the stack is empty"
	case StackFull:
		return "the stack is full, and " + r.Detail
	case NoActiveState:
		return "no such state is active"
	case NoPrevious:
		return "there is no previous state"
	case NoTransition:
		if strings.HasPrefix(r.Detail, "Cooldown(") {
			return fmt.Sprintf("no edge takes %q during its %s", r.Event, r.Detail)
		}
		if r.Detail != r.Event {
			return fmt.Sprintf("no edge takes %q while %s is false", r.Event, r.Detail)
		}
		return fmt.Sprintf("no edge takes %q", r.Event)
	case UnknownEvent:
		return fmt.Sprintf("the chart has no event %q", r.Detail)
	case IsGone:
		return "its entity or scene is gone"
	}
	return r.Detail
}
