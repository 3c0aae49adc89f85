package chartdoc

import (
	"cmp"
	"iter"
	"slices"
)

// Descendants yields each state below s with its parent, in the file's order.
func (s *State) Descendants() iter.Seq2[*State, *State] {
	return func(yield func(state, parent *State) bool) { s.walk(yield) }
}

func (s *State) walk(yield func(state, parent *State) bool) bool {
	for _, child := range s.States {
		if !yield(child, s) || !child.walk(yield) {
			return false
		}
	}
	return true
}

// IsHistory reports whether s is either kind of history.
func (s *State) IsHistory() bool { return s.Kind == History || s.Kind == DeepHistory }

// Steps returns the children that follow one another, or nil if s is no sequence.
func (s *State) Steps() []*State {
	if !s.Sequence || s.Kind != Plain {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(s.States), (*State).IsHistory)
}

// StartID returns the id of the state that s starts at. A sequence that names none starts at its first step.
func (s *State) StartID() string {
	if s.Start != "" {
		return s.Start
	}
	steps := s.Steps()
	if len(steps) == 0 {
		return ""
	}
	return steps[0].ID
}

// Edges returns every edge: the root's, each state's, and then those from tags.
func (d *Doc) Edges() []*Edge {
	edges := slices.Clone(d.Root.Edges)
	for s := range d.Root.Descendants() {
		edges = append(edges, s.Edges...)
	}
	return append(edges, d.TagEdges...)
}

// Find returns the first state with an id and its parent, or two nils.
func (d *Doc) Find(id string) (state, parent *State) {
	for state, parent := range d.Root.Descendants() {
		if state.ID == id {
			return state, parent
		}
	}
	return nil, nil
}

// OwnPart returns what the document's own file says, which is all of it unless it was joined.
func (d *Doc) OwnPart() *Doc { return cmp.Or(d.Own, d) }

// Clone returns a copy that no edit of d changes. It marshals as d does.
func (d *Doc) Clone() *Doc {
	c := *d
	c.Declared = slices.Clone(d.Declared)
	c.Props = slices.Clone(d.Props)
	c.Root = *d.Root.Clone()
	c.TagEdges = cloneEach(d.TagEdges, (*Edge).Clone)
	c.Overrides = cloneEach(d.Overrides, (*State).Clone)
	return &c
}

// Clone returns a deep copy of s and its descendants, with the same ids.
func (s *State) Clone() *State {
	c := *s
	c.Tags = slices.Clone(s.Tags)
	c.Meta = slices.Clone(s.Meta)
	c.EnterGuards = slices.Clone(s.EnterGuards)
	c.Clips = slices.Clone(s.Clips)
	c.Owns = slices.Clone(s.Owns)
	c.Conditions = slices.Clone(s.Conditions)
	c.ExitGuards = slices.Clone(s.ExitGuards)
	c.DoneWhen = slices.Clone(s.DoneWhen)
	for kind, names := range s.Handlers {
		c.Handlers[kind] = slices.Clone(names)
	}
	c.Edges = cloneEach(s.Edges, (*Edge).Clone)
	c.States = cloneEach(s.States, (*State).Clone)
	return &c
}

// Clone returns a deep copy of e.
func (e *Edge) Clone() *Edge {
	c := *e
	c.Do = slices.Clone(e.Do)
	return &c
}

func cloneEach[T any](items []*T, clone func(*T) *T) []*T {
	copies := slices.Clone(items)
	for i, item := range items {
		copies[i] = clone(item)
	}
	return copies
}

// Equal reports whether two documents say the same, lines and formatting aside.
func (d *Doc) Equal(other *Doc) bool {
	return d.node().equal(other.node())
}
