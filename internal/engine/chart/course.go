package chart

// Course is what a transition does: it empties a range of slots, and fills them again
// on its way to a target. The zero value does nothing.
type Course struct {
	Target   *State // nil if it enters nothing
	Parent   *State // the active state under which it enters; nil for the root itself
	From, To uint16 // the slots
}

// within returns the course that replaces the children of parent.
func within(parent, target *State) Course {
	return Course{Target: target, Parent: parent, From: parent.Slot + 1, To: parent.End}
}

// Reentry returns the course that exits s, if it is active, and enters it.
func Reentry(s *State) Course { return Course{Target: s, Parent: s.Parent, From: s.Slot, To: s.End} }

// Stopping returns the course that exits all states.
func (t *Tables) Stopping() Course { return Course{To: t.Root.End} }

// Changes reports whether the course exits or enters anything.
func (c *Course) Changes() bool { return c.Target != nil || c.From != c.To }

// Overlaps reports whether two courses exit some of the same states, and so conflict.
func (c *Course) Overlaps(other *Course) bool { return c.From < other.To && other.From < c.To }

// Covers reports whether the course empties the slot of s.
func (c *Course) Covers(s *State) bool { return c.From <= s.Slot && s.Slot < c.To }

// CourseAfter returns the edge's course. Only for a history as its target does that depend on the past.
func (e *Edge) CourseAfter(past Past) Course {
	if !e.ToHistory() {
		return e.course
	}
	return e.courseTo(Span(e.Target, past))
}

// courseTo leaves active the innermost state that is not a parallel and has the source
// and all the states from first to last.
func (e *Edge) courseTo(first, last *State) Course {
	domain := e.Source
	if e.Reenter && domain.Parent != nil {
		domain = domain.Parent
	}
	for domain.Parent != nil && (domain.Kind == Parallel || !domain.Contains(first) || !domain.Contains(last)) {
		domain = domain.Parent
	}
	return within(domain, e.Target)
}

// Route returns the course that makes target active and exits as little as it can.
// leaving, which may be nil, counts as exited already.
func (a Active) Route(target, leaving *State) Course {
	top := target
	for top.Parent != nil && (!a.Has(top.Parent) || top.Parent == leaving) {
		top = top.Parent
	}
	if parent := top.Parent; parent != nil && (parent.Kind != Parallel || top.Kind.IsHistory()) {
		return within(parent, target)
	}
	return Course{Target: target, Parent: top.Parent, From: top.Slot, To: top.End}
}

// AppendExits appends the states that a course exits, in the order of their exits: the last first.
func (a Active) AppendExits(exits []*State, c *Course) []*State {
	for slot := c.To; slot > c.From; slot-- {
		if s := a.In(slot - 1); s != nil {
			exits = append(exits, s)
		}
	}
	return exits
}
