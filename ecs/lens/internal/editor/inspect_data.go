package editor

import (
	"fmt"
	"slices"

	"github.com/stance/stance/ecs/lens/internal/draft"
	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/chartdoc"
)

// metaList shows a row for each key that the meta of all the form's states has. Their other keys are left alone.
func metaList(f form[state]) {
	e, keys := f.e, draft.SharedKeys(f.values)
	rowKey := func(i int) string { return fmt.Sprint(f.key, "meta/", i, "/") }
	heading := f.Heading("Meta")
	if e.small(f.key+"meta/add", &heading, paint.IconPlus, "Add constant data, such as a move's damage, for Machine.Meta", true) {
		key := draft.FreeKey(f.values)
		if e.do(f.apply(func(s *state) error { return draft.AddKey(s, key) })) {
			e.u.Focus(rowKey(len(keys)) + "key")
		}
	}
	for i, key := range keys {
		r := f.Control()
		name := r.CutLeft(labelWidth(r) - 4)
		r.CutLeft(4)
		if e.small(rowKey(i)+"remove", &r, paint.IconClose, "Remove this key", true) {
			e.do(f.apply(func(s *state) error {
				s.Meta = slices.DeleteFunc(s.Meta, func(d chartdoc.Datum) bool { return d.Key == key })
				return nil
			}))
		}
		// While a key is typed over, each edit starts from the chart as it was before the first letter.
		e.field(rowKey(i)+"key", name, ui.Field{Value: key}, f.setter(func(s *state, text string) error {
			return draft.RenameKey(s, e.typing.first, text)
		}))
		value := f.shared("", func(s *state) string { return chartdoc.ValueText(draft.Datum(s, key).Value) })
		e.field(rowKey(i)+"value", r, value, f.setter(func(s *state, text string) (err error) {
			draft.Datum(s, key).Value, err = draft.ParseDatum(text)
			return err
		}))
	}
}

// sequenceFields shows whether a state's children follow one another, and if so in what order.
func sequenceFields(f form[state]) {
	e, s := f.e, f.values[0]
	if !s.Sequence && (s.Kind != chartdoc.Plain || len(s.States) == 0) {
		return
	}
	r := f.Control()
	e.u.Tip(r, "Its states follow one another as each is done.")
	if e.u.Check(f.key+"Sequence", r, "Sequence", s.Sequence) {
		e.do(f.apply(func(next *state) error { return draft.SetSequence(next, !s.Sequence) }))
	}
	steps := s.Steps()
	for i, step := range steps {
		r, key := f.Row(24), fmt.Sprint(f.key, "step/", i)
		if e.small(key+"/down", &r, paint.IconDown, "Play it later", i < len(steps)-1) {
			e.do(draft.SwapSteps(s.ID, i, i+1))
		}
		if e.small(key+"/up", &r, paint.IconUp, "Play it earlier", i > 0) {
			e.do(draft.SwapSteps(s.ID, i, i-1))
		}
		e.u.Label(r.CutLeft(25), fmt.Sprint(i+1), aside())
		e.u.Label(r, step.Name, paint.Style{})
	}
}
