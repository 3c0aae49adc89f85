package editor

import (
	"slices"

	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/internal/geom"
	"github.com/stance/stance/internal/layout"
)

// Distances on the screen.
const (
	rimOutside, rimInside = 8, 3
	handleReach           = 8
)

// leastGripZoom is the zoom below which boxes are too small to have a rim as well.
const leastGripZoom = 0.3

// A grip is what a drag would take hold of, other than a whole box: the rim of one, or an end of an arrow.
// The zero grip is nothing.
type grip struct {
	rim   *layout.Box
	arrow *layout.Arrow
	head  bool // of the arrow, and not its tail
}

// grip returns the grip under the mouse. Only a selected arrow offers its tail, which lies just where a
// drag from the rim may well begin.
func (e *Editor) grip() grip {
	c, mouse := e.canvas, e.u.Mouse
	if !e.u.Hover(c.View) || c.OverFold || c.Zoom < leastGripZoom {
		return grip{}
	}
	ends := e.selectedEnds()
	if a := c.Hover.Arrow; a != nil && a.Path != nil && !a.Dashed { // the order of steps is set in the inspector
		ends = append(ends, grip{arrow: a, head: true})
	}
	for _, end := range ends {
		if e.handle(end).Sub(mouse).Len() <= handleReach {
			return end
		}
	}
	for _, b := range slices.Backward(c.Layout.Boxes) {
		switch r := c.RectToScreen(b.Rect); {
		case r.Grow(-rimInside).Has(mouse):
			return grip{}
		case r.Grow(rimOutside).Has(mouse):
			return grip{rim: b}
		}
	}
	return grip{}
}

// selectedEnds returns the ends that can be dragged, if one edge is selected.
func (e *Editor) selectedEnds() (ends []grip) {
	if len(e.edges) != 1 {
		return nil
	}
	for _, id := range e.picture.LinksOf[e.edges[0]] {
		a := e.canvas.Layout.Arrow(id)
		if a == nil || a.Path == nil {
			continue
		}
		ends = append(ends, grip{arrow: a, head: true})
		if !e.edges[0].Tagged {
			ends = append(ends, grip{arrow: a})
		}
	}
	return ends
}

// handle returns where a grip is drawn, on the screen.
func (e *Editor) handle(g grip) geom.Point {
	if g.rim != nil {
		r, mouse := e.canvas.RectToScreen(g.rim.Rect), e.u.Mouse
		return geom.Pt(max(r.X, min(mouse.X, r.Max().X)), max(r.Y, min(mouse.Y, r.Max().Y)))
	}
	along := min(4/e.canvas.Zoom, g.arrow.Path.Len()/2)
	if g.head {
		along = g.arrow.Path.Len() - along
	}
	at, _ := g.arrow.Path.At(along)
	return e.canvas.ToScreen(at)
}

// showGrips marks the ends of the selected arrow, and the grip under the mouse.
func (e *Editor) showGrips() {
	for _, end := range e.selectedEnds() {
		at := e.handle(end)
		e.u.Paint(func(p *paint.Painter) { p.Ring(at, 6, 1.5, paint.Accent) })
	}
	g := e.grip()
	if g == (grip{}) {
		return
	}
	at := e.handle(g)
	e.u.Paint(func(p *paint.Painter) {
		p.Disc(at, 7, paint.Accent)
		if g.rim != nil {
			p.Icon(paint.IconPlus, at, paint.Backdrop)
		}
	})
}

func (g grip) hint() string {
	switch {
	case g.rim != nil:
		return "Drag to another state to make an edge"
	case g.arrow != nil:
		return "Drag this end to another state"
	}
	return ""
}
