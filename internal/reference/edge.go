package reference

import "slices"

// moveAlong returns the move of an edge that is taken from a leaf, for the request that t describes.
func (m *Machine) moveAlong(e *Edge, leaf *State, t Transition) *move {
	mv := &move{edge: e, target: e.Target, Transition: Transition{
		From: leaf, Requested: e.Target, Event: t.Event, Data: t.Data, Cause: t.Cause, Forced: t.Forced || e.Force,
	}}
	if e.Payload != nil && (t.Data == nil || !e.trigger().isRequested()) {
		mv.Data = e.Payload
	}
	if e.Target != nil {
		targets := m.standsFor(e.Target)
		mv.To, mv.scope = targets[0], beneath(e.domain(targets))
	}
	return mv
}

// domain returns the innermost compound that an edge stays inside on its way to the targets.
func (e *Edge) domain(targets []*State) *State {
	for s := e.Source; ; s = s.Parent {
		isLeft := s.Kind == Parallel || s == e.Source && e.Reenter
		missesOne := slices.ContainsFunc(targets, func(target *State) bool { return !s.Contains(target) })
		if s.Parent == nil || !isLeft && !missesOne {
			return s
		}
	}
}

// mayGoUnasked holds back the When, AtEnd and Always edges that would be taken again and again.
func (m *Machine) mayGoUnasked(e *Edge) bool {
	switch {
	case e.When != nil && m.age(e.Source) == 0:
		return false
	case e.Target == nil || e.Target == e.Source || e.Reenter || !m.isAt(e.Target):
		return true
	}
	return e.When == nil && !e.Source.Contains(e.Target)
}

// endsOnce reports whether the edge is taken only once each time that its source becomes done.
func (e *Edge) endsOnce() bool {
	return e.AtEnd && e.Target == nil && e.When == nil && !e.trigger().isRequested()
}

// holds calls a condition or a guard of s, for a move that is being tried.
func (m *Machine) holds(c Condition, s *State, mv *move) (result bool) {
	m.run.trying = mv.Transition
	m.as(s, func() { result = c.Holds(m) })
	return result
}

func (m *Machine) allHold(conditions []Condition, mv *move) bool {
	return !slices.ContainsFunc(conditions, func(c Condition) bool { return !m.holds(c, mv.edge.Source, mv) })
}

// isDone reports whether an active state has finished its work.
func (m *Machine) isDone(s *State) (done bool) {
	switch {
	case s.DoneWhen != nil:
		m.as(s, func() { done = s.DoneWhen(m) })
		return done
	case s.Sequence:
		return m.isActive(s.lastSubstate()) && m.isDone(s.lastSubstate())
	case s.Kind == Parallel:
		return !slices.ContainsFunc(s.substates(), func(region *State) bool { return !region.End && !m.isDone(region) })
	case slices.ContainsFunc(s.Children, func(child *State) bool { return child.End }):
		return m.activeChild(s) != nil && m.activeChild(s).End
	}
	return true
}
