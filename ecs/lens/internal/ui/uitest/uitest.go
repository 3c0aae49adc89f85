// Package uitest works a UI with a pretended mouse and keyboard, so that tests need no window.
package uitest

import (
	"errors"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/geom"
)

// Desk is a UI of 1280 by 720 units with its input. Each of its actions runs as many frames as it needs.
type Desk struct {
	UI *ui.UI
	// Show describes one frame.
	Show func()
	// Clipboard is the system's. With nil there is none.
	Clipboard *string

	mouse   geom.Point
	keys    map[ebiten.Key]ui.Switch
	buttons map[ebiten.MouseButton]ui.Switch
	chars   string
	wheel   float64
}

// New returns a desk that shows nothing yet, with an empty clipboard.
func New() *Desk {
	d := &Desk{UI: ui.New(), Clipboard: new(string), keys: map[ebiten.Key]ui.Switch{}, buttons: map[ebiten.MouseButton]ui.Switch{}}
	d.UI.Device = device{d}
	return d
}

// Frame runs one frame.
func (d *Desk) Frame() {
	d.UI.Begin(ui.Frame{Size: geom.Pt(1280, 720), Scale: 1, Mouse: d.mouse})
	d.Show()
	d.UI.End()
	for k, was := range d.keys {
		d.keys[k] = ui.Switch{Down: was.Down}
	}
	for b, was := range d.buttons {
		d.buttons[b] = ui.Switch{Down: was.Down}
	}
	d.chars, d.wheel = "", 0
}

// Move moves the mouse.
func (d *Desk) Move(to geom.Point) {
	d.mouse = to
	d.Frame()
}

// Button presses or releases a button of the mouse.
func (d *Desk) Button(b ebiten.MouseButton, down bool) {
	d.buttons[b] = ui.Switch{Down: down, Pressed: down}
	d.Frame()
}

// Drag presses the left button at the first point, moves through the others and releases it.
func (d *Desk) Drag(points ...geom.Point) {
	d.Move(points[0])
	d.Button(ebiten.MouseButtonLeft, true)
	for _, p := range points[1:] {
		d.Move(p)
		d.Frame()
	}
	d.Button(ebiten.MouseButtonLeft, false)
	d.Frame()
}

// Click clicks the left button.
func (d *Desk) Click(at geom.Point) { d.Drag(at) }

// Scroll turns the wheel.
func (d *Desk) Scroll(notches float64) {
	d.wheel = notches
	d.Frame()
}

// Holding keeps a key down during some actions.
func (d *Desk) Holding(k ebiten.Key, actions func()) {
	d.keys[k] = ui.Switch{Down: true, Pressed: true}
	actions()
	delete(d.keys, k)
}

// Press taps keys, one after another.
func (d *Desk) Press(keys ...ebiten.Key) {
	for _, k := range keys {
		d.Holding(k, d.Frame)
		d.Frame()
	}
}

// Ctrl taps a key while Control is held.
func (d *Desk) Ctrl(k ebiten.Key) { d.Holding(ebiten.KeyControl, func() { d.Press(k) }) }

// Type types text, a letter in each frame.
func (d *Desk) Type(text string) {
	for _, letter := range text {
		d.chars = string(letter)
		d.Frame()
	}
}

type device struct{ *Desk }

func (d device) Key(k ebiten.Key) ui.Switch                 { return d.keys[k] }
func (d device) KeyName(ebiten.Key) string                  { return "" }
func (d device) MouseButton(b ebiten.MouseButton) ui.Switch { return d.buttons[b] }
func (d device) Wheel() float64                             { return d.wheel }
func (d device) Chars() string                              { return d.chars }

func (d device) ReadClipboard() (string, error) {
	if d.Clipboard == nil {
		return "", errors.ErrUnsupported
	}
	return *d.Clipboard, nil
}

func (d device) WriteClipboard(text string) error {
	if d.Clipboard == nil {
		return errors.ErrUnsupported
	}
	*d.Clipboard = text
	return nil
}
