package draft

import (
	"errors"
	"fmt"
	"slices"

	"github.com/stance/stance/internal/chartdoc"
)

// EdgeRef names an edge by its place.
type EdgeRef struct {
	Source string // a state's id, or Root for an edge from any state
	Tagged bool   // it is among the edges from tags instead
	Index  int
}

// Edge returns the edge at ref, or nil.
func (t *Tree) Edge(ref EdgeRef) *chartdoc.Edge {
	if list := t.list(ref); list != nil && ref.Index >= 0 && ref.Index < len(*list) {
		return (*list)[ref.Index]
	}
	return nil
}

func (t *Tree) list(ref EdgeRef) *[]*chartdoc.Edge {
	if ref.Tagged {
		return &t.Doc.TagEdges
	}
	if s := t.states[ref.Source]; s != nil {
		return &s.Edges
	}
	return nil
}

// Out returns the edges that a state declares, in the order that they are tried.
func (t *Tree) Out(id string) []EdgeRef { return t.refs(EdgeRef{Source: id}) }

// FromTags returns the edges that start from tags.
func (t *Tree) FromTags() []EdgeRef { return t.refs(EdgeRef{Tagged: true}) }

func (t *Tree) refs(ref EdgeRef) (refs []EdgeRef) {
	for ; t.Edge(ref) != nil; ref.Index++ {
		refs = append(refs, ref)
	}
	return refs
}

// Refs returns all edges: the root's, each state's, and then those from tags.
func (t *Tree) Refs() []EdgeRef {
	refs := t.Out(Root)
	for s := range t.Doc.Root.Descendants() {
		if t.states[s.ID] == s {
			refs = append(refs, t.Out(s.ID)...)
		}
	}
	return append(refs, t.FromTags()...)
}

// In returns the edges that lead to a state, apart from its own loops.
func (t *Tree) In(id string) []EdgeRef {
	return slices.DeleteFunc(t.Refs(), func(ref EdgeRef) bool { return t.Edge(ref).To != id || ref.Source == id })
}

// Connect returns a command that adds an edge to t's document, and the place it will have. The edge is from a
// tag if one is given, and stays if to is "". Beside another edge the same way, it gets a free name.
func Connect(t *Tree, from, tag, to string) (Command, EdgeRef) {
	ref := EdgeRef{Source: from}
	if tag != "" {
		ref = EdgeRef{Tagged: true}
	}
	ref.Index = len(t.refs(ref))
	return withState(ref.Source, func(t *Tree, source *chartdoc.State) error {
		if !t.canAim(to) {
			return fmt.Errorf("the chart has no state %q", to)
		}
		if err := canStartEdge(source, from); err != nil {
			return err
		}
		list, e := t.list(ref), &chartdoc.Edge{Tag: tag, To: to}
		if others := beside(*list, e); len(others) > 0 {
			e.On = freeName(others)
		}
		*list = append(*list, e)
		return nil
	}), ref
}

// An edgeEdit changes an edge, which is in list.
type edgeEdit func(t *Tree, list *[]*chartdoc.Edge, e *chartdoc.Edge) error

func withEdge(ref EdgeRef, edit edgeEdit) Command { return withEdges([]EdgeRef{ref}, edit) }

// withEdges finds all the edges before it edits any, since an edit may shift their places.
func withEdges(refs []EdgeRef, edit edgeEdit) Command {
	return func(d *chartdoc.Doc) error {
		t, edges := NewTree(d), make([]*chartdoc.Edge, len(refs))
		for i, ref := range refs {
			edges[i] = t.Edge(ref)
		}
		if slices.Contains(edges, nil) {
			return errors.New("that edge is gone")
		}
		for i, e := range edges {
			if err := edit(t, t.list(refs[i]), e); err != nil {
				return err
			}
		}
		return nil
	}
}

// RenameEdge sets an edge's event. It refuses a name that another edge the same way has.
func RenameEdge(ref EdgeRef, name string) Command {
	return withEdge(ref, func(_ *Tree, list *[]*chartdoc.Edge, e *chartdoc.Edge) error {
		was := e.On
		e.On = name
		switch {
		case name == was || !clashes(*list, e):
			return nil
		case name == "":
			return errors.New("another edge between these states has no name; give this one a name or another trigger")
		}
		return fmt.Errorf("another edge between these states is named %q", name)
	})
}

// Retarget aims an edge at another state, or with "" makes it stay. If an edge there has its name it refuses, but
// gives a free one in place of the empty name.
func Retarget(ref EdgeRef, to string) Command {
	return withEdge(ref, func(t *Tree, list *[]*chartdoc.Edge, e *chartdoc.Edge) error {
		if !t.canAim(to) {
			return fmt.Errorf("the chart has no state %q", to)
		}
		if to == e.To {
			return nil
		}
		e.To = to
		return settleName(*list, e)
	})
}

// MoveSource returns a command that makes an edge of t's document start at another state, and the place that it
// will have, after that state's own. It treats the edge's name as Retarget does.
func MoveSource(t *Tree, ref EdgeRef, from string) (Command, EdgeRef) {
	moved := EdgeRef{Source: from, Index: len(t.Out(from))}
	return withEdge(ref, func(t *Tree, list *[]*chartdoc.Edge, e *chartdoc.Edge) error {
		source := t.states[from]
		if err := canStartEdge(source, from); err != nil {
			return err
		}
		*list = slices.Delete(*list, ref.Index, ref.Index+1)
		e.Tag, source.Edges = "", append(source.Edges, e)
		return settleName(source.Edges, e)
	}), moved
}

func canStartEdge(source *chartdoc.State, id string) error {
	switch {
	case source == nil:
		return fmt.Errorf("the chart has no state %q", id)
	case source.IsHistory():
		return fmt.Errorf("%s is a history, which is never active; start the edge at its parent", source.Name)
	}
	return nil
}

// ChangeEdge is ChangeEdges for one.
func ChangeEdge(ref EdgeRef, change func(*chartdoc.Edge) error) Command {
	return ChangeEdges([]EdgeRef{ref}, change)
}

// ChangeEdges edits the rest of some edges. A name that Connect gave one makes way for a trigger of another kind.
func ChangeEdges(refs []EdgeRef, change func(*chartdoc.Edge) error) Command {
	return withEdges(refs, func(_ *Tree, _ *[]*chartdoc.Edge, e *chartdoc.Edge) error {
		err := change(e)
		if (e.When != "" || e.Always || e.Accepts != "") && e.On != edgeStem && stem(e.On) == edgeStem {
			e.On = ""
		}
		return err
	})
}

// DeleteEdges removes edges.
func DeleteEdges(refs ...EdgeRef) Command {
	return withEdges(refs, func(_ *Tree, list *[]*chartdoc.Edge, e *chartdoc.Edge) error {
		*list = slices.DeleteFunc(*list, func(other *chartdoc.Edge) bool { return other == e })
		return nil
	})
}

// Reorder gives an edge another place among those of its source, or the nearest that there is.
func Reorder(ref EdgeRef, index int) Command {
	return withEdge(ref, func(_ *Tree, list *[]*chartdoc.Edge, e *chartdoc.Edge) error {
		rest := slices.Delete(*list, ref.Index, ref.Index+1)
		*list = slices.Insert(rest, max(0, min(index, len(rest))), e)
		return nil
	})
}
