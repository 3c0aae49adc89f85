package reference

import "slices"

// States returns the root and all other states and histories, in document order.
func (c *Chart) States() []*State { return c.Root.appendTree(nil) }

func (s *State) appendTree(states []*State) []*State {
	states = append(states, s)
	for _, child := range s.Children {
		states = child.appendTree(states)
	}
	return states
}

// Find returns the state with that id, or nil. The root's id is empty.
func (c *Chart) Find(id string) *State { return c.Root.find(id) }

func (s *State) find(id string) *State {
	if s.ID == id {
		return s
	}
	for _, child := range s.Children {
		if found := child.find(id); found != nil {
			return found
		}
	}
	return nil
}

// AddTagEdge gives each state with the tag a copy of the edge, after those that it has.
func (c *Chart) AddTagEdge(tag string, e *Edge) {
	c.TagEdges = append(c.TagEdges, TagEdge{tag, e})
	for _, s := range c.Root.where(func(s *State) bool { return slices.Contains(s.Tags, tag) }) {
		own := *e
		own.Source, own.CopyOf = s, e
		s.Edges = append(s.Edges, &own)
	}
}

// DeclaredEdges returns the state's edges without those that it has from its tags.
func (s *State) DeclaredEdges() []*Edge {
	return slices.DeleteFunc(slices.Clone(s.Edges), func(e *Edge) bool { return e.CopyOf != nil })
}

// edges returns the chart's edges as they were declared.
func (c *Chart) edges() (edges []*Edge) {
	for _, s := range c.States() {
		edges = append(edges, s.DeclaredEdges()...)
	}
	for _, e := range c.TagEdges {
		edges = append(edges, e.Edge)
	}
	return edges
}

func (c *Chart) hasEvent(event string) bool {
	return slices.ContainsFunc(c.States(), func(s *State) bool { return len(s.edgesFor(byEvent, event)) > 0 })
}

// String returns the state's path, or "(root)" or "(none)".
func (s *State) String() string {
	switch {
	case s == nil:
		return "(none)"
	case s.Parent == nil:
		return "(root)"
	case s.Parent.Parent == nil:
		return s.Name
	}
	return s.Parent.String() + "/" + s.Name
}

// IsHistory reports whether s is a history of either depth.
func (s *State) IsHistory() bool { return s.Kind == History || s.Kind == DeepHistory }

// IsLeaf reports whether s has no children.
func (s *State) IsLeaf() bool { return len(s.Children) == 0 }

// Contains reports whether other is a descendant of s. No state contains itself.
func (s *State) Contains(other *State) bool {
	return other.Parent != nil && (other.Parent == s || s.Contains(other.Parent))
}

// substates returns the children that can be active.
func (s *State) substates() []*State {
	return slices.DeleteFunc(slices.Clone(s.Children), (*State).IsHistory)
}

// start returns where a compound starts, or a history's default.
func (s *State) start() *State {
	if s.StartAt != nil {
		return s.StartAt
	}
	return s.substates()[0]
}

// allEdges returns the declared edges, and then the one that a sequence gives its child.
func (s *State) allEdges() []*Edge {
	if s.Parent == nil || !s.Parent.Sequence || s.IsHistory() || s == s.Parent.lastSubstate() {
		return s.Edges
	}
	if s.onward == nil {
		siblings := s.Parent.substates()
		s.onward = &Edge{Source: s, Target: siblings[slices.Index(siblings, s)+1], AtEnd: true}
	}
	return append(slices.Clone(s.Edges), s.onward)
}

func (s *State) lastSubstate() *State { return s.substates()[len(s.substates())-1] }

func (s *State) edgesFor(t trigger, event string) (edges []*Edge) {
	for _, e := range s.allEdges() {
		if e.trigger() == t && e.On == event {
			edges = append(edges, e)
		}
	}
	return edges
}

// scope is the part of the tree that a move empties and fills again. The zero scope is empty.
type scope struct {
	top     *State
	withTop bool // or else only its descendants
}

func beneath(s *State) scope { return scope{top: s} }

func whole(s *State) scope { return scope{top: s, withTop: true} }

func (sc scope) has(s *State) bool {
	return sc.top != nil && (sc.top.Contains(s) || sc.withTop && s == sc.top)
}

func (sc scope) overlaps(other scope) bool {
	return sc.top != nil && other.top != nil && (sc.top == other.top || sc.has(other.top) || other.has(sc.top))
}
