package editor

import (
	"github.com/stance/stance/ecs/lens/internal/draft"
	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/internal/geom"
	"github.com/stance/stance/internal/graph"
	"github.com/stance/stance/internal/layout"
)

// wire is an edge that waits for a click on its target. From a history it sets the default.
type wire struct {
	from string
	tag  string // of from, for an edge from all states that have it
}

func (e *Editor) startWire(from, tag string) {
	e.canvas.Hold()
	e.gesture = &wire{from, tag}
	e.redraw()
}

func (w *wire) target(e *Editor) *layout.Box {
	if !e.u.Hover(e.canvas.View) {
		return nil
	}
	return e.canvas.Layout.BoxAt(e.canvas.ToCanvas(e.u.Mouse), func(b *layout.Box) bool { return b.ID == graph.Root })
}

func (w *wire) step(e *Editor) bool {
	u := e.u
	if target := w.target(e); u.Left.Pressed && target != nil {
		e.connect(w.from, w.tag, target.ID)
	}
	return !u.Left.Pressed && (!u.Right.Released || u.Right.Dragged)
}

func (e *Editor) connect(from, tag, to string) {
	if draft.IsHistory(e.tree.State(from)) {
		e.do(draft.SetStart(from, to))
		return
	}
	command, ref := draft.Connect(e.tree, from, tag, to)
	if from == draft.Root && ref.Index == 0 { // the box of "Any state" is new
		command = draft.All(e.pin(), command)
	}
	if e.do(command) {
		e.selectEdge(ref)
	}
}

func (w *wire) show(e *Editor) {
	source, end := e.canvas.RectToScreen(e.canvas.Layout.Box(w.from).Rect), e.u.Mouse
	start := source.Center()
	if target := w.target(e); target != nil {
		e.outline(target)
		r := e.canvas.RectToScreen(target.Rect)
		if enter, _, ok := r.Clip(start, end); ok && !r.Has(start) {
			end = start.Lerp(end, enter)
		}
	}
	if _, leave, ok := source.Clip(start, end); ok && !source.Has(end) {
		start = start.Lerp(end, leave)
	}
	if end.Sub(start).Len() > 12 {
		e.u.Paint(func(p *paint.Painter) { p.Arrow(geom.Path{start, end}, 1.8, 10, 6, paint.Accent) })
	}
}

func (*wire) hint() string {
	return "Click the target, or the same state for a loop  •  Escape cancels"
}
