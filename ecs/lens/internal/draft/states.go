package draft

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/chartjoin"
)

// AddState adds a state that is named by its number.
func AddState(id, parent string, at chartdoc.Position) Command {
	return withState(parent, func(t *Tree, holder *chartdoc.State) error {
		names := map[string]bool{}
		for s := range t.parents {
			names[s.Name] = true
		}
		return adopt(holder, &chartdoc.State{ID: id, Name: numbered("State", len(t.parents)+1, names), At: at})
	})
}

// ChangeStates edits, in each of some states, what nothing else depends on, such as its name, clips or handlers.
func ChangeStates(ids []string, change func(*chartdoc.State) error) Command {
	return func(d *chartdoc.Doc) error {
		t := NewTree(d)
		for _, id := range ids {
			if t.states[id] == nil {
				return fmt.Errorf("the chart has no state %q", id)
			}
			if err := change(t.states[id]); err != nil {
				return err
			}
		}
		return nil
	}
}

// ChangeState is ChangeStates for one.
func ChangeState(id string, change func(*chartdoc.State) error) Command {
	return ChangeStates([]string{id}, change)
}

// Place stores positions by id.
func Place(positions map[string]chartdoc.Position) Command {
	return func(d *chartdoc.Doc) error {
		t := NewTree(d)
		for id, at := range positions {
			if s := t.states[id]; s != nil {
				s.At = at
			}
		}
		return nil
	}
}

// Move puts states into a parent, with their edges and all that they hold.
func Move(ids []string, parent string) Command {
	return withState(parent, func(t *Tree, holder *chartdoc.State) error {
		moving := slices.DeleteFunc(t.Outermost(ids), func(s *chartdoc.State) bool { return t.parents[s] == holder })
		for _, s := range moving {
			if s == holder || t.inside(holder, s) {
				return fmt.Errorf("%s cannot go inside itself", s.Name)
			}
		}
		if len(moving) == 0 {
			return nil
		}
		moved := t.detach(moving)
		if err := adopt(holder, moving...); err != nil {
			return err
		}
		// A state that started at one of them now starts at its new parent, if that is its own child.
		if outer := t.parents[holder]; outer != nil && !outer.IsHistory() && moved[outer.Start] && holder.Start == outer.Start {
			outer.Start = holder.ID
		}
		dropStarts(t.Doc, moved)
		return nil
	})
}

// DeleteStates removes states, all that they hold, and every edge to or from those.
func DeleteStates(ids []string) Command {
	return func(d *chartdoc.Doc) error {
		t := NewTree(d)
		gone := t.detach(t.Outermost(ids))
		t = NewTree(d)
		dangles := func(e *chartdoc.Edge) bool { return gone[e.To] && t.states[e.To] == nil }
		d.Root.Edges, d.TagEdges = slices.DeleteFunc(d.Root.Edges, dangles), slices.DeleteFunc(d.TagEdges, dangles)
		for s := range d.Root.Descendants() {
			s.Edges = slices.DeleteFunc(s.Edges, dangles)
		}
		dropStarts(d, gone)
		return nil
	}
}

// SetKind changes a state's kind, and gives it the start that the new kind needs.
func SetKind(id string, kind chartdoc.Kind) Command {
	return withState(id, func(t *Tree, s *chartdoc.State) error {
		was := *s
		s.Kind = kind
		switch {
		case id == Root:
			return errors.New("the chart itself has no kind")
		case kind == was.Kind, s.IsHistory() && was.IsHistory():
		case s.IsHistory() && len(s.States) > 0:
			return fmt.Errorf("a history holds no states; drag them out of %s first", s.Name)
		case s.IsHistory():
			s.Start = t.parents[s].Start
			if t.states[s.Start] == nil || s.Start == Root || t.states[s.Start].IsHistory() {
				s.Start = firstOrdinary(t.parents[s].States)
			}
		case kind == chartdoc.Parallel:
			s.Start = ""
		default:
			s.Start = firstOrdinary(s.States)
		}
		s.Sequence = s.Sequence && kind == chartdoc.Plain
		return nil
	})
}

// SetStart makes a state, or the chart, start at another. For a history it sets the default. "" removes the start.
func SetStart(id, start string) Command {
	return withState(id, func(t *Tree, s *chartdoc.State) error {
		switch scope := t.StartScope(s); {
		case start == "":
		case s.Kind == chartdoc.Parallel:
			return fmt.Errorf("%s is parallel, so all its states start together", s.Name)
		case start == id || !t.inside(t.states[start], scope) && !t.Declared(start):
			return errors.New("a start must lie inside its state, and a history's default inside the history's parent")
		case id == Root:
			t.Doc.NoStart = false
		}
		s.Start = start
		return nil
	})
}

// ToggleStart makes a state the start of its parent, or stops it being a start.
func ToggleStart(id string) Command {
	return withState(id, func(t *Tree, s *chartdoc.State) error {
		holders := t.startedBy(s)
		if holders == nil && id != Root {
			return SetStart(t.parents[s].ID, id)(t.Doc)
		}
		for _, holder := range holders {
			holder.Start = ""
		}
		return nil
	})
}

// SetID changes a state's id, and every edge and start that names it.
func SetID(id, next string) Command {
	return withState(id, func(t *Tree, s *chartdoc.State) error {
		switch other := t.states[next]; {
		case id == Root || next == Root:
			return errors.New("a state needs an id")
		case other != nil && other != s:
			return fmt.Errorf("%s has the id %q already", t.Path(other), next)
		}
		ids := map[string]string{id: next}
		s.ID = next
		for inner := range s.Descendants() { // The ids of included states begin with that of their holder.
			if rest, ok := strings.CutPrefix(inner.ID, id+chartjoin.Separator); ok && inner.From == chartdoc.Included {
				ids[inner.ID] = next + chartjoin.Separator + rest
				inner.ID = ids[inner.ID]
			}
		}
		retarget(t.Doc.TagEdges, ids)
		rewire(&t.Doc.Root, ids)
		return nil
	})
}

// MendIDs gives a new id to each state whose own is empty or an earlier state's.
func MendIDs(d *chartdoc.Doc) error {
	t := NewTree(d)
	for s := range d.Root.Descendants() {
		if t.states[s.ID] != s {
			s.ID = t.NewID()
			t.states[s.ID] = s
		}
	}
	return nil
}

// rewire replaces old ids with new ones in the edges and starts of s and all inside it.
func rewire(s *chartdoc.State, ids map[string]string) {
	if next := ids[s.Start]; next != "" {
		s.Start = next
	}
	retarget(s.Edges, ids)
	for _, child := range s.States {
		rewire(child, ids)
	}
}

func retarget(edges []*chartdoc.Edge, ids map[string]string) {
	for _, e := range edges {
		if next := ids[e.To]; next != "" {
			e.To = next
		}
	}
}
