package ui

import (
	"strconv"

	"github.com/ebitenui/ebitenui/event"
	"github.com/ebitenui/ebitenui/widget"

	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/internal/geom"
)

// Look describes a button. It needs a Text, an Icon or both.
type Look struct {
	Text     string
	Icon     paint.Icon
	Tip      string
	Color    paint.Color // of the text and icon; zero means the usual
	On       bool        // lit, as a toggle that is on or a dialog's main choice
	Flat     bool        // no ground until hovered
	Disabled bool
	Menu     bool // text on the left and a chevron on the right
}

type button struct {
	*widget.Button
	seen    int
	clicked bool
}

// ButtonWidth returns the width that suits a button.
func (u *UI) ButtonWidth(look Look) float64 {
	if look.Text == "" {
		return RowHeight + 2
	}
	w := u.Width(look.Text, paint.Style{}) + 21
	if look.Icon != 0 {
		w += 18
	}
	if look.Menu {
		w += 16
	}
	return float64(int(w))
}

// Button shows a button and reports whether it was clicked. The id must be the same from frame to frame.
func (u *UI) Button(id string, r geom.Rect, look Look) bool {
	if !r.Overlaps(u.clip) {
		return false
	}
	b := u.buttons[id]
	if b == nil {
		b = &button{}
		b.Button = widget.NewButton(widget.ButtonOpts.DisableDefaultKeys(),
			widget.ButtonOpts.ClickedHandler(func(*widget.ButtonClickedEventArgs) { b.clicked = true }))
		u.root.AddChild(b.Button)
		b.Validate()
		b.GetWidget().TrackHover = false // UIHovered is about the game's own widgets
		u.buttons[id] = b
	}
	switch {
	case look.On:
		b.SetImage(u.theme.on)
	case look.Flat:
		b.SetImage(u.theme.flat)
	default:
		b.SetImage(u.theme.plain)
	}
	b.seen, b.clicked, b.GetWidget().Disabled = u.count, false, look.Disabled
	b.SetLocation(u.painter.Pixels(r))
	u.aim(u.Hover(r))
	b.Update(&widget.UpdateObject{})
	b.Focus(false) // or it would stay lit after a click
	event.ExecuteDeferred()
	u.Tip(r, look.Tip)
	u.Paint(func(p *paint.Painter) {
		b.Render(p.Flush())
		look.paint(p, r)
	})
	return b.clicked
}

func (look Look) paint(p *paint.Painter, r geom.Rect) {
	style := paint.Style{Color: look.Color, Align: paint.Center}
	switch {
	case look.Disabled:
		style.Color = paint.Faint
	case look.Color == 0 && look.Flat && !look.On:
		style.Color = paint.Muted
	case look.Color == 0:
		style.Color = paint.Text
	}
	if look.Text == "" {
		p.Icon(look.Icon, r.Center(), style.Color)
		return
	}
	r = r.Inset(6, 0)
	if look.Menu {
		p.Icon(paint.IconDown, r.CutRight(16).Center(), paint.Muted)
		r.CutLeft(3)
		style.Align = paint.Left
	}
	if look.Icon != 0 {
		p.Icon(look.Icon, r.CutLeft(18).Center(), style.Color)
	}
	p.Text(r, look.Text, style)
}

// ButtonLeft shows a button of its natural width, cut with a small gap off the left of bar.
func (u *UI) ButtonLeft(id string, bar *geom.Rect, look Look) bool {
	r := bar.CutLeft(u.ButtonWidth(look))
	bar.CutLeft(4)
	return u.Button(id, r, look)
}

// ButtonRight is ButtonLeft from the right.
func (u *UI) ButtonRight(id string, bar *geom.Rect, look Look) bool {
	r := bar.CutRight(u.ButtonWidth(look))
	bar.CutRight(4)
	return u.Button(id, r, look)
}

// Check shows a tick box with a text, and reports whether it was clicked.
func (u *UI) Check(id string, r geom.Rect, text string, on bool) bool {
	box := geom.Around(r.CutLeft(18).Center(), 18, 18)
	look := Look{On: on}
	if on {
		look.Icon = paint.IconCheck
	}
	u.Label(r.Inset(7, 0), text, paint.Style{})
	return u.Button(id, box, look) || u.Clicked(r)
}

// Tabs shows options side by side in r, with the current one lit, and returns the one now chosen.
func (u *UI) Tabs(id string, r geom.Rect, current int, options ...string) int {
	u.Round(r, radius, paint.Backdrop)
	total := 0.0
	for _, text := range options {
		total += u.ButtonWidth(Look{Text: text})
	}
	chosen, stretch := current, r.W/total
	for i, text := range options {
		look := Look{Text: text, On: i == current, Flat: true}
		if u.Button(id+"/"+strconv.Itoa(i), r.CutLeft(u.ButtonWidth(look)*stretch), look) {
			chosen = i
		}
	}
	return chosen
}

// Dropdown shows a button that opens a menu of the items that it then asks for.
func (u *UI) Dropdown(id string, r geom.Rect, text string, items func() []Item) {
	if u.Button(id, r, Look{Text: text, Menu: true}) {
		u.OpenMenu(geom.Pt(r.X, r.Max().Y+2), items()...)
		u.menu.width = max(u.menu.width, r.W)
	}
}
