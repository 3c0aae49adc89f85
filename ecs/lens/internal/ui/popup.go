package ui

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/internal/geom"
)

// Item is a line of a menu. One with no Do is greyed.
type Item struct {
	Text    string
	Hint    string // on the right, such as a shortcut
	Checked bool
	Divide  bool // draws a line above it
	Do      func()
}

type menu struct {
	at    geom.Point
	width float64
	items []Item
}

// OpenMenu opens a menu at a point. It stays until an item is chosen, Escape is pressed or a click lands elsewhere.
func (u *UI) OpenMenu(at geom.Point, items ...Item) {
	u.Blur()
	u.menu = &menu{at: at, width: 120, items: items}
	for _, item := range items {
		u.menu.width = max(u.menu.width, min(420, u.Width(item.Text+item.Hint, paint.Style{})+64))
	}
	u.ScrollTo("menu", 0)
}

func (u *UI) showMenu() {
	m := u.menu
	if m == nil {
		return
	}
	r := u.onScreen(geom.R(m.at.X, m.at.Y, m.width, min(float64(len(m.items))*RowHeight+8, u.Size.Y-16)))
	u.Card(r)
	u.List("menu", r.Inset(4, 4), len(m.items), RowHeight, func(i int, row geom.Rect) {
		item, style := m.items[i], paint.Style{}
		if item.Divide {
			u.Fill(geom.R(row.X, row.Y, row.W, 1), paint.Hovered)
		}
		if item.Do == nil {
			style.Color = paint.Faint
		} else if u.Row(row.Inset(0, 1), u.Hover(row)) {
			u.menu = nil
			item.Do()
		}
		if tick := row.CutLeft(24); item.Checked {
			u.Paint(func(p *paint.Painter) { p.Icon(paint.IconCheck, tick.Center(), paint.Accent) })
		}
		row.CutRight(8)
		hint := paint.Style{Size: 12, Color: paint.Faint, Align: paint.Right}
		u.Label(row.CutRight(u.Width(item.Hint, hint)+4), item.Hint, hint)
		u.Label(row, item.Text, style)
	})
	if u.top == layerMenu && (u.Key(ebiten.KeyEscape) || (u.Left.Pressed || u.Right.Pressed) && !r.Has(u.Mouse)) {
		u.menu = nil
	}
}

// Card paints r as something that floats: a rounded panel with a shadow.
func (u *UI) Card(r geom.Rect) {
	u.Paint(func(p *paint.Painter) {
		for spread := 2.0; spread <= 6; spread += 2 {
			p.Round(r.Grow(spread).Move(geom.Pt(0, 2)), 7+spread, 0x00000024)
		}
		p.Round(r, 7, paint.Raised)
		p.Frame(r, 7, 1, paint.Outline)
	})
}

// Modal shows a dialog of that size over everything else, for as long as it is called in each frame.
// Body gets the room inside its margin.
func (u *UI) Modal(width, height float64, body func(r geom.Rect)) {
	layer, clip := u.layer, u.clip
	u.layer, u.clip, u.modal = layerModal, u.Screen(), true
	r := geom.Around(u.clip.Center(), min(width, u.Size.X-16), min(height, u.Size.Y-16))
	u.Fill(u.clip, 0x00000090)
	u.Card(r)
	body(r.Inset(16, 16))
	u.layer, u.clip = layer, clip
}

type tip struct {
	wanted, shown string
	since         time.Time
	dismissed     bool // by a click, until the mouse moves on
}

// Tip shows text once the mouse has rested on r. After a click it waits for the mouse to move.
func (u *UI) Tip(r geom.Rect, text string) {
	if text != "" && u.Hover(r) {
		u.tip.wanted = text
	}
}

func (u *UI) showTip() {
	t := &u.tip
	// A click may open a field just where the tip would be.
	t.dismissed = u.Left.Released || t.dismissed && u.Mouse.Sub(u.Left.From).Len() <= slop
	if t.wanted != t.shown || t.dismissed || u.Left.Down || u.Right.Down || len(u.offer.choices) > 0 { // it would cover the list
		t.shown, t.since = t.wanted, time.Now()
	}
	if t.shown == "" || time.Since(t.since) < 450*time.Millisecond {
		return
	}
	style, width := paint.Style{Size: 12}, 0.0
	lines := u.Wrap(t.shown, 340, style)
	lines = lines[:min(len(lines), 20)]
	for _, line := range lines {
		width = max(width, u.Width(line, style))
	}
	r := geom.R(u.Mouse.X+10, u.Mouse.Y+18, width+18, float64(len(lines))*16+10)
	if r.Max().Y > u.Size.Y {
		r.Y = u.Mouse.Y - r.H - 8
	}
	r = u.onScreen(r)
	u.Card(r)
	r = r.Inset(8, 5)
	for _, line := range lines {
		row := r.CutTop(16)
		u.Paint(func(p *paint.Painter) { p.Text(row, line, style) })
	}
}

func (u *UI) onScreen(r geom.Rect) geom.Rect {
	r.X, r.Y = max(4, min(r.X, u.Size.X-r.W-4)), max(4, min(r.Y, u.Size.Y-r.H-4))
	return r
}
