package engine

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

// String names the state for a message.
func (s *State) String() string {
	switch {
	case s == nil:
		return "(none)"
	case s.parent == nil:
		return "(root)"
	}
	return s.path
}

// Index returns the state's place in [Tables.States].
func (s *State) Index() int { return int(s.index) - 1 }

// Kind returns the sort of state.
func (s *State) Kind() Kind { return s.kind }

// Parent returns the state above, or nil for the root.
func (s *State) Parent() *State { return s.parent }

// Children returns the states beneath s, without histories. The slice must not be changed.
func (s *State) Children() []*State { return s.children }

// Start returns where a compound starts or a history defaults to, or nil.
func (s *State) Start() *State { return s.start }

// Spec returns the state as it was declared.
func (s *State) Spec() *StateSpec { return s.spec }

// Contains reports whether other is a descendant of s.
func (s *State) Contains(other *State) bool { return s.index < other.index && other.index <= s.last }

func (s *State) isLeaf() bool { return len(s.children) == 0 }

// misfit returns the type that s expects if data is a payload of another.
func (s *State) misfit(data any) *Payload {
	if data != nil {
		for i := range s.payloads {
			if !s.payloads[i].Fits(data) {
				return &s.payloads[i]
			}
		}
	}
	return nil
}

// String names the edge for a message.
func (e *Edge) String() string {
	if e.Target == nil {
		return e.Source.String() + " (stays)"
	}
	return e.Source.String() + " → " + e.Target.String()
}

// domainFor returns the innermost state that the edge leaves active on its way to
// the states from first to last, in document order.
func (e *Edge) domainFor(first, last *State) *State {
	d := e.Source
	if e.Reenter && d.parent != nil {
		d = d.parent
	}
	for d.parent != nil && (d.kind == Parallel || !d.Contains(first) || !d.Contains(last)) {
		d = d.parent
	}
	return d
}

// firesOnce reports whether the edge would be taken again and again while its source is done.
func (e *Edge) firesOnce() bool {
	return e.AtEnd && e.Target == nil && e.key <= keyPolled && e.when == nil
}
