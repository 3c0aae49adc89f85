package chart

import (
	"maps"
	"reflect"
	"slices"
	"sort"
	"strings"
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
	// NameHash is a hash of the chart's name, which sets its machines' generators apart from those of others.
	NameHash uint64
	// Width is the number of slots for states, and TimerWidth of those for timers.
	Width, TimerWidth int
	// Cooldowns has one edge for each cooldown, which all the edges of one tag share.
	Cooldowns []*Edge
	// UpdateSlots has the slots of the states with an Update, and TimedSlots of those with timers, in order.
	UpdateSlots, TimedSlots []uint16

	// AlwaysReads has the [Prop.Bit] of each prop that an Always edge reads.
	AlwaysReads uint64
	// RegionsWatch says that an Always edge inside a region is Watched, so any step may open it.
	RegionsWatch bool

	Branches      bool // it has regions
	Guarded       bool // it has guards or timed locks
	HasHistory    bool
	GuardsEntries bool // it has enter guards
	Prioritized   bool // it has edges whose priority is not 0
	Draws         bool // it has weights or random delays
	ChoosesClips  bool // a function names one of its clips
	HearsEvents   bool // it has Event handlers
	HearsFrames   bool // it has Input or Draw handlers

	EventNames, PropNames, TagNames Names
	stateNames                      Names               // ids, paths and names
	named                           []*State            // for each of those; nil where a name is shared
	namesakes                       map[string][]*State // by bare name, in document order
	keys                            keyTable            // of the props and events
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
	return EventTriggerOf(number), number >= 0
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
	number := t.stateNames.Guess(name)
	if number < 0 {
		number = t.stateNames.Find(name)
	}
	if number < 0 {
		return nil, false
	}
	return t.named[number], t.named[number] == nil
}

// Resolve is Find, which then looks from a state outwards. That may be nil.
func (t *Tables) Resolve(name string, from *State) (s *State, shared bool) {
	s, shared = t.Find(name)
	if s == nil {
		s = t.FindNear(name, from)
	}
	return s, shared && s == nil
}

// FindNear resolves a name or the end of a path that Find does not, from a state outwards. The
// innermost of from and its ancestors that holds any such state decides: it must hold just one,
// or have one as the child, or end of a path of children, that the name spells out.
func (t *Tables) FindNear(name string, from *State) *State {
	namesakes := t.namesakes[name[strings.LastIndexByte(name, '/')+1:]]
	for scope := from; scope != nil; scope = scope.Parent {
		var found *State
		count := 0
		first := sort.Search(len(namesakes), func(i int) bool { return namesakes[i].Index >= scope.Index })
		for _, s := range namesakes[first:] {
			if s.Index > scope.last {
				break
			}
			above, ends := strings.CutSuffix(s.path, name)
			above, whole := strings.CutSuffix(above, "/")
			if !ends || !whole {
				continue
			}
			if above == scope.path {
				return s
			}
			found = s
			count++
		}
		if count == 1 {
			return found
		}
		if count > 1 {
			return nil
		}
	}
	return nil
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
