package draft

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/stance/stance/internal/chartdoc"
)

// Root is the id by which commands know the chart's root.
const Root = ""

// Tree finds a document's states by id. Of states that share an id it knows the first.
type Tree struct {
	Doc     *chartdoc.Doc
	states  map[string]*chartdoc.State
	parents map[*chartdoc.State]*chartdoc.State
}

// NewTree indexes d.
func NewTree(d *chartdoc.Doc) *Tree {
	t := &Tree{d, map[string]*chartdoc.State{Root: &d.Root}, map[*chartdoc.State]*chartdoc.State{}}
	for s, parent := range d.Root.Descendants() {
		t.parents[s] = parent
		if t.states[s.ID] == nil {
			t.states[s.ID] = s
		}
	}
	return t
}

// State returns the state with an id, or nil.
func (t *Tree) State(id string) *chartdoc.State { return t.states[id] }

// Declared reports whether an id is that of a state which only the game's code has.
func (t *Tree) Declared(id string) bool {
	return t.states[id] == nil && slices.Contains(t.Doc.Declared, id)
}

// canAim reports whether an edge may lead to an id. That of the root stands for no target.
func (t *Tree) canAim(id string) bool { return t.states[id] != nil || t.Declared(id) }

// Parent returns the parent of s, or nil for the root.
func (t *Tree) Parent(s *chartdoc.State) *chartdoc.State { return t.parents[s] }

// Path returns the names from the top down to s, joined by slashes.
func (t *Tree) Path(s *chartdoc.State) string {
	if parent := t.parents[s]; t.parents[parent] != nil {
		return t.Path(parent) + "/" + s.Name
	}
	return s.Name
}

// Hidden reports whether some state cannot be found by its id, since that is empty or another's.
func (t *Tree) Hidden() bool { return len(t.states) != len(t.parents)+1 }

// inside reports whether s lies below ancestor.
func (t *Tree) inside(s, ancestor *chartdoc.State) bool {
	parent := t.parents[s]
	return parent != nil && (parent == ancestor || t.inside(parent, ancestor))
}

// Outermost returns those of the states with these ids that are inside none of the others, in the file's order.
func (t *Tree) Outermost(ids []string) (found []*chartdoc.State) {
	chosen := map[*chartdoc.State]bool{}
	for _, id := range ids {
		chosen[t.states[id]] = true
	}
	covered := map[*chartdoc.State]bool{}
	for s, parent := range t.Doc.Root.Descendants() {
		covered[s] = chosen[s] || covered[parent]
		if chosen[s] && !covered[parent] {
			found = append(found, s)
		}
	}
	return found
}

// IsStart reports whether the chart, or a state that holds s, starts at s.
func (t *Tree) IsStart(s *chartdoc.State) bool { return t.startedBy(s) != nil }

func (t *Tree) startedBy(s *chartdoc.State) (holders []*chartdoc.State) {
	for holder := t.parents[s]; holder != nil; holder = t.parents[holder] {
		if holder.StartID() == s.ID && (holder != &t.Doc.Root || !t.Doc.NoStart) {
			holders = append(holders, holder)
		}
	}
	return holders
}

// StartScope returns the state inside which the start of s must lie.
func (t *Tree) StartScope(s *chartdoc.State) *chartdoc.State {
	if s.IsHistory() {
		return t.parents[s]
	}
	return s
}

// NewID returns an id that no state has. It is random so that it is not that of a deleted state either, which
// saves and bindings may still name, nor one given out on another branch of the file.
func (t *Tree) NewID() string {
	for {
		if id := fmt.Sprintf("s%07x", rand.N(1<<28)); t.states[id] == nil {
			return id
		}
	}
}

// withState makes a command of an edit to one state.
func withState(id string, edit func(*Tree, *chartdoc.State) error) Command {
	return func(d *chartdoc.Doc) error {
		t := NewTree(d)
		if t.states[id] == nil {
			return fmt.Errorf("the chart has no state %q", id)
		}
		return edit(t, t.states[id])
	}
}

// adopt adds children to parent. One that had none starts at the first.
func adopt(parent *chartdoc.State, children ...*chartdoc.State) error {
	if parent.IsHistory() {
		return fmt.Errorf("%s is a history, which holds no states", parent.Name)
	}
	if parent.Kind == chartdoc.Plain && !parent.Sequence && firstOrdinary(parent.States) == "" {
		parent.Start = firstOrdinary(children)
	}
	parent.States = append(parent.States, children...)
	return nil
}

// firstOrdinary returns the id of the first state that is no history, or "".
func firstOrdinary(states []*chartdoc.State) string {
	if i := slices.IndexFunc(states, func(s *chartdoc.State) bool { return !s.IsHistory() }); i >= 0 {
		return states[i].ID
	}
	return ""
}

// detach takes states from their parents, and returns the ids of them and of all inside them.
func (t *Tree) detach(states []*chartdoc.State) map[string]bool {
	ids := map[string]bool{}
	for _, s := range states {
		parent := t.parents[s]
		parent.States = slices.DeleteFunc(parent.States, func(other *chartdoc.State) bool { return other == s })
		ids[s.ID] = true
		for inner := range s.Descendants() {
			ids[inner.ID] = true
		}
	}
	return ids
}

// dropStarts clears the starts that moving or deleting the states with these ids has put out of reach.
func dropStarts(d *chartdoc.Doc, ids map[string]bool) {
	t := NewTree(d)
	for _, s := range t.states {
		if (ids[s.Start] || ids[s.ID]) && !t.Declared(s.Start) && !t.inside(t.states[s.Start], t.StartScope(s)) {
			s.Start = ""
		}
	}
}

// numbered returns the first of "stem n", "stem n+1" and so on that is not taken.
func numbered(stem string, n int, taken map[string]bool) string {
	for ; ; n++ {
		if name := fmt.Sprintf("%s %d", stem, n); !taken[name] {
			return name
		}
	}
}
