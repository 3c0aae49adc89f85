package component

import (
	"maps"
	"slices"
	"unsafe"

	"github.com/stance/stance/internal/engine/chart"
)

// State is a state of a built chart. Its methods also work on nil, which is no state.
// A reload makes new ones, so compare ids and not pointers.
type State struct{ inner chart.State }

func (s *State) engine() *chart.State { return (*chart.State)(unsafe.Pointer(s)) }

// Name returns the state's own name; "" for the root.
func (s *State) Name() string { return s.engine().Name() }

// ID returns the name by which saves know the state: its path, unless it was given one.
func (s *State) ID() string { return s.engine().ID() }

// Path returns the names from the root down, as in "Combat/Attack".
func (s *State) Path() string { return s.engine().Path() }

// String returns the path, or "(root)" or "(none)".
func (s *State) String() string { return s.engine().String() }

// Parent returns the state that holds this one, or nil for the root.
func (s *State) Parent() *State {
	if s == nil {
		return nil
	}
	return stateOf(s.inner.Parent)
}

// Children returns the states that this one holds, in declared order, without histories.
func (s *State) Children() (children []*State) {
	if s == nil {
		return nil
	}
	for _, child := range s.inner.Children {
		children = append(children, stateOf(child))
	}
	return children
}

// Tags returns the state's own tags.
func (s *State) Tags() []string {
	if s == nil {
		return nil
	}
	return slices.Clone(s.inner.Tags)
}

// Meta returns the value of a key on the state, or else on its nearest ancestor that has it, or nil.
func (s *State) Meta(key string) any { return s.engine().MetaOf(key) }

// MetaKeys returns the keys that the state has or inherits, sorted.
func (s *State) MetaKeys() (keys []string) {
	for ; s != nil; s = s.Parent() {
		keys = slices.AppendSeq(keys, maps.Keys(s.inner.Meta))
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// Edge describes an edge of a built chart.
type Edge struct {
	From, To *State // To is nil for an edge that stays
	Event    string // "" for an edge with another trigger
	Label    string // its trigger and conditions for people, such as "jump if on_floor"
}

// Edges returns the edges that start at the state itself, those of its tags too, in the order in which they are tried.
func (s *State) Edges() (edges []Edge) {
	if s == nil {
		return nil
	}
	byRank := func(a, b *chart.Edge) int { return a.Rank - b.Rank }
	for _, e := range slices.SortedFunc(slices.Values(s.inner.Edges), byRank) {
		edges = append(edges, Edge{s, stateOf(e.Target), e.Event, e.Label()})
	}
	return edges
}
