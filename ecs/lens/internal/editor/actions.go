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
	var was *chartdoc.Edge
	count := 0
	if e.refresh(); e.edge != nil {
		was, count = e.tree.Edge(*e.edge), len(e.tree.Refs())
	}
	move()
	e.refresh()
	if e.edge != nil && (len(e.tree.Refs()) != count || e.tree.Edge(*e.edge).To != was.To) {
		e.edge = nil // its place may be another edge's now
	}
}

// halfBox returns half the size of a new state's box.
func halfBox() geom.Point { return geom.Pt(44, 20) }

func (e *Editor) addState(parent *layout.Box, center geom.Point) {
	id := e.tree.NewID()
	if e.do(e.pin(), draft.AddState(id, idOf(parent), position(e.spot(parent, center.Sub(halfBox()))))) {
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
	commands := []draft.Command{draft.DeleteStates(e.states)}
	if e.edge != nil {
		commands = append(commands, draft.DeleteEdge(*e.edge))
	}
	if slices.Contains(e.states, draft.Root) { // the box of "Any state" is nothing but its edges
		commands = append(commands, func(d *chartdoc.Doc) error { d.Root.Edges = nil; return nil })
	}
	e.do(commands...)
	e.selectStates()
}

// rename gives the keyboard to the name of what is selected.
func (e *Editor) rename() {
	if e.edge != nil {
		e.u.Focus(edgeKey(*e.edge) + "Event")
	} else if len(e.states) == 1 {
		e.u.Focus(stateKey(e.states[0]) + "Name")
	}
	e.u.ScrollTo("inspector", 0)
}

func (e *Editor) copied() draft.Clipboard {
	return draft.Copy(e.tree, e.states, func(id string) chartdoc.Position { return position(e.canvas.Layout.Box(id).Rect.Min()) })
}

func (e *Editor) copySelection() {
	if c := e.copied(); !c.Empty() {
		e.clipboard = c
		e.say(false, "Copied "+count(len(e.tree.Outermost(e.states)), "state"))
	}
}

func (e *Editor) paste(c draft.Clipboard, parent *layout.Box, near geom.Point) {
	if c.Empty() {
		return
	}
	command, ids := c.Paste(e.tree, idOf(parent), position(e.spot(parent, near.Sub(halfBox()))))
	if e.do(e.pin(), command) {
		e.selectStates(ids...)
	}
}

// pasteAtMouse pastes under the mouse, or else in the middle, into the parent that is there.
func (e *Editor) pasteAtMouse() {
	at, l := e.canvas.Center, e.canvas.Layout
	if e.canvas.View.Has(e.u.Mouse) {
		at = e.canvas.ToCanvas(e.u.Mouse)
	}
	parent := l.BoxAt(at, func(b *layout.Box) bool { return len(b.Kids) == 0 || b.Head.Has(at) })
	for under := l.BoxAt(at, nil); under != nil && under != parent && (parent == nil || parent.Holds(under)); under = l.BoxAt(at, nil) {
		at.Y = under.Rect.Max().Y + grid + halfBox().Y // rather than hide what is there
	}
	e.paste(e.clipboard, parent, at)
}

// duplicate pastes a copy of the selection below it.
func (e *Editor) duplicate() {
	var bounds geom.Rect
	boxes := e.selectedBoxes()
	for _, b := range boxes {
		bounds = bounds.Union(b.Rect)
	}
	if len(boxes) > 0 {
		e.paste(e.copied(), boxes[0].Up, geom.Pt(bounds.X, bounds.Max().Y+2*grid).Add(halfBox()))
	}
}

// arrange lays the whole chart out afresh, and stores the result.
func (e *Editor) arrange() {
	g := draft.NewPicture(e.tree, nil).Graph
	g.AnyAt = nil
	for i := range g.Nodes {
		g.Nodes[i].At = nil
	}
	e.canvas.SetGraph(g)
	positions := map[string]chartdoc.Position{}
	for _, b := range e.canvas.Layout.Boxes {
		positions[b.ID] = position(b.Offset())
	}
	e.do(draft.Place(positions))
	e.canvas.Fit()
}

// count returns a number with its noun, as in "1 error" and "2 errors".
func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
