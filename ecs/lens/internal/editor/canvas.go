package editor

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/stance/stance/ecs/lens/internal/canvas"
	"github.com/stance/stance/ecs/lens/internal/draft"
	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/internal/geom"
	"github.com/stance/stance/internal/layout"
)

// A gesture is something that the mouse does over several frames.
type gesture interface {
	// step follows the mouse, and reports whether the gesture goes on.
	step(*Editor) bool
	show(*Editor)
	hint() string
}

func (e *Editor) showCanvas(r geom.Rect, live canvas.Marks) {
	u, c := e.u, e.canvas
	c.LeftPans = e.gesture == nil && !u.Typing() && u.Device.Key(ebiten.KeySpace).Down
	c.Update(u, r)
	e.refresh() // unfolding may have moved states
	r.CutTop(e.bannerHeight(r))
	switch {
	case e.gesture != nil && u.Key(ebiten.KeyEscape):
		e.dropGesture()
	case e.gesture != nil:
		if !e.gesture.step(e) {
			e.dropGesture()
		}
	case u.RightClicked(r):
		e.openMenu()
	case u.Left.Pressed && u.Hover(r) && !c.LeftPans && !c.OverFold:
		u.DoubleClicked(r) // so that it hears of the press
		e.gesture = &press{hit: c.Hover, grip: e.grip(), at: c.ToCanvas(u.Mouse)}
	case u.Key(ebiten.KeyEscape):
		e.selectStates()
	}
	e.refresh()
	if _, pressing := e.gesture.(*press); e.gesture != nil && !pressing {
		c.Hover = layout.Hit{} // or its tip would cover what the gesture aims at
	}
	c.Show(u, e.marks(live))
	if len(c.Layout.Boxes) == 0 {
		u.Label(r, "Right-click to add a state", paint.Style{Size: 16, Color: paint.Faint, Align: paint.Center})
	}
	if e.gesture != nil {
		u.Clip(r, func() { e.gesture.show(e) })
	} else {
		u.Clip(r, e.showGrips)
	}
}

// dropGesture ends the gesture, and takes back whatever it has not committed.
func (e *Editor) dropGesture() {
	if e.gesture != nil {
		e.gesture = nil
		if e.picture.ShowAny {
			e.tree = nil // to be drawn again without
		}
		e.file.Cancel()
		e.refresh()
	}
}

// press is the left button going down on the canvas, until it proves a click or a drag.
type press struct {
	hit  layout.Hit
	grip grip
	at   geom.Point
}

func (p *press) step(e *Editor) bool {
	u := e.u
	switch box := p.hit.Box; {
	case u.Left.Released:
		e.click(p.hit)
	case !u.Left.Down || !u.Left.Dragged:
	case p.grip != (grip{}):
		e.dragWire(p.grip, p.at)
	case box != nil && box.Head.Has(p.at), box != nil && slices.Contains(e.states, box.ID):
		e.gesture = newDrag(e, box.ID, p.at)
	default:
		b := &band{from: p.at}
		if u.Ctrl() || u.Shift() {
			b.kept = e.states
		}
		e.gesture = b
	}
	return u.Left.Down
}

func (*press) show(*Editor) {}
func (*press) hint() string { return "" }

// band is a rubber band. It takes states, or edges if it touches no state.
type band struct {
	from geom.Point
	kept []string
}

func (b *band) step(e *Editor) bool {
	ids, r := slices.Clone(b.kept), geom.Span(b.from, e.canvas.ToCanvas(e.u.Mouse))
	for _, box := range e.canvas.Layout.Within(r) {
		if !slices.Contains(b.kept, box.ID) {
			ids = append(ids, box.ID)
		}
	}
	if len(ids) > 0 {
		e.selectStates(ids...)
		return e.u.Left.Down
	}
	var refs []draft.EdgeRef
	for _, a := range e.canvas.Layout.Arrows {
		ref, isEdge := e.picture.Edges[a.ID]
		if isEdge && (a.Path.Crosses(r) || a.Plate.Overlaps(r)) && !slices.Contains(refs, ref) {
			refs = append(refs, ref)
		}
	}
	e.selectEdges(refs...)
	return e.u.Left.Down
}

func (b *band) show(e *Editor) {
	r := geom.Span(e.canvas.ToScreen(b.from), e.u.Mouse)
	e.u.Paint(func(p *paint.Painter) {
		p.Rect(r, paint.Accent.Fade(0.1))
		p.Frame(r, 0, 1, paint.Accent)
	})
}

func (*band) hint() string { return "Release to select these" }
