package ui

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/stance/stance/internal/geom"
)

// slop is how far the mouse may move during a click.
const slop = 4

// Button is the state of one mouse button in this frame.
type Button struct {
	Down, Pressed, Released bool
	From                    geom.Point // where it was last pressed
	Dragged                 bool       // the mouse has left From since then

	layer  int // that took the press
	at     time.Time
	double bool
}

// mouse is the raw state of the mouse. Hover tells whether a widget may act on it.
type mouse struct {
	Left, Right, Middle Button
	Moved               geom.Point // since the last frame
	Wheel               float64    // notches, positive away from the user

	dragging string
	cursor   cursor
}

func (m *mouse) read(device Device, now, before geom.Point) {
	m.Moved = now.Sub(before)
	m.Wheel = max(-3, min(device.Wheel(), 3)) // browsers report pixels
	if !m.Left.Down {
		m.dragging = ""
	}
	for id, b := range [...]*Button{ebiten.MouseButtonLeft: &m.Left, ebiten.MouseButtonMiddle: &m.Middle, ebiten.MouseButtonRight: &m.Right} {
		state := device.MouseButton(ebiten.MouseButton(id))
		b.Pressed, b.Released, b.Down = state.Pressed, b.Down && !state.Down, state.Down
		near := now.Sub(b.From).Len() <= slop
		if b.Pressed {
			b.double = near && !b.double && time.Since(b.at) < 400*time.Millisecond
			b.From, b.Dragged, b.at, b.layer = now, false, time.Now(), -1
		} else if b.Down && !near {
			b.Dragged = true
		}
	}
}

// Hover reports whether the mouse is over r, with no menu, list or dialog in the way and nothing else being dragged.
func (u *UI) Hover(r geom.Rect) bool {
	return u.layer == u.top && u.dragging == "" && r.Has(u.Mouse) && u.clip.Has(u.Mouse) && !u.offer.rect.Has(u.Mouse)
}

func (u *UI) clicked(b *Button, r geom.Rect) bool {
	if b.Pressed && u.Hover(r) {
		b.layer = u.layer
	}
	return b.Released && !b.Dragged && b.layer == u.layer && u.Hover(r)
}

// Clicked reports whether the left button has just been pressed and released on r.
func (u *UI) Clicked(r geom.Rect) bool { return u.clicked(&u.Left, r) }

// RightClicked is Clicked for the right button.
func (u *UI) RightClicked(r geom.Rect) bool { return u.clicked(&u.Right, r) }

// DoubleClicked reports whether the second click of a double click on r has just ended.
func (u *UI) DoubleClicked(r geom.Rect) bool { return u.Clicked(r) && u.Left.double }

// Drag reports whether the left button is held after a press on r. Meanwhile nothing else is hovered.
func (u *UI) Drag(id string, r geom.Rect) bool {
	if u.Left.Pressed && u.Hover(r) {
		u.dragging = id
	}
	return u.dragging == id && u.Left.Down
}

// Busy reports whether a menu or dialog is open.
func (u *UI) Busy() bool { return u.menu != nil || u.modal }

// cursor shows ebitenui the mouse in the window's pixels, where it would read the game's.
type cursor struct {
	at   image.Point
	left Button
}

// aim points the cursor for one widget, or far away if the widget may not have the mouse.
func (u *UI) aim(allowed bool) {
	u.cursor = cursor{image.Pt(-1<<20, -1<<20), u.Left}
	if allowed {
		u.cursor.at = image.Pt(int(u.Mouse.X*u.Scale), int(u.Mouse.Y*u.Scale))
	}
}

func (*cursor) Update()                             {}
func (*cursor) AfterUpdate()                        {}
func (*cursor) Draw(*ebiten.Image)                  {}
func (*cursor) AfterDraw(*ebiten.Image)             {}
func (*cursor) GetCursorImage(string) *ebiten.Image { return nil }
func (*cursor) GetCursorOffset(string) image.Point  { return image.Point{} }
func (c *cursor) CursorPosition() (int, int)        { return c.at.X, c.at.Y }

func (c *cursor) MouseButtonPressed(b ebiten.MouseButton) bool {
	return b == ebiten.MouseButtonLeft && c.left.Down
}

func (c *cursor) MouseButtonJustPressed(b ebiten.MouseButton) bool {
	return b == ebiten.MouseButtonLeft && c.left.Pressed
}

func (c *cursor) MouseButtonJustReleased(b ebiten.MouseButton) bool {
	return b == ebiten.MouseButtonLeft && c.left.Released
}
