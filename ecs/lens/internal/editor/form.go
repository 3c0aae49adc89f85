package editor

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/stance/stance/ecs/lens/internal/draft"
	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/geom"
)

// differs is the hint of a field whose values are not all alike.
const differs = "(they differ)"

// form is a column of labelled controls that edit one T or several at once. One call of its methods gives a
// key of the file its row, with undo, completion and the editing of several.
type form[T any] struct {
	*ui.Column
	e      *Editor
	key    string // begins the ids of its widgets
	values []*T   // at least one
	// apply returns the command that makes a change to each of the values.
	apply  func(change func(*T) error) draft.Command
	offers []draft.Sort
	// hidesEmpty leaves out the text fields that have nothing to show.
	hidesEmpty bool
}

// inUse returns the form with only those text fields that are filled in.
func (f form[T]) inUse() form[T] {
	f.hidesEmpty = true
	return f
}

// hides reports whether a field is left out. One that the user has just emptied stays for as long as it has the keyboard.
func (f form[T]) hides(label string, field ui.Field) bool {
	return f.hidesEmpty && field.Value == "" && field.Hint != differs && f.e.u.Focused() != f.key+label
}

// offering returns the form with fields that complete names of those sorts.
func (f form[T]) offering(sorts ...draft.Sort) form[T] {
	f.offers = sorts
	return f
}

// expression returns the form with fields that complete the names in a condition.
func (f form[T]) expression() form[T] { return f.offering(draft.Props, draft.Conditions) }

func labelWidth(row geom.Rect) float64 { return math.Round(min(row.W*0.36, 120)) }

// row returns the room for a control, beside its label.
func (f form[T]) row(label, tip string) geom.Rect {
	r := f.Control()
	name := r.CutLeft(labelWidth(r))
	f.e.u.Label(name, label, paint.Style{Color: paint.Muted})
	f.e.u.Tip(name, tip)
	return r
}

// shared describes a field with the text that all the values have, or with none if they differ.
func (f form[T]) shared(hint string, get func(*T) string) ui.Field {
	field := ui.Field{Value: get(f.values[0]), Hint: hint, Complete: f.e.completer(f.offers...)}
	if slices.ContainsFunc(f.values, func(v *T) bool { return get(v) != field.Value }) {
		field.Value, field.Hint = "", differs
	}
	return field
}

// setter makes commands of the text that is typed.
func (f form[T]) setter(set func(*T, string) error) func(string) draft.Command {
	return func(text string) draft.Command {
		return f.apply(func(v *T) error { return set(v, text) })
	}
}

// input is a field for any text that get can write and set can read.
func (f form[T]) input(label, tip, hint string, get func(*T) string, set func(*T, string) error) {
	if field := f.shared(hint, get); !f.hides(label, field) {
		f.e.field(f.key+label, f.row(label, tip), field, f.setter(set))
	}
}

func (f form[T]) text(label, tip, hint string, at func(*T) *string) {
	f.input(label, tip, hint, func(v *T) string { return *at(v) }, func(v *T, text string) error { *at(v) = text; return nil })
}

// paragraph is a field as wide as the column, which grows with its text.
func (f form[T]) paragraph(heading, hint string, at func(*T) *string) {
	f.Heading(heading)
	id, field := f.key+heading, f.shared(hint, func(v *T) string { return *at(v) })
	field.Lines = true
	r := f.Row(f.e.u.LinesHeight(id, field.Value, f.Width()))
	f.e.field(id, r, field, f.setter(func(v *T, text string) error { *at(v) = text; return nil }))
}

func (f form[T]) whole(label, tip, hint string, at func(*T) *int) {
	get := func(v *T) string {
		if *at(v) == 0 {
			return ""
		}
		return strconv.Itoa(*at(v))
	}
	f.input(label, tip, hint, get, func(v *T, text string) (err error) { *at(v), err = draft.ParseWhole(text); return err })
}

// names is a field for a list. Of lists that differ it shows the names that all have, and leaves the others alone.
func (f form[T]) names(label, tip string, at func(*T) *[]string) {
	field := f.shared("", func(v *T) string { return strings.Join(*at(v), ", ") })
	if f.hides(label, field) {
		return
	}
	if field.Hint == differs {
		common := slices.Clone(*at(f.values[0]))
		for _, v := range f.values {
			common = slices.DeleteFunc(common, func(name string) bool { return !slices.Contains(*at(v), name) })
		}
		field.Value = strings.Join(common, ", ")
	}
	f.e.field(f.key+label, f.row(label, tip+" Put commas between several."), field, f.setter(func(v *T, text string) error {
		*at(v) = draft.ReplaceNames(*at(v), draft.ParseNames(f.e.typing.first), draft.ParseNames(text))
		return nil
	}))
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
	isOn := func(v *T) bool { return *flag.at(v) }
	all, label := !slices.ContainsFunc(f.values, func(v *T) bool { return !isOn(v) }), flag.label
	if !all && slices.ContainsFunc(f.values, isOn) {
		label += " (some)"
	}
	f.e.u.Tip(r, flag.tip)
	if f.e.u.Check(f.key+flag.label, r, label, all) {
		f.e.do(f.apply(func(v *T) error { *flag.at(v) = !all; return nil }))
	}
}
