package chartjoin

import (
	"errors"
	"fmt"
	"path"
	"slices"

	"github.com/stance/stance/internal/chartdoc"
)

// Rejoin takes an edited copy of what [Files.Join] returned for the file name, and returns
// the same chart with the Own that makes it. A change to an inherited or included part
// becomes an override there. Rejoin refuses an edit that no override can say.
func (f *Files) Rejoin(name string, edited *chartdoc.Doc) (*chartdoc.Doc, error) {
	if edited.Own == nil {
		return f.Join(name, edited), nil
	}
	s := splitter{joiner: f.newJoiner(name), present: map[string]bool{}}
	whole := f.Join(name, s.split(edited))
	if whole.Faults != nil {
		return nil, errors.New(whole.Faults[0].Message)
	}
	kept := propsByName(edited.Props)
	for _, p := range whole.Props {
		_, isKept := kept[p.Name]
		if !isKept {
			return nil, fmt.Errorf("the prop %s comes from %s; open that file to rename it", p.Name, path.Base(p.File))
		}
	}
	// Joining again proves that nothing of the edit is lost, whatever the edit was.
	if !whole.Equal(edited) {
		return nil, errors.New("an override cannot say that; make the change in the file that declares it, where an edge needs an id to be overridden")
	}
	return whole, nil
}

// A splitter works out what a file must say for its chart to be a given one.
type splitter struct {
	*joiner
	// under has the inherited and included states as their own files have them.
	under     *layer
	present   map[string]bool            // the ids in the edited chart
	earlier   map[string]*chartdoc.State // the file's states and overrides before the edit
	overrides []*chartdoc.State
}

func (s *splitter) split(edited *chartdoc.Doc) *chartdoc.Doc {
	before := edited.Own
	s.under = s.newLayer(before)
	base := s.under.whole
	s.earlier = map[string]*chartdoc.State{}
	for _, holder := range append(slices.Clip(before.Overrides), &before.Root) {
		s.earlier[holder.ID] = holder
		for state := range holder.Descendants() {
			s.earlier[state.ID] = state
		}
	}
	for state := range edited.Root.Descendants() {
		s.present[state.ID] = true
	}

	own := *before // It keeps the file's text, from which Marshal takes the layout.
	root, _ := s.changes(&edited.Root, &base.Root, &before.Root)
	own.Root = *root
	own.TakeSettings(edited, base)
	if own.Extends == "" {
		own.Root.Cleared = nil
	}
	own.TagEdges = s.edgeChanges(edited.TagEdges, base.TagEdges, before.TagEdges)
	own.Props = propChanges(edited.Props, append(base.Props, s.under.partProps...), before.Props)
	own.Overrides = interleave(nil, s.overrides, before.Overrides, func(over *chartdoc.State) string { return over.ID })
	return &own
}

// changes returns what the file must say to make state of under, and whether that is
// anything. earlier is what it said before the edit, or nil.
func (s *splitter) changes(state, under, earlier *chartdoc.State) (over *chartdoc.State, found bool) {
	if earlier == nil {
		earlier = &chartdoc.State{}
	}
	includes := state.Include != under.Include
	if includes {
		s.under.include(under, state)
	}
	over, found = state.Changes(under, earlier.Place)
	if includes {
		over.Include = state.Include
	}
	over.Meta = metaChanges(state.Meta, under.Meta, earlier.Meta)
	over.Edges = s.edgeChanges(state.Edges, under.Edges, earlier.Edges)
	for _, child := range under.States {
		if !s.present[child.ID] {
			s.overrides = append(s.overrides, &chartdoc.State{ID: child.ID, Remove: true})
		}
	}
	for _, child := range state.States {
		if foreign := s.under.foreign[child.ID]; foreign != nil {
			s.override(child, foreign)
		} else {
			over.States = append(over.States, s.ownState(child))
		}
	}
	return over, found || includes || len(over.Meta)+len(over.Edges)+len(over.States) > 0
}

func (s *splitter) override(state, under *chartdoc.State) {
	// A state's override goes before those of its children, which its include may bring.
	position := len(s.overrides)
	over, found := s.changes(state, under, s.earlier[state.ID])
	if found || over.Line > 0 {
		s.overrides = slices.Insert(s.overrides, position, over)
	}
}

func (s *splitter) ownState(state *chartdoc.State) *chartdoc.State {
	own, _ := s.changes(state, &chartdoc.State{ID: state.ID}, s.earlier[state.ID])
	if own.Include == "" {
		own.Cleared = nil // With nothing under it, a default need not be said.
	}
	return own
}
