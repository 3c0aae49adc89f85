package reference

import (
	"slices"
	"strings"

	"github.com/stance/stance/component"
)

// Resolve returns the state that a name means, or nil. near is where it is used, or nil outside handlers.
func (c *Chart) Resolve(name string, near *State) *State {
	if s := c.Find(name); s != nil {
		return s
	}
	if s := first(c.Root.where(func(s *State) bool { return s.String() == name })); s != nil {
		return s
	}
	if namesakes := c.namesakes(name); len(namesakes) == 1 {
		return namesakes[0]
	}
	for scope := near; scope != nil; scope = scope.Parent {
		found := scope.where(func(s *State) bool { return strings.HasSuffix(s.String(), "/"+name) })
		own := slices.IndexFunc(found, func(s *State) bool { return s.String() == scope.String()+"/"+name })
		switch {
		case own >= 0:
			return found[own]
		case len(found) == 1:
			return found[0]
		case len(found) > 1:
			return nil
		}
	}
	return nil
}

func (c *Chart) namesakes(name string) []*State {
	return c.Root.where(func(s *State) bool { return s.Name == name })
}

// where returns those of s and its descendants that pass a test.
func (s *State) where(passes func(*State) bool) []*State {
	return slices.DeleteFunc(s.appendTree(nil), func(other *State) bool { return !passes(other) })
}

func (m *Machine) named(name string) *State { return m.chart.Resolve(name, m.home) }

// find returns the state that a request names, or refuses res.
func (m *Machine) find(q Request, res *Result) *State {
	s := m.chart.Resolve(q.Name, q.home)
	switch {
	case s != nil:
	case len(m.chart.namesakes(q.Name)) > 1:
		res.refuse(component.Ambiguous, q.Name)
	default:
		res.refuse(component.TargetMissing, q.Name)
	}
	return s
}
