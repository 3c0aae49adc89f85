package editor

import (
	"maps"
	"slices"
	"strings"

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
	case u.Left.Pressed && u.Hover(r) && !c.LeftPans:
		u.DoubleClicked(r) // so that it hears of the press
		e.gesture = &press{hit: c.Hover, at: c.ToCanvas(u.Mouse)}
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
	}
}

// dropGesture ends the gesture, and takes back whatever it has not committed.
func (e *Editor) dropGesture() {
	if e.gesture != nil {
		if e.gesture = nil; e.picture.ShowAny {
			e.tree = nil // to be drawn again without
		}
		e.file.Cancel()
		e.refresh()
	}
}

// press is the left button going down on the canvas, until it proves a click or a drag.
type press struct {
	hit layout.Hit
	at  geom.Point
}

func (p *press) step(e *Editor) bool {
	u := e.u
	switch box := p.hit.Box; {
	case u.Left.Released:
		e.click(p.hit)
	case !u.Left.Down || !u.Left.Dragged:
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

func (e *Editor) click(hit layout.Hit) {
	u := e.u
	adding := u.Ctrl() || u.Shift()
	switch {
	case hit.Arrow != nil:
		e.selectArrow(hit.Arrow)
	case hit.Box == nil && !adding:
		e.selectStates()
	case hit.Box == nil:
	case !adding:
		e.selectStates(hit.Box.ID)
	case slices.Contains(e.states, hit.Box.ID):
		e.selectStates(slices.DeleteFunc(slices.Clone(e.states), func(id string) bool { return id == hit.Box.ID })...)
	default:
		e.selectStates(append(slices.Clone(e.states), hit.Box.ID)...)
	}
	if u.DoubleClicked(e.canvas.View) && !adding {
		e.rename()
	}
}

func (e *Editor) selectArrow(a *layout.Arrow) {
	if ref, ok := e.picture.Edges[a.ID]; ok {
		e.selectEdge(ref)
	} else {
		e.selectStates(a.From) // a history, whose default this is
	}
}

// band is a rubber band.
type band struct {
	from geom.Point
	kept []string
}

func (b *band) step(e *Editor) bool {
	ids := slices.Clone(b.kept)
	for _, box := range e.canvas.Layout.Within(geom.Span(b.from, e.canvas.ToCanvas(e.u.Mouse))) {
		if !slices.Contains(b.kept, box.ID) {
			ids = append(ids, box.ID)
		}
	}
	e.selectStates(ids...)
	return e.u.Left.Down
}

func (b *band) show(e *Editor) {
	r := geom.Span(e.canvas.ToScreen(b.from), e.u.Mouse)
	e.u.Paint(func(p *paint.Painter) {
		p.Rect(r, paint.Accent.Fade(0.1))
		p.Frame(r, 0, 1, paint.Accent)
	})
}

func (*band) hint() string { return "Release to select these states" }

// marks returns the game's marks, or those of play, with the selection and the problems on top.
func (e *Editor) marks(live canvas.Marks) canvas.Marks {
	marks := canvas.Marks{Nodes: map[string]canvas.NodeMark{}, Links: map[string]canvas.LinkMark{}}
	if e.play != nil {
		e.play.mark(marks)
	} else if e.game != nil {
		maps.Copy(marks.Nodes, live.Nodes)
		e.game.markLinks(e.picture, live, marks)
	}
	node := func(id string, change func(*canvas.NodeMark)) {
		mark := marks.Nodes[id]
		change(&mark)
		marks.Nodes[id] = mark
	}
	links := func(ref draft.EdgeRef, change func(*canvas.LinkMark)) (drawn bool) {
		for _, id := range e.picture.LinksOf[ref] {
			mark := marks.Links[id]
			change(&mark)
			marks.Links[id], drawn = mark, drawn || e.canvas.Layout.Arrow(id) != nil
		}
		return drawn
	}
	for _, p := range e.problems[:min(len(e.problems), maxBadges)] {
		flag := func(badge *canvas.Badge, tip *string) {
			*badge, *tip = max(*badge, badgeOf(p)), strings.TrimSpace(*tip+" "+sentence(p.Text)+".")
		}
		onArrow := p.Edge != nil && links(*p.Edge, func(m *canvas.LinkMark) { flag(&m.Badge, &m.Tip) })
		if !onArrow && p.State != draft.Root {
			node(p.State, func(m *canvas.NodeMark) { flag(&m.Badge, &m.Tip) })
		}
	}
	for _, id := range e.states {
		node(id, func(m *canvas.NodeMark) { m.Selected = true })
	}
	for _, ref := range []*draft.EdgeRef{e.edge, e.pointed} {
		if ref != nil {
			links(*ref, func(m *canvas.LinkMark) { m.Selected = true })
		}
	}
	e.pointed = nil
	return marks
}
