package editor

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/stance/stance/ecs/lens/internal/draft"
)

// Letter returns the lower-case letter on the key for which pressed is true, or "". It goes by the keyboard's
// layout, or Ctrl+Z would redo on a German one, and by the key's place where that has no Latin letter.
func Letter(pressed func(ebiten.Key) bool) string {
	if ebiten.IsKeyPressed(ebiten.KeyAlt) { // Windows tells of AltGr, which types other signs, as Ctrl and Alt
		return ""
	}
	for k := ebiten.KeyA; k <= ebiten.KeyZ; k++ {
		if !pressed(k) {
			continue
		}
		if name := ebiten.KeyName(k); len(name) == 1 {
			return strings.ToLower(name)
		}
		return strings.ToLower(k.String())
	}
	return ""
}

func (e *Editor) readKeys() {
	u := e.u
	if u.Busy() || e.dialog != noDialog || e.gesture != nil {
		return
	}
	// Saving and undoing also work from inside a field, and only undoing repeats.
	once := func(k ebiten.Key) bool { return u.Key(k) && inpututil.IsKeyJustPressed(k) }
	anywhere, repeating, letter := Letter(inpututil.IsKeyJustPressed), Letter(u.Key), Letter(once)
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
		e.copySelection()
		e.do(draft.DeleteStates(e.states))
	case ctrl && letter == "v":
		e.pasteAtMouse()
	case ctrl && letter == "d":
		e.duplicate()
	case once(ebiten.KeyDelete), once(ebiten.KeyBackspace):
		e.deleteSelection()
	case once(ebiten.KeyF2):
		e.rename()
	case letter == "f":
		e.canvas.Fit()
	case letter == "t" && len(e.states) == 1:
		e.startWire(e.states[0], "")
	}
}
