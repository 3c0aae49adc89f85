package debugger

import (
	"cmp"
	"fmt"
	"math"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs/lens/internal/canvas"
	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/geom"
)

// view is a further way to show a chart, beside the debugger's own.
type view interface {
	// show describes the view in r. The marks go by state id and by graph.LinkID.
	show(u *ui.UI, r geom.Rect, live canvas.Marks)
	unsaved() bool
}

// splitter returns the width of the column on the left of area, which a drag on its border changes.
func (l *Lens) splitter(u *ui.UI, area geom.Rect) float64 {
	width := func() float64 {
		return math.Round(max(184, min(cmp.Or(l.column, min(area.W*0.23, 340)), area.W-240)))
	}
	grip := geom.R(area.X+width()-2, area.Y, 7, area.H)
	u.Tip(grip, "Drag to make the game larger")
	if u.Drag("splitter", grip) {
		l.column = max(1, u.Mouse.X-area.X)
	}
	return width()
}

// editor returns the editor of the chart on show, or nil.
func (l *Lens) editor() view {
	if p := l.page; p.editor == nil && l.newEditor != nil {
		p.editor = l.newEditor((*component.Chart)(p.chart))
	}
	return l.page.editor
}

// showGame shows the running game, small, in a strip that it cuts off the top of column.
func (l *Lens) showGame(u *ui.UI, column *geom.Rect, maxHeight float64) {
	picture := l.host.Picture()
	if picture == nil {
		return
	}
	size := geom.Pt(float64(picture.Bounds().Dx()), float64(picture.Bounds().Dy()))
	scale := min(column.W/size.X, maxHeight/size.Y)
	strip := column.CutTop(math.Round(size.Y * scale))
	r := geom.Around(strip.Center(), size.X*scale, strip.H)
	u.Fill(strip, 0x000000ff)
	u.Paint(func(p *paint.Painter) { p.Image(l.host.Picture(), r) })
	u.Fill(column.CutTop(1), paint.Border)
	if l.options.Pick != nil {
		u.Tip(r, "Click an entity to select it")
	}
	if u.Clicked(r) {
		l.pick(u.Mouse.Sub(r.Min()).Mul(1 / scale))
	}
}

func (l *Lens) pick(at geom.Point) {
	if l.options.Pick != nil {
		if entity, ok := l.options.Pick(at.X, at.Y); ok {
			l.Select(entity)
		}
	}
}

// toast is a message that shows for a while.
type toast struct {
	text  string
	bad   bool
	until int // in Lens.frames
}

func (l *Lens) say(bad bool, format string, args ...any) {
	l.toast = toast{fmt.Sprintf(format, args...), bad, l.frames + 300}
}

func (l *Lens) showToast(u *ui.UI, over geom.Rect) {
	if l.frames >= l.toast.until {
		return
	}
	style := paint.Style{Align: paint.Center}
	if l.toast.bad {
		style.Color = paint.Danger
	}
	r := geom.Around(geom.Pt(over.Center().X, over.Max().Y-26), min(over.W-24, u.Width(l.toast.text, style)+28), 28)
	u.Card(r)
	u.Label(r.Inset(10, 0), l.toast.text, style)
}
