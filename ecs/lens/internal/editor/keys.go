package editor

import (
	"github.com/hajimehoshi/ebiten/v2"
)

func (e *Editor) readKeys() {
	u := e.u
	if u.Busy() || e.dialog != noDialog || e.offeringRecovery() || e.gesture != nil {
		return
	}
	// Saving and undoing also work from inside a field, and only undoing repeats.
	anywhere, repeating, letter := u.Letter(u.Pressed), u.Letter(u.Key), u.Letter(u.KeyOnce)
	ctrl := u.Ctrl()
	undoing := func(name string) bool { return ctrl && (anywhere == name || repeating == name) }
	switch {
	case ctrl && anywhere == "s" && u.Shift():
		e.askWhere()
	case ctrl && anywhere == "s":
		e.save(e.file.Save)
	case undoing("y"), undoing("z") && u.Shift():
		e.travel(e.file.Redo)
	case undoing("z"):
		e.travel(e.file.Undo)
	case ctrl && letter == "a":
		e.selectAll()
	case ctrl && letter == "c":
		e.copySelection()
	case ctrl && letter == "x":
		e.cutSelection()
	case ctrl && letter == "v":
		e.pasteAtMouse()
	case ctrl && letter == "d":
		e.duplicate()
	case u.KeyOnce(ebiten.KeyDelete), u.KeyOnce(ebiten.KeyBackspace):
		e.deleteSelection()
	case u.KeyOnce(ebiten.KeyF2):
		e.rename()
	case ctrl: // Ctrl+F is the search field's
	case letter == "f":
		e.canvas.Fit()
	case letter == "t" && len(e.states) == 1:
		e.startWire(e.states[0], "")
	}
}
