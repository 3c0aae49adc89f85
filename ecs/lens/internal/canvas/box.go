package canvas

import (
	"strconv"

	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/internal/geom"
	"github.com/stance/stance/internal/graph"
	"github.com/stance/stance/internal/layout"
)

func (m NodeMark) color() paint.Color {
	if m.Past {
		return paint.Violet
	}
	return paint.Live
}

func isHistory(b *layout.Box) bool { return b.Kind == graph.History || b.Kind == graph.DeepHistory }

func (s scene) boxColors(b *layout.Box) (fill, border paint.Color) {
	mark := s.marks.Nodes[b.ID]
	fill, border, tint := paint.Raised, paint.Outline, 1.0
	if len(b.Kids) > 0 {
		fill, tint = paint.Backdrop.Mix(paint.Raised, 0.3+0.2*float64(b.Depth%2)), 0.14
	} else if b.ID == graph.Root || isHistory(b) {
		fill = paint.Panel
	}
	if mark.Origin != 0 {
		fill = fill.Mix(paint.Backdrop, 0.85)
	}
	switch {
	case mark.Heat > 0:
		fill, border = fill.Mix(paint.Heat(mark.Heat), 0.8*tint), paint.Heat(mark.Heat)
	case mark.Strong:
		fill = fill.Mix(mark.color(), 0.3*tint)
	case mark.Count > 0:
		fill, border = fill.Mix(paint.Live, 0.06*tint), border.Mix(paint.Live, 0.35)
	}
	if mark.Strong {
		border = border.Mix(mark.color(), 0.55+0.45*tint)
	}
	if b == s.hover.Box {
		border = border.Mix(paint.Text, 0.35)
	}
	return fill, border
}

func (s scene) drawBox(p *paint.Painter, b *layout.Box) {
	mark, r, z := s.marks.Nodes[b.ID], s.RectToScreen(b.Rect), s.Zoom
	fill, border := s.boxColors(b)
	if r.H < 6 {
		p.Rect(r, border)
		return
	}
	radius, width := 8*z, max(1, z)
	if b.ID == graph.Root || isHistory(b) {
		radius = 20 * z
	}
	if mark.Strong && len(b.Kids) == 0 {
		width = max(1.5, 2*z)
		for spread := 3.0; spread <= 9; spread += 3 {
			p.Round(r.Grow(spread), radius+spread, mark.color().Fade(0.07))
		}
	}
	if s.shown.holds[b.ID] > 0 { // a second card behind it
		behind := r.Move(geom.Pt(4*z, 4*z))
		p.Round(behind, radius, paint.Panel)
		p.Frame(behind, radius, 1, border)
	}
	p.Round(r, radius, fill)
	s.drawFoldSwitch(p, b)
	if len(b.Kids) > 0 && z >= 0.4 {
		p.Rect(geom.R(r.X, r.Y+b.Head.H*z, r.W, 1), border.Fade(0.4))
	}
	if b.ID == graph.Root || b.Up != nil && b.Up.Kind == graph.Parallel && !isHistory(b) {
		p.DashedFrame(r, radius, width, border)
	} else {
		p.Frame(r, radius, width, border)
	}
	if b.End {
		p.Frame(r.Inset(3.5*z, 3.5*z), radius-3*z, 1, border)
	}
	if b.Start {
		p.Frame(r.Grow(max(2, 4*z)), radius+4*z, 1, paint.Muted.Fade(0.55))
		if c := geom.Pt(r.X+10*z, r.Y+titleHeight(b)*z/2); z > 0.7 {
			p.Polygon(geom.Path{c.Add(geom.Pt(-2*z, -3.5*z)), c.Add(geom.Pt(3.5*z, 0)), c.Add(geom.Pt(-2*z, 3.5*z))}, paint.Muted)
		}
	}
	if s.found.boxes[b.ID] {
		p.Frame(r.Grow(3), radius+3, 2, paint.Found)
	}
	if mark.Selected {
		p.Frame(r.Grow(1), radius+1, 2, paint.Accent)
	}
}

func titleHeight(b *layout.Box) float64 {
	if len(b.Kids) > 0 {
		return layout.Header
	}
	return 40
}

func (s scene) drawName(p *paint.Painter, b *layout.Box) {
	z, head := s.Zoom, s.RectToScreen(b.Head)
	if head.H*p.Scale < 6 {
		return
	}
	title := paint.Style{Font: paint.Bold, Size: layout.TitleSize * z, Align: paint.Center}
	note := paint.Style{Size: layout.LabelSize * z, Color: paint.Muted, Align: paint.Center}
	row := geom.R(head.X, head.Y, head.W, titleHeight(b)*z).Inset(6*z, 0)
	if len(b.Kids) > 0 {
		row, title.Align, note.Align = row.Inset(12*z, 0), paint.Left, paint.Left
		if z < 0.4 {
			row.H += layout.Padding * 0.7 * z // the margin above its children
		}
	}
	if s.shown.holds[b.ID] > 0 {
		row.CutRight(14 * z) // for the chevron
	}
	if b.ID == graph.Root {
		title.Font, title.Color = paint.Regular, paint.Muted
	}
	if s.marks.Nodes[b.ID].Origin != 0 {
		title.Color = paint.Muted
	}
	if b.Note != "" && note.Size*p.Scale >= leastText {
		p.Text(row.Move(geom.Pt(0, 14*z)), b.Note, note)
		row.Y -= 2 * z
	}
	kind := paint.Style{Font: paint.Bold, Size: 12 * z, Color: paint.Violet, Align: paint.Right}
	switch {
	case b.Kind == graph.History:
		p.Text(row.CutLeft(20*z), "H", kind)
	case b.Kind == graph.DeepHistory:
		p.Text(row.CutLeft(24*z), "H*", kind)
	case b.Kind == graph.Parallel && len(b.Kids) == 0:
		p.Text(row.CutLeft(20*z), "||", kind)
	case b.Kind == graph.Parallel && 9.5*z*p.Scale >= leastText:
		kind.Size = 9.5 * z
		row.CutRight(8 * z) // for the chevron
		p.Text(row.CutRight(56*z), "PARALLEL", kind)
	}
	// From afar, a name grows into its box's margins so that it stays legible.
	title.Size = max(title.Size, min(11, row.H*0.8, title.Size*row.W/max(1, p.Width(b.Title, title))*0.94))
	p.Text(row, b.Title, title)
}

// drawTags paints what sits on a box's corners, at a size that does not follow the zoom.
func (s scene) drawTags(p *paint.Painter, b *layout.Box) {
	mark, r := s.marks.Nodes[b.ID], s.RectToScreen(b.Rect)
	text := mark.Caption
	if text == "" && mark.Count > 0 {
		text = Count(mark.Count)
	}
	if text != "" && r.H >= 9 {
		size := max(8, min(10.5, 14*s.Zoom))
		style := paint.Style{Font: paint.Bold, Size: size, Color: paint.Live, Align: paint.Center}
		if mark.Caption != "" {
			style.Color = paint.Text
		}
		w := max(size+6, p.Width(text, style)+10)
		pill := geom.R(r.Max().X-w+5, r.Y-size+max(-3, min(1, r.H/4-7)), w, size+5)
		p.Round(pill, 8, paint.Backdrop.Mix(style.Color, 0.16))
		p.Frame(pill, 8, 1, style.Color.Fade(0.45))
		p.Text(pill, text, style)
	}
	if mark.Noted && r.H >= 12 {
		slip := geom.Around(geom.Pt(r.X+12, r.Max().Y), 12, 10)
		p.Round(slip, 2, paint.Muted)
		for _, y := range []float64{3, 6} {
			p.Rect(geom.R(slip.X+3, slip.Y+y, 6, 1), paint.Backdrop)
		}
	}
	if mark.Origin != 0 && r.H >= 12 {
		corner := r.Min()
		if mark.Break {
			corner.X += 18
		}
		mark.Origin.draw(p, corner)
	}
	if mark.Break {
		drawBreak(p, r.Min().Add(geom.Pt(2, 2)))
	}
	if mark.Badge != 0 {
		mark.Badge.draw(p, r.Max().Sub(geom.Pt(2, 2)))
	}
}

// draw paints an arrow that leads away, which is lit if the state is overridden.
func (o Origin) draw(p *paint.Painter, at geom.Point) {
	ground, ink := paint.Hovered, paint.Muted
	if o == Overridden {
		ground, ink = paint.Accent, paint.Backdrop
	}
	p.Round(geom.Around(at, 14, 13), 3, ground)
	p.Icon(paint.IconOpen, at, ink)
}

// Count writes n, which is not negative, with commas between its thousands.
func Count(n int) string {
	s := strconv.Itoa(n)
	for i := len(s) - 3; i > 0; i -= 3 {
		s = s[:i] + "," + s[i:]
	}
	return s
}
