package chart

import (
	"maps"
	"reflect"
	"slices"
)

// Tables is a compiled chart. It never changes, so goroutines may share it.
type Tables struct {
	Settings
	Spec     *Spec
	Root     *State
	Edges    []*Edge // in declared order, with one for each state of a tag
	Props    []Prop
	Warnings []Problem

	// ByIndex has the states in document order. Index 0 is nil, for no state, and 1 the root.
	ByIndex []*State
	// Funcs has the game's conditions, by the numbers that expressions call them by.
	Funcs []func(Self) bool
	// Owned has each component that any state owns.
	Owned []Component
	// Shape is a hash of the tree of ids.
	Shape uint64
	// Width is the number of slots for states, and TimerWidth of those for timers.
	Width, TimerWidth int
	// UpdateSlots has the slots of the states with an Update, and TimedSlots of those with timers, in order.
	UpdateSlots, TimedSlots []uint16

	Branches    bool // it has regions
	Guarded     bool // it has exit guards or timed locks
	HearsEvents bool // it has Event handlers
	HearsFrames bool // it has Input or Draw handlers

	EventNames, PropNames Names
	stateNames            Names    // ids, paths and names
	named                 []*State // for each of those; nil where a name is shared
}

// States returns the root and all other states, in document order. The slice must not be changed.
func (t *Tables) States() []*State { return t.ByIndex[1:] }

// Events returns the events that edges name, in declared order.
func (t *Tables) Events() []string { return slices.Clone(t.EventNames.All()) }

// Triggers returns the number of triggers that the chart's edges can have.
func (t *Tables) Triggers() int { return int(firstEvent) + len(t.EventNames.All()) }

// EventTrigger returns the trigger of an event, if any edge names it.
func (t *Tables) EventTrigger(event string) (Trigger, bool) {
	number := t.EventNames.Find(event)
	return firstEvent + Trigger(number), number >= 0
}

// PropOf returns the prop of that name and kind, or nil.
func (t *Tables) PropOf(name string, kind reflect.Kind) *Prop {
	number := t.PropNames.Find(name)
	if number < 0 || t.Props[number].Initial.Kind != kind {
		return nil
	}
	return &t.Props[number]
}

// Find resolves an id, path or name. If it returns nil, shared tells a name that
// several states have from one that none has.
func (t *Tables) Find(name string) (s *State, shared bool) {
	number := t.stateNames.Find(name)
	if number < 0 {
		return nil, false
	}
	return t.named[number], t.named[number] == nil
}

// ByID returns the state with that id, or nil. The root's id is empty.
func (t *Tables) ByID(id string) *State {
	if id == "" {
		return t.Root
	}
	if s, _ := t.Find(id); s != nil && s.id == id {
		return s
	}
	return nil
}

// StateNames returns all that Find knows, sorted, for suggestions.
func (t *Tables) StateNames() []string { return slices.Sorted(maps.Keys(t.stateNames.numbers)) }
