package diagram

import (
	"fmt"
	"html"
	"math"
	"strconv"
	"strings"

	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/geom"
	plain "github.com/stance/stance/internal/graph"
	"github.com/stance/stance/internal/layout"
)

// The picture has no style sheet, since many programs that take SVG ignore one.
const (
	inkColor    = "#1f2733"
	lineColor   = "#566274"
	faintColor  = "#b4bdca"
	paperColor  = "#ffffff"
	stateColor  = "#e3edfb"
	parentColor = "#f6f8fb"
	innerColor  = "#edf0f5" // of a parent in a parent

	margin     = 20
	headLength = 9
	leafTitle  = 40 // the height of the row that holds the name of a state with no children
	dashes     = ` stroke-dasharray="5 3"`
)

// SVG returns a chart as a picture, in the layout that Lens and the editor use.
func SVG(d *chartdoc.Doc) string {
	g := newGraph(d)
	l, name := layOut(g), oneLine(d.Name)
	page := l.Bounds.Grow(margin)
	page = page.Union(geom.R(page.X, page.Y-leafTitle/2, newRuler().width(name, true)+2*margin, leafTitle))

	var out lines
	out.add(0, `<svg xmlns="http://www.w3.org/2000/svg" width="%s" height="%s" viewBox="%s %s %[1]s %[2]s" xml:space="preserve"`+
		` font-family="Go, Helvetica, Arial, sans-serif" font-size="%[5]d" fill="%s">`,
		number(page.W), number(page.H), number(page.X), number(page.Y), layout.LabelSize, inkColor)
	out.add(1, "<title>%s</title>", html.EscapeString(name))
	out.add(1, `<rect %s fill="%s"/>`, place(page), paperColor)
	out.add(1, "%s", title(geom.Pt(page.X+margin, page.Y+margin), "start", name))
	for _, b := range l.Boxes {
		svgBox(&out, b, g.isStandIn(b.ID))
	}
	// Labels come after all the lines, so that none is struck through.
	for _, a := range l.Arrows {
		svgArrow(&out, a, l.Box(a.From))
	}
	for _, a := range l.Arrows {
		svgLabel(&out, a)
	}
	out.add(0, "</svg>")
	return out.String()
}

func svgBox(out *lines, b *layout.Box, standIn bool) {
	fill, radius := stateColor, 8
	switch {
	case len(b.Kids) > 0:
		fill = [2]string{parentColor, innerColor}[b.Depth%2]
	case standIn || b.Kind == plain.History || b.Kind == plain.DeepHistory:
		fill, radius = paperColor, 16
	}
	isRegion := b.Up != nil && b.Up.Kind == plain.Parallel
	out.add(1, `<g class="state"><title>%s</title>`, html.EscapeString(b.Name))
	out.add(2, `<rect %s rx="%d" fill="%s" stroke="%s"%s/>`, place(b.Rect), radius, fill, lineColor, only(standIn || isRegion, dashes))
	if b.End {
		out.add(2, `<rect %s rx="%d" fill="none" stroke="%s"/>`, place(b.Rect.Grow(-3.5)), radius-3, lineColor)
	}
	mark := map[plain.Kind]string{plain.History: "H", plain.DeepHistory: "H*", plain.Parallel: "||"}[b.Kind]
	middle := b.Rect.Y + leafTitle/2
	if len(b.Kids) > 0 {
		middle = b.Rect.Y + layout.Header/2
		out.add(2, `<path d="M%s h%s" stroke="%s"/>`, points(geom.Pt(b.Head.X, b.Head.Max().Y)), number(b.Head.W), faintColor)
		out.add(2, "%s", title(geom.Pt(b.Rect.X+18, middle), "start", b.Title))
		if b.Kind == plain.Parallel {
			out.add(2, "%s", text(geom.Pt(b.Rect.Max().X-18, middle), "end", "parallel"))
		}
	} else {
		out.add(2, "%s", title(geom.Pt(b.Rect.Center().X+8*float64(min(len(mark), 1)), middle), "middle", b.Title))
		if mark != "" {
			out.add(2, "%s", text(geom.Pt(b.Rect.X+23, middle), "middle", mark))
		}
	}
	if b.Note != "" {
		at, anchor := geom.Pt(b.Rect.Center().X, middle+layout.LineHeight-2), "middle"
		if len(b.Kids) > 0 {
			at.X, anchor = b.Rect.X+18, "start"
		}
		out.add(2, "%s", text(at, anchor, b.Note))
	}
	if b.Start {
		out.add(2, `<path class="start" d="M%s l7 4.5 l-7 4.5 z"/>`, points(geom.Pt(b.Rect.X+7, middle-4.5)))
	}
	out.add(1, "</g>")
}

func svgArrow(out *lines, a *layout.Arrow, from *layout.Box) {
	if a.Path == nil {
		return
	}
	length, tip := a.Path.Len(), a.Path[len(a.Path)-1]
	neck, _ := a.Path.At(length - headLength)
	wing := tip.Sub(neck).Unit().Normal().Mul(headLength * 0.4)
	out.add(1, `<g class="edge"><title>%s</title>`, html.EscapeString(a.Label))
	out.add(2, `<polyline points="%s" fill="none" stroke="%s" stroke-width="1.3"%s/>`,
		points(a.Path.Slice(0, length-headLength/2)...), lineColor, only(a.Dashed, dashes))
	out.add(2, `<polygon points="%s" fill="%s"/>`, points(tip, neck.Add(wing), neck.Sub(wing)), lineColor)
	if len(from.Kids) > 0 { // a dot tells an arrow that starts on a border from those that only cross it
		out.add(2, `<circle cx="%s" cy="%s" r="3" fill="%s"/>`, number(a.Path[0].X), number(a.Path[0].Y), lineColor)
	}
	if !a.Plate.Empty() && !a.Path.Crosses(a.Plate.Grow(6)) { // the label found no room on its arrow
		middle, _ := a.Path.At(length / 2)
		out.add(2, `<path d="M%s" stroke="%s" stroke-dasharray="1 2"/>`, points(middle, a.Plate.Center()), lineColor)
	}
	out.add(1, "</g>")
}

func svgLabel(out *lines, a *layout.Arrow) {
	if a.Plate.Empty() {
		return
	}
	out.add(1, `<g class="label"><title>%s</title>`, html.EscapeString(a.Label))
	if a.Path == nil {
		out.add(2, "%s", text(geom.Pt(a.Plate.X+10, a.Plate.Center().Y), "start", a.Text))
	} else {
		out.add(2, `<rect %s rx="6" fill="%s" stroke="%s"/>`, place(a.Plate), paperColor, faintColor)
		out.add(2, "%s", text(a.Plate.Center(), "middle", a.Text))
	}
	out.add(1, "</g>")
}

// text returns small type whose middle is level with at.
func text(at geom.Point, anchor, s string) string {
	return fmt.Sprintf(`<text x="%s" y="%s" text-anchor="%s">%s</text>`, number(at.X), number(at.Y+4), anchor, html.EscapeString(s))
}

// title returns bold type whose middle is level with at.
func title(at geom.Point, anchor, s string) string {
	return fmt.Sprintf(`<text x="%s" y="%s" text-anchor="%s" font-size="%d" font-weight="bold">%s</text>`,
		number(at.X), number(at.Y+5), anchor, layout.TitleSize, html.EscapeString(s))
}

func place(r geom.Rect) string {
	return fmt.Sprintf(`x="%s" y="%s" width="%s" height="%s"`, number(r.X), number(r.Y), number(r.W), number(r.H))
}

func points(list ...geom.Point) string {
	parts := make([]string, len(list))
	for i, p := range list {
		parts[i] = number(p.X) + "," + number(p.Y)
	}
	return strings.Join(parts, " ")
}

func number(v float64) string { return strconv.FormatFloat(math.Round(v*10)/10, 'f', -1, 64) }
