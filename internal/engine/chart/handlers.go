package chart

import (
	"slices"
	"strconv"
	"unsafe"
)

// Self is the machine that one of the game's functions is called for. This package
// only keeps such functions, and never looks inside.
type Self unsafe.Pointer

// Action is a handler that runs inside a transition. It must not keep the pointer.
type Action func(Self, *Transition)

// Callback is a function that is told of an entry or exit after the frame's systems.
// Its type belongs to the package that knows entities.
type Callback interface{ IsCallback() }

// Handlers are the functions of a state, each kind in calling order.
type Handlers struct {
	Enter, Exit                   []Action
	Update, Step                  []func(Self)
	OnEntered, OnExited           []Callback
	OnChildEntered, OnChildExited []Callback
	Event                         []func(m Self, event string, data any)
	Input                         []func(Self, any) bool
	UnhandledInput, Draw          []func(Self, any)
	Pending                       []func(Self, Delay)
	Guards, EnterGuards           []Condition
	DoneWhen                      []func(Self) bool
}

func (h *Handlers) clone() Handlers {
	return Handlers{
		slices.Clone(h.Enter), slices.Clone(h.Exit), slices.Clone(h.Update), slices.Clone(h.Step),
		slices.Clone(h.OnEntered), slices.Clone(h.OnExited), slices.Clone(h.OnChildEntered), slices.Clone(h.OnChildExited),
		slices.Clone(h.Event), slices.Clone(h.Input), slices.Clone(h.UnhandledInput), slices.Clone(h.Draw),
		slices.Clone(h.Pending), slices.Clone(h.Guards), slices.Clone(h.EnterGuards), slices.Clone(h.DoneWhen),
	}
}

// Transition is a change that is tried or taken. Package component documents its fields.
type Transition struct {
	From, To, Requested *State
	Event               string
	Data                any
	Cause               Cause
	Forced              bool
	Redirects           int
}

// Delay is the progress of a delayed edge.
type Delay struct {
	Edge             *Edge
	Total, Remaining int
}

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
	return EnumName(c, "none", "start", "direct", "event", "auto", "queued", "push", "pop",
		"back", "reenter", "stop", "removed", "reload", "debug")
}

// EnumName returns the name of a constant that counts from 0.
func EnumName[E ~uint8](value E, names ...string) string {
	if int(value) < len(names) {
		return names[value]
	}
	return "unknown(" + strconv.Itoa(int(value)) + ")"
}
