package editor

import (
	"fmt"
	"slices"

	"github.com/stance/stance/ecs/lens/internal/draft"
	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/geom"
	"github.com/stance/stance/internal/layout"
)

// travel undoes or redoes.
func (e *Editor) travel(move func()) {
	e.u.Blur()
	e.refresh()
	before := e.tree
	move()
	e.refresh()
	// The place of a selected edge may be another edge's now.
	moved := func(ref draft.EdgeRef) bool { return e.tree.Edge(ref).To != before.Edge(ref).To }
	if len(e.tree.Refs()) != len(before.Refs()) || slices.ContainsFunc(e.edges, moved) {
		e.edges = nil
	}
}

// halfBox returns half the size of a new state's box.
func halfBox() geom.Point { return geom.Pt(44, 20) }

func (e *Editor) addState(parent *layout.Box, center geom.Point) {
	id := e.tree.NewID()
	e.unfold(parent)
	if e.do(e.board.Pin, draft.AddState(id, idOf(parent), draft.Position(e.spot(parent, center.Sub(halfBox()))))) {
		e.selectStates(id)
	}
}

func (e *Editor) selectAll() {
	var ids []string
	for _, b := range e.canvas.Layout.Boxes {
		ids = append(ids, b.ID)
	}
	e.selectStates(ids...)
}

func (e *Editor) deleteSelection() {
	commands := []draft.Command{draft.DeleteStates(e.states), draft.DeleteEdges(e.edges...)}
	if slices.Contains(e.states, draft.Root) { // the box of "Any state" is nothing but its edges
		commands = append(commands, func(d *chartdoc.Doc) error { d.Root.Edges = nil; return nil })
	}
	e.do(commands...)
	e.selectStates()
}

// rename gives the keyboard to the name of what is selected.
func (e *Editor) rename() {
	if len(e.edges) > 0 {
		e.u.Focus(edgeKey(e.edges...) + "Event")
	} else if len(e.states) == 1 {
		e.u.Focus(stateKey(e.states[0]) + "Name")
	}
	e.u.ScrollTo("inspector", 0)
}

// arrange lays the whole chart out afresh, and stores the result.
func (e *Editor) arrange() {
	e.canvas.UnfoldAll()
	g := draft.NewPicture(e.tree, nil).Graph
	g.AnyAt = nil
	for i := range g.Nodes {
		g.Nodes[i].At = nil
	}
	e.canvas.SetGraph(g)
	positions := map[string]chartdoc.Position{}
	for _, b := range e.canvas.Layout.Boxes {
		positions[b.ID] = draft.Position(b.Offset())
	}
	e.do(draft.Place(positions))
	e.redraw()
	e.canvas.Fit()
}

// count returns a number with its noun, as in "1 error" and "2 errors".
func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
