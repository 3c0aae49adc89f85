package chart

import (
	"cmp"
	"sort"
)

// State is a compiled state.
//
// States that can be active together have different slots, and the slots of a
// state's descendants follow its own. A machine's active states are therefore an
// array in document order, as long as the chart is wide.
type State struct {
	Index, last uint16 // its place in [Tables.ByIndex], and that of its last descendant
	Slot, End   uint16 // its slot, and the one after those of its descendants
	Kind        Kind
	Needs       Needs // what a machine must do each tick while in it

	Final    bool // it is marked End
	HasFinal bool // one of its children is
	Followed bool // it has callbacks or owns components
	Recorded bool // a history or a redirect may need to know that a step has left it
	Asked    bool // an Always edge asks whether it is active
	Sequence bool // its children follow one another

	Awaited     bool // an AtEnd edge waits for it to be done: its own, or that of the parallel or sequence which it ends
	TakesPlayed bool // it is Awaited, and with no clip of its own it waits for one that the game plays

	Parent    *State
	Start     *State   // where a compound starts or a history defaults to
	Children  []*State // without histories
	Histories []*State
	Timed     []*Edge // its edges that have a timer, in declared order
	Edges     []*Edge // by trigger, and then in the order in which they are tried

	Handlers
	Payloads []Payload
	Owns     []Component
	Clips    []Clip
	Tags     []string
	Meta     map[string]any // its own
	LockFor  uint32
	LockName string
	Spec     *StateSpec

	triggers, inherited triggerSet // of its own edges; of those and its ancestors'
	byTrigger           [][]*Edge  // Edges, for the first directTriggers
	name, id, path      string
}

// Needs is a set of things that a machine must do in each tick.
type Needs uint8

// The needs. An edge is watched if it can open with no change of a prop or a state,
// so that it must be asked each time.
const (
	HasAlways Needs = 1 << iota
	HasPolled       // that are not watched
	WatchesAlways
	WatchesPolled
	Updates
	FollowsDelays // it has Pending handlers, or edges with HeldFor

	// EveryTick are the needs that keep a machine awake.
	EveryTick = WatchesAlways | WatchesPolled | Updates | FollowsDelays
	// AllNeeds is the set of them all.
	AllNeeds = HasAlways | HasPolled | EveryTick
)

// Name returns the state's own name, or "" for nil and for the root.
func (s *State) Name() string {
	if s == nil {
		return ""
	}
	return s.name
}

// ID returns the state's stable id, or "" for nil and for the root.
func (s *State) ID() string {
	if s == nil {
		return ""
	}
	return s.id
}

// Path returns the names from the root down, or "" for nil and for the root.
func (s *State) Path() string {
	if s == nil {
		return ""
	}
	return s.path
}

// Place returns the state's place in [Tables.States].
func (s *State) Place() int { return int(s.Index) - 1 }

// Number returns the state's index, or 0 for nil.
func (s *State) Number() uint16 {
	if s == nil {
		return 0
	}
	return s.Index
}

// String names the state for a message.
func (s *State) String() string {
	switch {
	case s == nil:
		return "(none)"
	case s.Parent == nil:
		return "(root)"
	}
	return s.path
}

// Brief names a state in a sentence about an edge, whose own ends give the path.
func (s *State) Brief() string { return cmp.Or(s.name, "the root") }

// Contains reports whether other is a descendant of s.
func (s *State) Contains(other *State) bool { return s.Index < other.Index && other.Index <= s.last }

func (s *State) isInRegion() bool {
	return s.Parent != nil && (s.Parent.Kind == Parallel || s.Parent.isInRegion())
}

// IsLeaf reports whether s has no children.
func (s *State) IsLeaf() bool { return len(s.Children) == 0 }

// LastChild returns the child in which a sequence ends.
func (s *State) LastChild() *State { return s.Children[len(s.Children)-1] }

// MetaOf returns the value of a key on s, which may be nil, or else on its nearest ancestor that has it.
func (s *State) MetaOf(key string) any {
	for ; s != nil; s = s.Parent {
		if value, has := s.Meta[key]; has {
			return value
		}
	}
	return nil
}

// Callbacks returns the state's OnEntered or its OnExited.
func (s *State) Callbacks(entered bool) []Callback {
	if entered {
		return s.OnEntered
	}
	return s.OnExited
}

// Misfit returns the type that s expects if data is a payload of another.
func (s *State) Misfit(data any) *Payload {
	if data != nil {
		for i := range s.Payloads {
			if !s.Payloads[i].Fits(data) {
				return &s.Payloads[i]
			}
		}
	}
	return nil
}

// triggerSet may seem to hold triggers that it does not, but never the other way round.
type triggerSet uint64

func (t Trigger) bit() triggerSet { return 1 << (t & 63) }

// MayReach reports whether s or an ancestor may have an edge with the trigger. A false is sure.
func (s *State) MayReach(t Trigger) bool { return s.inherited&t.bit() != 0 }

// directTriggers bounds each state's table of edges by trigger. The rest are searched for.
const directTriggers = 24

// EdgesFor returns the state's own edges that have the trigger, in the order in which they are tried.
func (s *State) EdgesFor(t Trigger) []*Edge {
	switch {
	case s.triggers&t.bit() == 0:
		return nil
	case int(t) < len(s.byTrigger):
		return s.byTrigger[t]
	}
	return s.searchEdges(t)
}

func (s *State) searchEdges(t Trigger) []*Edge {
	first := func(t Trigger) int {
		return sort.Search(len(s.Edges), func(i int) bool { return s.Edges[i].Trigger >= t })
	}
	return s.Edges[first(t):first(t+1)]
}
