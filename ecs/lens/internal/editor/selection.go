package editor

import (
	"slices"

	"github.com/stance/stance/ecs/lens/internal/draft"
	"github.com/stance/stance/internal/layout"
)

// selection is some states, or some edges, or with neither the chart.
type selection struct {
	states []string
	edges  []draft.EdgeRef
}

func (e *Editor) selectStates(ids ...string) { e.choose(selection{states: ids}) }

func (e *Editor) selectEdges(refs ...draft.EdgeRef) { e.choose(selection{edges: refs}) }

func (e *Editor) choose(s selection) {
	e.u.Blur()
	if !slices.Equal(s.states, e.states) || !slices.Equal(s.edges, e.edges) {
		e.u.ScrollTo("inspector", 0)
		e.u.ScrollTo("problems", 0)
	}
	e.selection = s
	if e.play != nil {
		e.play.inspecting = len(s.edges)+len(s.states) > 0
	}
}

// pruneSelection drops what is gone or folded away.
func (e *Editor) pruneSelection() {
	e.states = slices.DeleteFunc(slices.Clone(e.states), func(id string) bool { return e.canvas.Layout.Box(id) == nil })
	e.edges = slices.DeleteFunc(slices.Clone(e.edges), func(ref draft.EdgeRef) bool { return e.tree.Edge(ref) == nil })
}

func (e *Editor) selectArrow(a *layout.Arrow) {
	if ref, ok := e.picture.Edges[a.ID]; ok {
		e.selectEdges(ref)
	} else {
		e.selectStates(a.From) // a history whose default this is, or a step of a sequence
	}
}

// click selects what was clicked, or with Ctrl or Shift adds it to the selection or takes it out.
func (e *Editor) click(hit layout.Hit) {
	u := e.u
	if u.Ctrl() || u.Shift() {
		e.toggle(hit)
		return
	}
	switch {
	case hit.Arrow != nil:
		e.selectArrow(hit.Arrow)
	case hit.Box != nil:
		e.selectStates(hit.Box.ID)
	default:
		e.selectStates()
	}
	if u.DoubleClicked(e.canvas.View) {
		e.rename()
	}
}

func (e *Editor) toggle(hit layout.Hit) {
	if hit.Box != nil {
		e.selectStates(toggled(e.states, hit.Box.ID)...)
	} else if hit.Arrow != nil {
		if ref, ok := e.picture.Edges[hit.Arrow.ID]; ok {
			e.selectEdges(toggled(e.edges, ref)...)
		}
	}
}

// toggled returns a copy of list without an item that it has, or with one that it lacks.
func toggled[T comparable](list []T, item T) []T {
	if i := slices.Index(list, item); i >= 0 {
		return slices.Delete(slices.Clone(list), i, i+1)
	}
	return append(slices.Clone(list), item)
}
