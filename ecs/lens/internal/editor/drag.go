package editor

import (
	"slices"

	"github.com/stance/stance/ecs/lens/internal/draft"
	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/geom"
	"github.com/stance/stance/internal/graph"
	"github.com/stance/stance/internal/layout"
)

const (
	threshold = 8  // how far into another state the mouse goes before a drop nests
	leash     = 30 // how far past its parent's border a state is dragged before it leaves
)

// drag moves the selected states. It aims by the layout as it was at the start, since a parent grows to
// follow its children and could otherwise never be left.
type drag struct {
	layout  *layout.Layout
	pin     draft.Command
	from    geom.Point
	grabbed *layout.Box
	boxes   []*layout.Box // all that move, none inside another

	// beneath are the boxes, other than its own parents, that were under the mouse at the start and that it has not left since.
	beneath []*layout.Box

	by     geom.Point
	parent *layout.Box // that the grabbed box would land in; nil for the top
}

func newDrag(e *Editor, id string, from geom.Point) *drag {
	if !slices.Contains(e.states, id) {
		e.selectStates(id)
	}
	e.canvas.Hold()
	l := e.canvas.Layout
	d := &drag{layout: l, pin: e.board.Pin, from: from, boxes: e.selectedBoxes()}
	for _, b := range d.boxes {
		if b.Holds(l.Box(id)) {
			d.grabbed, d.parent = b, b.Up
		}
	}
	for _, b := range l.Boxes {
		if b.Rect.Has(from) && !b.Holds(d.grabbed) {
			d.beneath = append(d.beneath, b)
		}
	}
	return d
}

// selectedBoxes returns the boxes of the selection that are inside no other.
func (e *Editor) selectedBoxes() (boxes []*layout.Box) {
	selected := map[string]bool{}
	for _, id := range e.states {
		selected[id] = true
	}
	for _, b := range e.canvas.Layout.Boxes { // each parent comes just before all that it holds
		if selected[b.ID] && (boxes == nil || !boxes[len(boxes)-1].Holds(b)) {
			boxes = append(boxes, b)
		}
	}
	return boxes
}

func (d *drag) step(e *Editor) bool {
	at, was := e.canvas.ToCanvas(e.u.Mouse), *d
	d.beneath = slices.DeleteFunc(d.beneath, func(b *layout.Box) bool { return !b.Rect.Has(at) })
	d.by, d.parent = at.Sub(d.from), d.aim(at, e.u.Shift())
	corner := d.grabbed.Rect.Min()
	d.by = e.spot(d.parent, corner.Add(d.by)).Add(origin(d.parent)).Sub(corner)
	for _, b := range d.boxes { // all stop together at a border, so that they keep their arrangement
		up := d.parentOf(b, d.parent)
		d.by = fence(up, b.Rect.Min().Add(d.by).Sub(origin(up))).Add(origin(up)).Sub(b.Rect.Min())
	}
	switch {
	case e.u.Left.Released:
		e.file.Cancel()
		if d.by != (geom.Point{}) || d.parent != d.grabbed.Up {
			e.refresh()
			e.unfold(d.parent)
			e.do(d.command(d.parent))
		}
	case d.by == was.by && d.parent == was.parent:
	case d.parent == d.grabbed.Up:
		_ = e.file.Preview(d.command(d.parent)) // a refusal is told on release
	default: // until they are dropped they float, or every state that they pass would swell
		_ = e.file.Preview(d.command(nil))
	}
	return e.u.Left.Down
}

// aim returns the box that a drop at a point would put the states in. Only a box that the mouse has been moved
// well into takes them, so that a small drag never changes what a chart means.
func (d *drag) aim(at geom.Point, keepParent bool) *layout.Box {
	home := d.grabbed.Up
	if keepParent || d.grabbed.ID == graph.Root {
		return home
	}
	under := d.layout.BoxAt(at, func(b *layout.Box) bool {
		entered := b.Holds(d.grabbed) || b.Rect.Grow(-threshold).Has(at) && !slices.Contains(d.beneath, b)
		return !entered || !canHold(b) || slices.ContainsFunc(d.boxes, func(moving *layout.Box) bool { return moving.Holds(b) })
	})
	if home != nil && home.Rect.Grow(leash).Has(at) && (under == nil || under.Holds(home)) {
		return home
	}
	return under
}

func canHold(b *layout.Box) bool {
	return b.ID != graph.Root && b.Kind != graph.History && b.Kind != graph.DeepHistory
}

// parentOf returns where a box lands if the grabbed one lands in parent. They change parent together or not at all.
func (d *drag) parentOf(b, parent *layout.Box) *layout.Box {
	if parent == d.grabbed.Up || b.ID == graph.Root {
		return b.Up
	}
	return parent
}

func (d *drag) command(parent *layout.Box) draft.Command {
	var ids []string
	positions := map[string]chartdoc.Position{}
	for _, b := range d.boxes {
		up := d.parentOf(b, parent)
		if up != b.Up {
			ids = append(ids, b.ID)
		}
		positions[b.ID] = draft.Position(b.Rect.Min().Add(d.by).Sub(origin(up)))
	}
	return draft.All(d.pin, draft.Move(ids, idOf(parent)), draft.Place(positions))
}

func (d *drag) show(e *Editor) {
	if d.parent == d.grabbed.Up {
		return
	}
	text := "To the top level"
	if b := e.canvas.Layout.Box(idOf(d.parent)); d.parent != nil && b != nil {
		text = "Into " + b.Title
		e.outline(b)
	}
	style := paint.Style{Size: 12, Color: paint.Accent, Align: paint.Center}
	r := geom.R(e.u.Mouse.X+14, e.u.Mouse.Y+24, e.u.Width(text, style)+18, 22)
	e.u.Card(r)
	e.u.Label(r, text, style)
}

func (*drag) hint() string {
	return "Drop on a state to go inside it  •  Shift keeps the parent  •  Escape cancels"
}

// outline shows that a gesture would end on a box.
func (e *Editor) outline(b *layout.Box) {
	r, radius := e.canvas.RectToScreen(b.Rect).Grow(6), 8*e.canvas.Zoom+6
	e.u.Paint(func(p *paint.Painter) {
		p.Round(r, radius, paint.Accent.Fade(0.08))
		p.DashedFrame(r, radius, 1.5, paint.Accent)
	})
}
