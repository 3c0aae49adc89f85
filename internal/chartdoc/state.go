package chartdoc

import (
	"slices"
	"strconv"
)

func (d *Doc) node() *node {
	n := d.Root.Cleared.node(d.fields())
	n.tall = true
	n.child("version").text = strconv.Itoa(versionFor(n))
	return n
}

type stateCodec struct{ state **State }

func (c stateCodec) read(r *reader) {
	r.states++
	r.depth++
	defer func() { r.depth-- }()
	switch {
	case r.states > MaxStates:
		r.fail("the chart has more than %d states, which is the limit", MaxStates)
	case r.depth > MaxDepth:
		r.fail("states are nested more than %d deep, which is the limit", MaxDepth)
	default:
		s := new(State)
		fields := s.fields()
		s.Place = r.object(fields)
		if s.Include != "" {
			s.Cleared = clearedIn(fields, s.Place)
		}
		if !s.has("name") {
			s.Name = s.ID
		}
		*c.state = s
	}
}

func (c stateCodec) node() *node {
	s := *c.state
	n := s.node(s.fields())
	if n.child("name") == nil { // A file that left it out would mean the id.
		n.items = slices.Insert(n.items, 1, &node{key: "name", text: `""`})
	}
	return n
}

func (s *State) node(fields []field) *node {
	n := s.Cleared.node(fields)
	n.tall = true
	n.id = n.child("id").text
	return n
}

// overrideCodec is a state that says only what differs from another.
type overrideCodec struct{ state **State }

func (c overrideCodec) read(r *reader) {
	r.overrides++
	if r.overrides > MaxStates {
		r.fail("the chart has more than %d overrides, which is the limit", MaxStates)
		return
	}
	s := new(State)
	fields := s.overrideFields()
	s.Place = r.object(fields)
	s.Cleared = clearedIn(fields, s.Place)
	*c.state = s
}

func (c overrideCodec) node() *node { return (*c.state).node((*c.state).overrideFields()) }
