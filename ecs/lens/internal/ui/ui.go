// Package ui is the widget kit of Lens and its editor.
//
// A screen is described anew in each Update, between Begin and End, by calls such as Button and Field that say
// where a widget is and return what the user did to it. Draw then paints the latest description. Buttons are
// ebitenui widgets, kept from frame to frame by id. All sizes are in units of Frame.Scale pixels.
package ui

import (
	"github.com/ebitenui/ebitenui/input"
	"github.com/ebitenui/ebitenui/widget"
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/internal/geom"
)

// RowHeight is the usual height of a button or field.
const RowHeight = 26

// Frame is what the window is like in one Update.
type Frame struct {
	Size  geom.Point // in units
	Scale float64    // pixels in a unit
	Mouse geom.Point // in units
}

// Layers, from the bottom up. Only the top one that is showing takes the mouse.
const (
	layerBase = iota
	layerModal
	layerMenu
	layers
)

type stroke struct {
	clip geom.Rect
	draw func(*paint.Painter)
}

// UI holds what outlives a frame: focus, scroll positions, the open menu. Use it from the game's goroutine only.
type UI struct {
	*paint.Fonts
	Frame
	// Device is the window's, unless a test replaces it.
	Device Device
	mouse

	painter *paint.Painter
	strokes [layers][]stroke
	clip    geom.Rect
	layer   int // being described
	top     int // taking input
	modal   bool
	count   int // of frames

	theme     *theme
	root      *widget.Container // gives widgets their theme and input layer
	buttons   map[string]*button
	scrolls   map[string]*scroll
	scrolling *scroll // the innermost that is being described, or nil
	copied    string  // stands in for the system's clipboard where there is none
	editing
	menu *menu
	tip  tip
}

// New returns an empty UI. It needs no window until Begin.
func New() *UI {
	p := paint.New()
	return &UI{Fonts: p.Fonts, Device: window{}, painter: p, root: widget.NewContainer(), scrolls: map[string]*scroll{}}
}

// Screen returns the whole window.
func (u *UI) Screen() geom.Rect { return geom.R(0, 0, u.Size.X, u.Size.Y) }

// Begin starts describing a frame.
func (u *UI) Begin(f Frame) {
	if u.theme == nil || f.Scale != u.Scale {
		u.Blur()
		u.theme, u.buttons = newTheme(u.Fonts, f.Scale), map[string]*button{}
		u.root.RemoveChildren()
		u.root.GetWidget().SetTheme(&u.theme.Theme)
	}
	u.read(u.Device, f.Mouse, u.Mouse)
	u.Frame, u.painter.Scale = f, f.Scale
	u.count++
	for i := range u.strokes {
		clear(u.strokes[i])
		u.strokes[i] = u.strokes[i][:0]
	}
	u.clip, u.layer, u.top = u.Screen(), layerBase, layerBase
	if u.menu != nil {
		u.top = layerMenu
	} else if u.modal {
		u.top = layerModal
	}
	u.modal, u.tip.wanted = false, ""

	// ebitenui keeps its input in package variables, which a game's own UI may share. Lens lends it a cursor
	// until End, on a layer that is above the game's and blocks nothing. It never calls input.Update, which
	// would wipe the game's UIHovered and the shape of its cursor.
	input.SetCursorUpdater(&u.cursor)
	if root := u.root.GetWidget(); root.EffectiveInputLayer() == &input.DefaultLayer {
		root.ElevateToNewInputLayer(&input.Layer{EventTypes: input.LayerEventTypeAll, FullScreen: true})
	}
	u.beginEditing()
}

// End finishes the frame.
func (u *UI) End() {
	u.clip, u.layer = u.Screen(), layerMenu
	u.showMenu()
	u.endEditing()
	u.showTip()
	for id, b := range u.buttons {
		if b.seen != u.count {
			u.root.RemoveChild(b.Button)
			delete(u.buttons, id)
		}
	}
	input.SetCursorUpdater(nil)
}

// Reset commits the field being edited and drops the menu and any drag. Call it when the UI is hidden.
func (u *UI) Reset() {
	u.Blur()
	u.menu, u.modal, u.mouse = nil, false, mouse{}
}

// Paint has draw called when this frame is drawn, over all described so far and within the present clip.
func (u *UI) Paint(draw func(*paint.Painter)) {
	if !u.clip.Empty() {
		u.strokes[u.layer] = append(u.strokes[u.layer], stroke{u.clip, draw})
	}
}

// Clip confines what body describes to r, for the mouse too.
func (u *UI) Clip(r geom.Rect, body func()) {
	outer := u.clip
	u.clip = outer.Intersect(r)
	body()
	u.clip = outer
}

// Draw paints the latest frame on dst, which is as large as the window in pixels.
func (u *UI) Draw(dst *ebiten.Image) {
	u.painter.Begin(dst, u.Scale)
	var clip geom.Rect
	for _, layer := range u.strokes {
		for _, s := range layer {
			if s.clip != clip {
				clip = s.clip
				u.painter.Clip(clip)
			}
			s.draw(u.painter)
		}
	}
	u.painter.Flush()
}

// Fill paints r in one colour.
func (u *UI) Fill(r geom.Rect, c paint.Color) { u.Paint(func(p *paint.Painter) { p.Rect(r, c) }) }

// Round paints r with rounded corners.
func (u *UI) Round(r geom.Rect, radius float64, c paint.Color) {
	u.Paint(func(p *paint.Painter) { p.Round(r, radius, c) })
}

// Panel paints r as the ground for widgets, with a hairline around it.
func (u *UI) Panel(r geom.Rect) {
	u.Fill(r.Grow(1), paint.Border)
	u.Fill(r, paint.Panel)
}

// Label shows one line of text. If it has to be cut short, hovering shows all of it.
func (u *UI) Label(r geom.Rect, text string, style paint.Style) {
	if !r.Overlaps(u.clip) {
		return
	}
	u.Paint(func(p *paint.Painter) { p.Text(r, text, style) })
	if u.Hover(r) && u.Width(text, style) > r.W+0.01 {
		u.Tip(r, text)
	}
}
