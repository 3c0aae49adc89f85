package engine

import (
	"errors"
	"strconv"
	"unsafe"

	"github.com/yohamta/donburi"
)

// ErrEndlessLoop is wrapped by the error of a request or delivery that was cut off.
var ErrEndlessLoop = errors.New("endless loop")

// Cause says what set a transition off.
type Cause uint8

// The causes, documented in package component.
const (
	CauseNone Cause = iota
	CauseStart
	CauseDirect
	CauseEvent
	CauseAuto
	CauseQueued
	CausePush
	CausePop
	CauseBack
	CauseReenter
	CauseStop
	CauseRemoved
	CauseReload
	CauseDebug
)

// String names the cause. Saves hold these names.
func (c Cause) String() string {
	return enumName(uint8(c), "none", "start", "direct", "event", "auto", "queued", "push", "pop",
		"back", "reenter", "stop", "removed", "reload", "debug")
}

// Reason says why a request did not succeed.
type Reason uint8

// The reasons, documented in package component.
const (
	None Reason = iota
	Deferred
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
	Gone
)

// String names the reason.
func (r Reason) String() string {
	return enumName(uint8(r), "NoReason", "Pending", "SameState", "TargetMissing", "Ambiguous", "ExitLocked", "ExitGuard",
		"StackEmpty", "StackFull", "NoActiveState", "NoPrevious", "NoTransition", "UnknownEvent", "BadPayload", "Gone")
}

// String names the scope.
func (s Scope) String() string { return enumName(uint8(s), "Local", "Scene", "Global") }

func enumName(value uint8, names ...string) string {
	if int(value) < len(names) {
		return names[value]
	}
	return "unknown(" + strconv.Itoa(int(value)) + ")"
}

// Transition is a change that is tried or taken.
type Transition struct {
	From, To, Requested *State
	Event               string
	Data                any
	Cause               Cause
	Forced              bool
	Redirects           int
}

// Result is the answer to a request.
type Result struct {
	Transition
	Reason Reason
	Detail string
}

func (r *Result) refuse(reason Reason, detail string) {
	r.To, r.Reason, r.Detail = nil, reason, detail
}

// Notice tells of a state that was entered or left.
type Notice struct {
	Transition
	State   *State
	Machine *Machine
	Entity  donburi.Entity
	Entered bool
}

// Listener hears a notice. It must not keep the pointer.
type Listener func(*donburi.Entry, *Notice)

// Delay is the progress of a delayed edge.
type Delay struct {
	Edge             *Edge
	Total, Remaining int
}

// ListenerOf adapts a callback that takes the public Notice, whose layout is that of this one.
func ListenerOf[N any](f func(*donburi.Entry, N)) Listener {
	return func(entry *donburi.Entry, n *Notice) { f(entry, *(*N)(unsafe.Pointer(n))) }
}
