package ui

import (
	"image"

	"github.com/ebitenui/ebitenui/event"
	"github.com/ebitenui/ebitenui/input"
	"github.com/ebitenui/ebitenui/widget"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/internal/geom"
)

// Field describes a line of editable text. Any of its functions may be nil.
type Field struct {
	Value   string // shown while the field is not being edited
	Hint    string // shown while it is empty
	Invalid bool   // gives it a red border
	// Change is called as the user types, and with the first text again if Escape drops the edit.
	Change func(text string)
	// Commit is called if the text differs when editing ends: by Enter, Tab, a click elsewhere or Blur.
	Commit func(text string)
	// Enter is called after Commit when editing ends by Enter, even if the text is the same.
	Enter func(text string)
}

// editing is the one field that has the keyboard. The others are only painted.
type editing struct {
	focus, wanted  string
	field          Field
	rect           geom.Rect
	input          *widget.TextInput
	buffer         *ebiten.Image
	first, last    string // the text when editing began, and in the last frame
	order          []string
	shown, typed   bool
	fresh, forward bool // the click that gave focus is still held; the selection ends at the caret
}

// Typing reports whether a field has the keyboard.
func (u *UI) Typing() bool { return u.focus != "" }

// Focus gives the keyboard to the field with that id when it is next shown, with all its text selected.
func (u *UI) Focus(id string) { u.wanted = id }

// Blur ends editing, and commits the text.
func (u *UI) Blur() {
	if u.focus == "" {
		return
	}
	u.focus = ""
	if text := u.input.GetText(); text != u.first {
		call(u.field.Commit, text)
	}
}

func call(f func(string), text string) {
	if f != nil {
		f(text)
	}
}

// Field shows a text field. A click selects all its text, and a further one places the caret.
func (u *UI) Field(id string, r geom.Rect, f Field) {
	if u.layer == u.top {
		u.order = append(u.order, id)
	}
	if u.focus != id && (u.wanted == id || u.Left.Pressed && u.Hover(r)) {
		u.Blur()
		u.startEditing(id, f)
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
	switch {
	case focused:
		u.field, u.rect, u.shown = f, r, true
		u.Paint(func(p *paint.Painter) { u.paintInput(p, r) })
	case f.Value == "":
		u.Label(r.Inset(fieldPadding, 0), f.Hint, paint.Style{Color: paint.Faint})
	default:
		u.Label(r.Inset(fieldPadding, 0), f.Value, paint.Style{})
	}
}

func (u *UI) startEditing(id string, f Field) {
	u.focus, u.wanted, u.first, u.last, u.fresh, u.forward = id, "", f.Value, f.Value, true, true
	if u.input != nil {
		u.root.RemoveChild(u.input)
	}
	u.input = widget.NewTextInput(widget.TextInputOpts.Placeholder(f.Hint))
	u.root.AddChild(u.input)
	u.input.Validate()
	u.input.SetText(f.Value)
	u.input.Focus(true)
	u.input.SelectAll()
}

// beginEditing gives this frame's input to the focused field, before anything else can act on it.
func (u *UI) beginEditing() {
	order := u.order
	u.order, u.shown, u.typed = nil, false, u.focus != ""
	if u.focus == "" {
		return
	}
	if (u.Left.Pressed || u.Right.Pressed) && !u.rect.Has(u.Mouse) {
		u.Blur()
		return
	}
	u.feedInput()
	text, pressed := u.input.GetText(), inpututil.IsKeyJustPressed
	if pressed(ebiten.KeyEscape) {
		text, u.focus = u.first, ""
	}
	if text != u.last {
		u.last = text
		call(u.field.Change, text)
	}
	switch {
	case pressed(ebiten.KeyEnter), pressed(ebiten.KeyNumpadEnter):
		u.Blur()
		call(u.field.Enter, text)
	case pressed(ebiten.KeyTab):
		step := 1
		if u.Shift() {
			step = len(order) - 1
		}
		for i, id := range order {
			if id == u.focus {
				u.wanted = order[(i+step)%len(order)]
			}
		}
		u.Blur()
	}
}

func (u *UI) endEditing() {
	if !u.shown {
		u.Blur()
	}
}

// feedInput updates the ebitenui widget, which works at the origin of a buffer of its own size.
func (u *UI) feedInput() {
	in, pressed := u.input, inpututil.IsKeyJustPressed
	px := u.painter.Pixels(u.rect)
	in.SetLocation(image.Rectangle{Max: px.Size()})
	u.aim(true)
	u.cursor.at = image.Pt(u.cursor.at.X-px.Min.X, px.Dy()/2)
	if u.fresh {
		u.cursor.left, u.fresh = Button{}, u.Left.Down
	} else if u.Left.Down {
		u.forward = u.Mouse.X >= u.Left.From.X
	}
	switch {
	case u.Ctrl() && pressed(ebiten.KeyA), u.Left.Released && u.Left.double:
		in.SelectAll()
		u.cursor.left, u.forward = Button{}, true
	case pressed(ebiten.KeyBackspace):
		if u.cutSelection() {
			in.Insert(" ") // for the key to remove
		}
	case pressed(ebiten.KeyDelete):
		if u.cutSelection() {
			in.Insert(" ")
			in.CursorMoveLeft()
		}
	case len(input.InputChars()) > 0 && !u.Ctrl():
		u.cutSelection()
	case pressed(ebiten.KeyLeft), pressed(ebiten.KeyRight), pressed(ebiten.KeyHome), pressed(ebiten.KeyEnd):
		in.DeselectText()
	}
	in.Update(&widget.UpdateObject{})
	event.ExecuteDeferred()
}

// cutSelection removes the selected text a letter at a time. ebitenui's own way takes letters for bytes and
// removes the first match, which damages text that is not ASCII or repeats itself.
func (u *UI) cutSelection() bool {
	letters := len(u.input.SelectedText())
	u.input.DeselectText()
	for range letters {
		if u.forward {
			u.input.Backspace()
		} else {
			u.input.Delete()
		}
	}
	return letters > 0
}

func (u *UI) paintInput(p *paint.Painter, r geom.Rect) {
	_, height := u.input.PreferredSize()
	px := p.Pixels(r)
	size := image.Pt(max(1, px.Dx()), height)
	if u.buffer == nil || u.buffer.Bounds().Size() != size {
		u.buffer = ebiten.NewImage(size.X, size.Y)
	}
	u.buffer.Clear()
	u.input.SetLocation(u.buffer.Bounds())
	u.input.Render(u.buffer)
	op := &ebiten.DrawImageOptions{}
	op.GeoM.Translate(float64(px.Min.X), float64(px.Min.Y+(px.Dy()-height+1)/2))
	p.Flush().DrawImage(u.buffer, op)
}
