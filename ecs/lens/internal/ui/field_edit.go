package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/stance/stance/internal/geom"
)

// edit applies this frame's mouse and keys to the text of the focused field.
func (u *UI) edit() {
	was := u.buffer
	u.pointCaret()
	u.moveCaret()
	u.changeText()
	switch {
	case u.buffer.text != was.text:
		u.complete()
	case u.buffer != was:
		u.offer = offer{}
	}
}

func (u *UI) pointCaret() {
	u.selecting = u.Left.Pressed || u.selecting && u.Left.Down
	switch {
	case u.Left.Released && u.Left.double && u.rect.Has(u.Mouse):
		u.buffer.selectWord()
	case u.selecting:
		u.buffer.moveTo(u.offsetAt(u.Mouse), u.Shift() || !u.Left.Pressed)
	}
}

func (u *UI) moveCaret() {
	b, extend := &u.buffer, u.Shift()
	from, to := b.selection()
	collapses := from != to && !extend
	switch {
	case u.repeats(ebiten.KeyLeft) && collapses:
		b.moveTo(from, false)
	case u.repeats(ebiten.KeyRight) && collapses:
		b.moveTo(to, false)
	case u.repeats(ebiten.KeyLeft):
		b.moveTo(b.before(u.Ctrl()), extend)
	case u.repeats(ebiten.KeyRight):
		b.moveTo(b.after(u.Ctrl()), extend)
	case u.Pressed(ebiten.KeyHome):
		b.moveTo(0, extend)
	case u.Pressed(ebiten.KeyEnd):
		b.moveTo(len(b.text), extend)
	case u.repeats(ebiten.KeyUp) && u.field.Lines:
		b.moveTo(u.offsetAt(u.caretRect().Center().Sub(geom.Pt(0, lineHeight))), extend)
	case u.repeats(ebiten.KeyDown) && u.field.Lines:
		b.moveTo(u.offsetAt(u.caretRect().Center().Add(geom.Pt(0, lineHeight))), extend)
	}
}

func (u *UI) changeText() {
	b := &u.buffer
	switch shortcut := u.Shortcut(); {
	case shortcut == "a":
		b.selectAll()
	case shortcut == "c" && b.selected() != "":
		u.Copy(b.selected())
	case shortcut == "x" && b.selected() != "":
		u.Copy(b.selected())
		b.insert("")
	case shortcut == "v":
		u.paste()
	case u.repeats(ebiten.KeyBackspace):
		b.erase(b.before(u.Ctrl()))
	case u.repeats(ebiten.KeyDelete):
		b.erase(b.after(u.Ctrl()))
	}
	if typed := u.Device.Chars(); typed != "" && u.Shortcut() == "" {
		b.insert(typed)
	}
	if u.field.Lines && u.Shift() && u.entered() {
		b.insert("\n")
	}
}

func (u *UI) paste() {
	if text := u.Pasted(); text != "" && len(text) <= maxPasted {
		u.buffer.insert(cleanPasted(text, u.field.Lines))
	}
}
