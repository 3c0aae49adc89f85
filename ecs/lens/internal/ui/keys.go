package ui

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// Key reports whether k has just been pressed or is repeating, and is not meant for a field, menu or dialog.
func (u *UI) Key(k ebiten.Key) bool { return !u.typed && u.layer == u.top && u.repeats(k) }

// KeyOnce is Key without the repeats.
func (u *UI) KeyOnce(k ebiten.Key) bool { return u.Key(k) && u.Pressed(k) }

// Pressed reports whether k has just been pressed, whatever has the keyboard.
func (u *UI) Pressed(k ebiten.Key) bool { return u.Device.Key(k).Pressed }

func (u *UI) repeats(k ebiten.Key) bool {
	key := u.Device.Key(k)
	return key.Pressed || key.Frames > 24 && key.Frames%3 == 0
}

// Ctrl reports whether Control, or Command on a Mac, is held.
func (u *UI) Ctrl() bool {
	return u.Device.Key(ebiten.KeyControl).Down || u.Device.Key(ebiten.KeyMeta).Down
}

// Shift reports whether Shift is held.
func (u *UI) Shift() bool { return u.Device.Key(ebiten.KeyShift).Down }

// Letter returns the lower-case letter on the key for which pressed is true, or "". It goes by the keyboard's
// layout, or Ctrl+Z would redo on a German one, and by the key's place where that has no Latin letter.
func (u *UI) Letter(pressed func(ebiten.Key) bool) string {
	if u.Device.Key(ebiten.KeyAlt).Down { // Windows tells of AltGr, which types other signs, as Ctrl and Alt
		return ""
	}
	for k := ebiten.KeyA; k <= ebiten.KeyZ; k++ {
		if !pressed(k) {
			continue
		}
		if name := u.Device.KeyName(k); len(name) == 1 {
			return strings.ToLower(name)
		}
		return strings.ToLower(k.String())
	}
	return ""
}

// Shortcut returns the letter that has just been pressed with Ctrl, whatever has the keyboard, or "".
func (u *UI) Shortcut() string {
	if !u.Ctrl() {
		return ""
	}
	return u.Letter(u.Pressed)
}
