package ui

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/internal/geom"
)

// Field describes editable text. Any of its functions may be nil.
//
// A field is not ebitenui's TextInput, which hides its caret, and reads keys only after a call that
// resets what a game's own ebitenui has worked out in this frame.
type Field struct {
	Value   string // shown while the field is not being edited
	Hint    string // shown while it is empty
	Invalid bool   // gives it a red border
	Lines   bool   // the text wraps, and Shift+Enter breaks a line; see LinesHeight
	// Change is called as the user types, and with the first text again if Escape drops the edit.
	Change func(text string)
	// Commit is called if the text differs when editing ends: by Enter, Tab, a click elsewhere or Blur.
	Commit func(text string)
	// Enter is called after Commit when editing ends by Enter, even if the text is the same.
	Enter func(text string)
	// Complete is given the text before the caret. It returns the end of that which a choice would
	// replace, and the choices, best first.
	Complete func(before string) (word string, choices []Choice)
}

// editing is the one field that has the keyboard. The others are only painted.
type editing struct {
	focus, wanted string
	field         Field
	rect          geom.Rect
	buffer        buffer
	first, last   string   // the text when editing began, and in the last frame
	order         []string // of the fields shown, for Tab
	shown         bool     // the focused field has been described in this frame
	typed         bool     // this frame's keys went to a field
	selecting     bool     // the left button was pressed in the field, after the click that gave it focus
	slid          float64  // how far a long line has moved left to keep the caret in sight
	offer         offer
}

// Typing reports whether a field has the keyboard.
func (u *UI) Typing() bool { return u.focus != "" }

// Focused returns the id of the field that has the keyboard, or "".
func (u *UI) Focused() string { return u.focus }

// Focus gives the keyboard to the field with that id when it is next shown, with all its text selected.
func (u *UI) Focus(id string) { u.wanted = id }

// Blur ends editing, and commits the text.
func (u *UI) Blur() {
	if u.focus == "" {
		return
	}
	u.focus, u.offer = "", offer{}
	if u.buffer.text != u.first {
		call(u.field.Commit, u.buffer.text)
	}
}

func call(f func(string), text string) {
	if f != nil {
		f(text)
	}
}

// Field shows a text field. A click selects all of a single line, and a further one places the caret.
func (u *UI) Field(id string, r geom.Rect, f Field) {
	if u.layer == u.top {
		u.order = append(u.order, id)
	}
	if u.focus != id && (u.wanted == id || u.Left.Pressed && u.Hover(r)) {
		u.Blur()
		u.startEditing(id, r, f)
	}
	focused, border := u.focus == id, paint.Hovered
	switch {
	case f.Invalid:
		border = paint.Danger
	case focused:
		border = paint.Accent
	case u.Hover(r):
		border = paint.Outline
	}
	u.Paint(func(p *paint.Painter) {
		p.Round(r, radius, paint.Backdrop)
		p.Frame(r, radius, 1, border)
	})
	text := f.Value
	if focused {
		u.field, u.rect, u.shown, text = f, r, true, u.buffer.text
	}
	if text == "" {
		u.Label(geom.R(r.X, r.Y, r.W, RowHeight).Inset(fieldPadding, 0), f.Hint, paint.Style{Color: paint.Faint})
	}
	switch {
	case focused:
		u.Clip(r.Inset(2, 0), u.showBuffer)
	case f.Lines:
		u.showRows(r, text, u.wrap(text, r.W), 0)
	default:
		u.Label(r.Inset(fieldPadding, 0), text, paint.Style{})
	}
}

func (u *UI) startEditing(id string, r geom.Rect, f Field) {
	clicked := u.wanted != id
	u.focus, u.wanted, u.field, u.rect = id, "", f, r
	u.first, u.last, u.buffer, u.selecting, u.slid = f.Value, f.Value, buffer{text: f.Value}, false, 0
	u.buffer.selectAll()
	if f.Lines && clicked { // one key should not wipe out a paragraph
		u.buffer.moveTo(u.offsetAt(u.Mouse), false)
	}
	if f.Value == "" && clicked {
		u.complete()
	}
	u.ScrollToShow(r)
}

// beginEditing gives this frame's input to the focused field, before anything else can act on it.
func (u *UI) beginEditing() {
	order := u.order
	u.order, u.shown, u.typed = nil, false, u.focus != ""
	if u.focus == "" {
		return
	}
	answered := u.answerOffer()
	if !answered && (u.Left.Pressed || u.Right.Pressed) && !u.rect.Has(u.Mouse) {
		u.Blur()
	}
	if u.focus == "" {
		return
	}
	if !answered {
		u.edit()
	}
	escaped := !answered && u.Pressed(ebiten.KeyEscape)
	if escaped {
		u.buffer = buffer{text: u.first}
	}
	text := u.buffer.text
	if text != u.last {
		u.last = text
		call(u.field.Change, text)
	}
	switch {
	case answered:
	case escaped:
		u.Blur()
	case u.entered() && (!u.field.Lines || !u.Shift()):
		u.Blur()
		call(u.field.Enter, text)
	case u.Pressed(ebiten.KeyTab):
		u.tab(order)
	}
}

func (u *UI) entered() bool { return u.Pressed(ebiten.KeyEnter) || u.Pressed(ebiten.KeyNumpadEnter) }

// tab passes the keyboard to the next field, or with Shift to the one before.
func (u *UI) tab(order []string) {
	step := 1
	if u.Shift() {
		step = len(order) - 1
	}
	if i := slices.Index(order, u.focus); i >= 0 {
		u.wanted = order[(i+step)%len(order)]
	}
	u.Blur()
}

func (u *UI) endEditing() {
	if !u.shown {
		u.Blur()
	}
	u.showOffer()
}
