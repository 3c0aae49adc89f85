package debugger

import (
	"cmp"
	"fmt"
	"math"
	"strconv"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs/lens/internal/canvas"
	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/geom"
)

// view is a further way to show a chart, beside the debugger's own.
type view interface {
	// show describes the view in r. The marks go by state id and by linkID.
	show(u *ui.UI, r geom.Rect, live canvas.Marks)
	unsaved() bool
}

// linkID names the edge at place n, from 0, among those declared on a state. The root's id is empty.
func linkID(source string, n int) string { return source + "#" + strconv.Itoa(n) }

// show describes all of an open Lens.
func (l *Lens) show(u *ui.UI) {
	l.frames++
	area := u.Screen()
	if l.docked {
		area = area.CutRight(math.Round(max(440, area.W*0.46)))
		if rest := geom.R(0, 0, area.X, area.H); u.Clicked(rest) {
			l.pick(l.host.Cursor())
		}
	}
	l.hasMouse = area.Has(u.Mouse) || u.Busy() || u.Left.Down && area.Has(u.Left.From)
	l.refresh()
	u.Panel(area)
	l.showBar(u, area.CutTop(40))
	area.CutTop(1)
	if l.page == nil {
		u.Label(area, "The plugin has no machines yet.", paint.Style{Color: paint.Muted, Align: paint.Center})
		return
	}
	if editor := l.editor(); l.editing && editor != nil {
		editor.show(u, area, l.marks())
		return
	}
	l.editing = false
	var list, details, timeline geom.Rect
	if l.docked {
		details = area.CutBottom(math.Round(area.H * 0.45))
		list = details.CutLeft(math.Round(details.W * 0.38))
	} else {
		details = area.CutRight(math.Round(max(256, min(area.W*0.24, 360))))
		timeline = area.CutBottom(math.Round(max(124, min(area.H*0.23, 220))))
		list = area.CutLeft(l.splitter(u, area))
	}
	l.showGraph(u, area)
	l.showToast(u, area)
	u.Panel(list)
	if !l.docked {
		l.showGame(u, &list)
	}
	l.showList(u, list)
	if !l.docked {
		u.Round(geom.Around(geom.Pt(list.Max().X+1, area.Center().Y), 4, 32), 2, paint.Outline)
		l.showTimeline(u, timeline)
	}
	l.showDetails(u, details)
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
func (l *Lens) showGame(u *ui.UI, column *geom.Rect) {
	picture := l.host.Picture()
	if picture == nil {
		return
	}
	size := geom.Pt(float64(picture.Bounds().Dx()), float64(picture.Bounds().Dy()))
	scale := min(column.W/size.X, column.H*0.62/size.Y)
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
