package editor

import (
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/stance/stance/ecs/lens/internal/draft"
	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/geom"
)

// typing is the field whose text is being previewed.
type typing struct {
	id, first string
	refusal   error
}

// field shows a text field that edits the chart at each key, as one step of undo. Text that the command
// refuses leaves the chart as it was.
func (e *Editor) field(id string, r geom.Rect, value, hint string, command func(text string) draft.Command) {
	e.u.Field(id, r, ui.Field{
		Value: value, Hint: hint, Invalid: e.typing.id == id && e.typing.refusal != nil,
		Change: func(text string) {
			if e.typing.id != id {
				e.file.Commit()
				e.typing = typing{id: id, first: value}
			}
			e.canvas.Hold()
			e.file.Cancel()
			if e.typing.refusal, e.toast = nil, (toast{}); text == e.typing.first {
				return
			}
			if e.typing.refusal = e.file.Preview(command(strings.TrimSpace(text))); e.typing.refusal != nil {
				e.say(true, e.typing.refusal.Error())
			}
		},
		Commit: func(string) {
			if e.typing.refusal != nil {
				e.say(true, "Not changed: "+e.typing.refusal.Error())
			}
			e.typing = typing{}
			e.file.Commit()
		},
	})
}

// form is a column of labelled controls that edit one T.
type form[T any] struct {
	*ui.Column
	e     *Editor
	key   string // begins the ids of its widgets
	value *T
	apply func(change func(*T) error) draft.Command
}

func labelWidth(row geom.Rect) float64 { return math.Round(min(row.W*0.36, 120)) }

// row returns the room for a control, beside its label.
func (f form[T]) row(label, tip string) geom.Rect {
	r := f.Control()
	name := r.CutLeft(labelWidth(r))
	f.e.u.Label(name, label, paint.Style{Color: paint.Muted})
	f.e.u.Tip(name, tip)
	return r
}

// input is a field for any text that set can read.
func (f form[T]) input(label, tip, value, hint string, set func(*T, string) error) {
	f.e.field(f.key+label, f.row(label, tip), value, hint, func(text string) draft.Command {
		return f.apply(func(v *T) error { return set(v, text) })
	})
}

func (f form[T]) text(label, tip, hint string, at func(*T) *string) {
	f.input(label, tip, *at(f.value), hint, func(v *T, text string) error { *at(v) = text; return nil })
}

func (f form[T]) names(label, tip string, at func(*T) *[]string) {
	f.input(label, tip+" Put commas between several.", strings.Join(*at(f.value), ", "), "",
		func(v *T, text string) error { *at(v) = draft.ParseNames(text); return nil })
}

func (f form[T]) whole(label, tip, hint string, at func(*T) *int) {
	value := ""
	if n := *at(f.value); n != 0 {
		value = strconv.Itoa(n)
	}
	f.input(label, tip, value, hint, func(v *T, text string) (err error) { *at(v), err = draft.ParseWhole(text); return err })
}

// flag is a tick box.
type flag[T any] struct {
	label, tip string
	at         func(*T) *bool
}

// flags shows tick boxes side by side.
func (f form[T]) flags(flags ...flag[T]) {
	r := f.Control()
	width := math.Round(r.W / float64(len(flags)))
	for _, flag := range flags {
		f.check(r.CutLeft(width), flag)
	}
}

func (f form[T]) check(r geom.Rect, flag flag[T]) {
	on := *flag.at(f.value)
	f.e.u.Tip(r, flag.tip)
	if f.e.u.Check(f.key+flag.label, r, flag.label, on) {
		f.e.do(f.apply(func(v *T) error { *flag.at(v) = !on; return nil }))
	}
}

// choice shows a dropdown of a few options.
func (e *Editor) choice(id string, r geom.Rect, options []string, current int, command func(int) draft.Command) {
	e.u.Dropdown(id, r, options[current], func() (items []ui.Item) {
		for i, option := range options {
			items = append(items, ui.Item{Text: option, Checked: i == current, Do: func() { e.do(command(i)) }})
		}
		return items
	})
}

// small shows a narrow button with an icon, cut off the right of r, and reports whether it was clicked.
func (e *Editor) small(id string, r *geom.Rect, icon paint.Icon, tip string, enabled bool) bool {
	return e.u.Button(id, r.CutRight(22), ui.Look{Icon: icon, Flat: true, Tip: tip, Disabled: !enabled})
}

// title begins an inspector with what it is about.
func (e *Editor) title(c *ui.Column, kind, name string) {
	r := c.Row(30)
	r.CutBottom(4)
	style := paint.Style{Size: 12, Color: paint.Faint, Align: paint.Right}
	e.u.Label(r.CutRight(e.u.Width(kind, style)+8), kind, style)
	e.u.Label(r, name, paint.Style{Font: paint.Bold, Size: 15})
}

// showMore shows the switch for the rarer settings, and reports whether it is on.
func (e *Editor) showMore(c *ui.Column) bool {
	look := ui.Look{Text: "More settings", Icon: paint.IconDown, Flat: true}
	if e.more {
		look.Text, look.Icon = "Fewer settings", paint.IconUp
	}
	c.Row(6)
	if r := c.Control(); e.u.ButtonLeft("edit/more", &r, look) {
		e.more = !e.more
	}
	return e.more
}

func aside() paint.Style { return paint.Style{Size: 12, Color: paint.Faint} }

// sentence begins text with a capital, unless it begins with a path or a file's name.
func sentence(text string) string {
	if word, _, _ := strings.Cut(text, " "); strings.ContainsAny(word, `./\_`) || text == "" {
		return text
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}
