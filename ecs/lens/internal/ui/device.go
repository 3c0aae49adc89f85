package ui

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// Device is the keyboard, the mouse's buttons and the system's clipboard, as they are in this frame.
// Tests stand in for it, so that they need no window.
type Device interface {
	Key(ebiten.Key) Switch
	// KeyName returns what is printed on a key, or "" if that is not known.
	KeyName(ebiten.Key) string
	MouseButton(ebiten.MouseButton) Switch
	// Wheel returns the notches turned, positive away from the user.
	Wheel() float64
	// Chars returns the text that has just been typed.
	Chars() string
	ReadClipboard() (string, error)
	WriteClipboard(string) error
}

// Switch is the state of a key or a mouse button.
type Switch struct {
	Down    bool
	Pressed bool // in this frame
	Frames  int  // for which it has been down
}

// window is the real Device.
type window struct{ systemClipboard }

func (window) Key(k ebiten.Key) Switch {
	return Switch{ebiten.IsKeyPressed(k), inpututil.IsKeyJustPressed(k), inpututil.KeyPressDuration(k)}
}

func (window) KeyName(k ebiten.Key) string { return ebiten.KeyName(k) }

func (window) MouseButton(b ebiten.MouseButton) Switch {
	return Switch{ebiten.IsMouseButtonPressed(b), inpututil.IsMouseButtonJustPressed(b), inpututil.MouseButtonPressDuration(b)}
}

func (window) Wheel() float64 {
	_, notches := ebiten.Wheel()
	return notches
}

func (window) Chars() string { return string(ebiten.AppendInputChars(nil)) }

// Copy puts text on the clipboard. It reports false if that is only the UI's own, which no other program sees.
func (u *UI) Copy(text string) (shared bool) {
	u.copied = ""
	if u.Device.WriteClipboard(text) == nil {
		return true
	}
	u.copied = text
	return false
}

// Pasted returns the text on the clipboard, or "".
func (u *UI) Pasted() string {
	text, err := u.Device.ReadClipboard()
	if err != nil {
		return u.copied
	}
	return text
}
