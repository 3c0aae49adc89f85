package editor

import (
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

// field shows a text field that edits the chart at each key, as one step of undo. Each command starts from
// the chart as it was before the first key, and text that one refuses leaves the chart like that.
func (e *Editor) field(id string, r geom.Rect, f ui.Field, command func(text string) draft.Command) {
	f.Invalid = e.typing.id == id && e.typing.refusal != nil
	f.Change = func(text string) {
		if e.typing.id != id {
			e.file.Commit()
			e.typing = typing{id: id, first: f.Value}
		}
		e.canvas.Hold()
		e.file.Cancel()
		e.typing.refusal, e.toast = nil, toast{}
		if text == e.typing.first {
			return
		}
		e.typing.refusal = e.file.Preview(e.withRoom(command(strings.TrimSpace(text))))
		if e.typing.refusal != nil {
			e.say(true, e.typing.refusal.Error())
		}
	}
	f.Commit = func(string) {
		if e.typing.refusal != nil {
			e.say(true, "Not changed: "+e.typing.refusal.Error())
		}
		e.typing = typing{}
		e.file.Commit()
	}
	e.u.Field(id, r, f)
}

// completer returns a field's Complete for names of those sorts, or nil for none.
func (e *Editor) completer(sorts ...draft.Sort) func(string) (string, []ui.Choice) {
	if len(sorts) == 0 {
		return nil
	}
	return func(before string) (string, []ui.Choice) {
		word, names := e.names.Complete(before, sorts...)
		var choices []ui.Choice
		for _, name := range names {
			choices = append(choices, ui.Choice{Text: name.Text, Hint: string(name.Sort)})
		}
		return word, choices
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
