package editor

import (
	"github.com/stance/stance/ecs/lens/internal/draft"
	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/internal/geom"
	"github.com/stance/stance/internal/graph"
	"github.com/stance/stance/internal/layout"
)

// wire is an arrow with one end on the mouse, which waits for a box.
type wire struct {
	fixed     string // the box at the other end
	backwards bool   // the mouse has the tail
	land      func(id string)

	// A dragged wire lands when the button is released, and any other at the next click.
	dragged bool
	start   geom.Point // of the drag, on the canvas
	left    bool       // the drag has been clear of the fixed box
}

// startWire begins an edge from a state, or from all states with a tag of it. From a history it sets the default.
func (e *Editor) startWire(from, tag string) *wire {
	e.canvas.Hold()
	w := &wire{fixed: from, land: func(to string) { e.connect(from, tag, to) }}
	e.gesture = w
	e.redraw()
	return w
}

// dragWire begins the drag of a grip, from a point of the canvas.
func (e *Editor) dragWire(g grip, start geom.Point) {
	var w *wire
	if g.rim != nil {
		w = e.startWire(g.rim.ID, "")
	} else {
		e.selectArrow(g.arrow)
		w = e.looseEnd(g)
		e.gesture = w
	}
	w.dragged, w.start = true, start
}

func (e *Editor) looseEnd(g grip) *wire {
	a := g.arrow
	ref, isEdge := e.picture.Edges[a.ID]
	if g.head {
		return &wire{fixed: a.From, land: func(to string) {
			switch {
			case to == a.To: // which may be a folded state that only stands for the real target
			case isEdge:
				e.retarget(ref, to)
			default:
				e.do(draft.SetStart(a.From, to))
			}
		}}
	}
	return &wire{fixed: a.To, backwards: true, land: func(from string) {
		command, moved := draft.MoveSource(e.tree, ref, from)
		if from != a.From && e.do(command) {
			e.selectEdges(moved)
		}
	}}
}

// retarget says what it did, since an arrow's head lies on a rim, where the user may have meant to begin a new edge.
func (e *Editor) retarget(ref draft.EdgeRef, to string) {
	from, was := e.tree.Ends(ref)
	if e.do(draft.Retarget(ref, to)) {
		e.say(false, "The edge "+from+" → "+was+" now leads to "+e.tree.State(to).Name)
	}
}

// target returns the box that the wire would land on, or nil.
func (w *wire) target(e *Editor) *layout.Box {
	at := e.canvas.ToCanvas(e.u.Mouse)
	b := e.canvas.Layout.BoxAt(at, func(b *layout.Box) bool { return b.ID == graph.Root && !w.backwards })
	switch {
	case b == nil || !e.u.Hover(e.canvas.View):
		return nil
	case !w.dragged:
		return b
	case b.ID == w.fixed && !w.left: // a slip of the hand makes no loop
		return nil
	case b.Rect.Grow(rimOutside/e.canvas.Zoom).Has(w.start) && !b.Head.Has(at): // nor an edge to the parent that it began in
		return nil
	}
	return b
}

func (w *wire) step(e *Editor) bool {
	u := e.u
	around := e.canvas.RectToScreen(e.canvas.Layout.Box(w.fixed).Rect).Grow(2 * rimOutside)
	w.left = w.left || !around.Has(u.Mouse)
	lands := u.Left.Pressed
	if w.dragged {
		lands = !u.Left.Down
	}
	if target := w.target(e); lands && target != nil {
		w.land(target.ID)
	}
	return !lands && (!u.Right.Released || u.Right.Dragged)
}

func (e *Editor) connect(from, tag, to string) {
	if e.tree.State(from).IsHistory() {
		e.do(draft.SetStart(from, to))
		return
	}
	command, ref := draft.Connect(e.tree, from, tag, to)
	if from == draft.Root && ref.Index == 0 { // the box of "Any state" is new
		command = draft.All(command, e.board.Pin)
	}
	if e.do(command) {
		e.selectEdges(ref)
	}
}

func (w *wire) show(e *Editor) {
	fixed, end := e.canvas.RectToScreen(e.canvas.Layout.Box(w.fixed).Rect), e.u.Mouse
	start := fixed.Center()
	if target := w.target(e); target != nil {
		e.outline(target)
		r := e.canvas.RectToScreen(target.Rect)
		if enter, _, ok := r.Clip(start, end); ok && !r.Has(start) {
			end = start.Lerp(end, enter)
		}
	}
	if _, leave, ok := fixed.Clip(start, end); ok && !fixed.Has(end) {
		start = start.Lerp(end, leave)
	}
	if w.backwards {
		start, end = end, start
	}
	if end.Sub(start).Len() > 12 {
		e.u.Paint(func(p *paint.Painter) { p.Arrow(geom.Path{start, end}, 1.8, 10, 6, paint.Accent) })
	}
}

func (w *wire) hint() string {
	if w.dragged {
		return "Release on a state, or on a parent's name  •  Escape cancels"
	}
	return "Click the target, or the same state for a loop  •  Escape cancels"
}
