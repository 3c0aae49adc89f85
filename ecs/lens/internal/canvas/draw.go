package canvas

import (
	"math"

	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/internal/geom"
	"github.com/stance/stance/internal/layout"
)

const (
	leastText = 6    // smaller type is left out
	maxArrows = 4000 // beyond this many in view, only marked arrows are drawn
)

// scene is all that one frame of the canvas shows.
type scene struct {
	Camera
	layout   *layout.Layout
	hover    layout.Hit
	overFold bool
	marks    Marks
	shown    folding
	found    found
}

// draw paints shapes first and text last, so that each is one batch.
func (s scene) draw(p *paint.Painter) {
	s.drawGround(p)
	visible := s.Visible().Grow(20)
	var boxes []*layout.Box
	for _, b := range s.layout.Boxes {
		if b.Rect.Overlaps(visible) {
			boxes = append(boxes, b)
		}
	}
	var plain, marked []*layout.Arrow
	for _, a := range s.layout.Arrows {
		switch {
		case !a.Bounds.Grow(1).Overlaps(visible):
		case s.lit(a):
			marked = append(marked, a)
		default:
			plain = append(plain, a)
		}
	}
	if len(plain) > maxArrows {
		plain = nil
	}
	arrows := append(plain, marked[:min(len(marked), maxArrows)]...)

	for _, b := range boxes {
		if len(b.Kids) > 0 {
			s.drawBox(p, b)
		}
	}
	for _, a := range arrows {
		s.drawArrow(p, a)
	}
	for _, b := range boxes {
		if len(b.Kids) == 0 {
			s.drawBox(p, b)
		}
	}
	for _, a := range arrows {
		s.drawPlate(p, a)
	}
	for _, b := range boxes {
		s.drawName(p, b)
	}
	for _, a := range arrows {
		s.drawLabel(p, a)
	}
	for _, b := range boxes {
		s.drawTags(p, b)
	}
}

// drawGround paints the backdrop, with a grid of dots that moves with the camera.
func (s scene) drawGround(p *paint.Painter) {
	p.Rect(s.View, paint.Backdrop)
	step := 20 * s.Zoom
	for step < 22 {
		step *= 2
	}
	origin := s.ToScreen(geom.Point{}).Sub(s.View.Min())
	for y := math.Mod(origin.Y, step); y < s.View.H; y += step {
		for x := math.Mod(origin.X, step); x < s.View.W; x += step {
			p.Rect(geom.R(s.View.X+x, s.View.Y+y, 1, 1), paint.Hovered)
		}
	}
}

// lit reports whether the arrow stands out: it is marked or hovered, or joins the hovered box.
func (s scene) lit(a *layout.Arrow) bool {
	b := s.hover.Box
	return s.marks.Links[a.ID] != LinkMark{} || a == s.hover.Arrow || s.found.arrows[a.ID] ||
		b != nil && (a.From == b.ID || a.To == b.ID && a.To != "")
}

func (s scene) arrowColor(a *layout.Arrow) paint.Color {
	mark, color := s.marks.Links[a.ID], paint.Wire
	switch {
	case mark.Selected:
		color = paint.Accent
	case s.found.arrows[a.ID]:
		color = paint.Found
	case mark.Badge != 0:
		color = mark.Badge.color()
	case a == s.hover.Arrow:
		color = paint.Text
	case mark.Strong:
		color = paint.Wire.Mix(paint.Live, 0.55)
	case mark == LinkMark{} && s.lit(a):
		color = paint.Muted.Mix(paint.Text, 0.5)
	case s.marks.BorrowedLinks[a.ID]:
		color = paint.Wire.Mix(paint.Backdrop, 0.45)
	}
	return color.Mix(paint.Warning, mark.Flash*1.5)
}

func (s scene) drawArrow(p *paint.Painter, a *layout.Arrow) {
	if a.Path == nil {
		return
	}
	mark, color := s.marks.Links[a.ID], s.arrowColor(a)
	path := make(geom.Path, len(a.Path))
	for i, point := range a.Path {
		path[i] = s.ToScreen(point)
	}
	width, head, dash := max(0.8, 1.4*s.Zoom), max(4, 9*s.Zoom), 0.0
	if a.Dashed {
		dash = max(3, 5*s.Zoom)
	}
	if mark.Selected || s.found.arrows[a.ID] {
		width *= 1.5
	}
	if mark.Flash > 0 {
		p.Line(path, width+7*mark.Flash, paint.Warning.Fade(0.25*mark.Flash))
	}
	p.Arrow(path, width+mark.Flash, head, dash, color)
	if mark.Progress > 0 {
		done := path.Slice(0, max(0, path.Len()-head)*min(mark.Progress, 1))
		p.Line(done, width+1.6, paint.Live)
		p.Disc(done[len(done)-1], width+2, paint.Live)
	}
}

// labelled reports whether labels, which may grow a little beyond their size, are large enough to draw.
func (s scene) labelled(p *paint.Painter) bool {
	return layout.LabelSize*s.Zoom*p.Scale >= leastText-0.8
}

func (s scene) drawPlate(p *paint.Painter, a *layout.Arrow) {
	if a.Plate.Empty() || !s.labelled(p) {
		return
	}
	mark, r, color := s.marks.Links[a.ID], s.RectToScreen(a.Plate), s.arrowColor(a)
	if a.Path == nil {
		if s.lit(a) && (mark != LinkMark{} || a == s.hover.Arrow) {
			p.Round(r, 4*s.Zoom, color.Fade(0.2))
		}
		p.Ring(geom.Pt(r.X+9*s.Zoom, r.Center().Y), 3.5*s.Zoom, 1, color)
		return
	}
	if !a.Path.Crosses(a.Plate.Grow(6)) { // the label found no room on its arrow
		middle, _ := a.Path.At(a.Path.Len() / 2)
		p.Dashes(geom.Path{s.ToScreen(middle), r.Center()}, 1, 2, color.Fade(0.6))
	}
	p.Round(r, 6*s.Zoom, paint.Panel)
	if done := r; mark.Progress > 0 {
		p.Round(done.CutLeft(r.W*mark.Progress), 6*s.Zoom, paint.Live.Fade(0.28))
	}
	p.Frame(r, 6*s.Zoom, 1, paint.Panel.Mix(color, 0.55))
}

func (s scene) drawLabel(p *paint.Painter, a *layout.Arrow) {
	r := s.RectToScreen(a.Plate)
	style := paint.Style{Size: layout.LabelSize * s.Zoom, Color: s.arrowColor(a).Mix(paint.Text, 0.55), Align: paint.Center}
	if s.marks.BorrowedLinks[a.ID] && !s.lit(a) {
		style.Color = paint.Faint.Mix(paint.Muted, 0.5)
	}
	if !a.Plate.Empty() && s.labelled(p) {
		text := r
		if a.Path == nil {
			text.CutLeft(17 * s.Zoom)
			style.Align = paint.Left
		}
		// From afar, a label grows into its plate's margins so that it stays legible.
		style.Size = max(style.Size, min(10, text.H*0.9, style.Size*(text.W-5)/max(1, p.Width(a.Text, style))))
		p.Text(text, a.Text, style)
	}
	if s.marks.Links[a.ID].Break {
		at := geom.Pt(r.X-3, r.Center().Y)
		if a.Plate.Empty() {
			middle, _ := a.Path.At(a.Path.Len() / 2)
			at = s.ToScreen(middle)
		}
		drawBreak(p, at)
	}
	if badge := s.marks.Links[a.ID].Badge; badge != 0 {
		at := geom.Pt(r.Max().X+5, r.Y-1)
		if a.Plate.Empty() {
			middle, _ := a.Path.At(a.Path.Len() / 2)
			at = s.ToScreen(middle)
		}
		badge.draw(p, at)
	}
}

func drawBreak(p *paint.Painter, at geom.Point) {
	p.Disc(at, 7, paint.Backdrop)
	p.Disc(at, 5, paint.Danger)
}

func (b Badge) color() paint.Color {
	if b == Error {
		return paint.Danger
	}
	return paint.Warning
}

func (b Badge) draw(p *paint.Painter, at geom.Point) {
	p.Disc(at, 7, b.color())
	p.Text(geom.Around(at, 14, 14), "!", paint.Style{Font: paint.Bold, Size: 11, Color: paint.Backdrop, Align: paint.Center})
}
