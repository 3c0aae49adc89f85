package plan

import (
	"cmp"
	"slices"

	"github.com/stance/stance/internal/engine/chart"
)

// Trial makes a course on a copy of a set of states, to find out what it would enter.
// It keeps its memory from one use to the next.
type Trial struct {
	entrance chart.Entrance
	before   chart.Active
	after    chart.Active
	course   chart.Course
	from     Setting
	recalled []chart.Held
}

// Setting is what, beyond the active states, decides the entries of a course. The zero value has nothing.
type Setting struct {
	Past      chart.Past
	Returning []chart.Held // the states to enter in place of default starts
	Left      []chart.Held // those that a step which is being redirected has exited so far
}

// Entries returns the states that a course would enter, in order. The slice lasts until the next call.
func (t *Trial) Entries(active chart.Active, course chart.Course, from Setting) []*chart.State {
	t.before, t.course, t.from = active, course, from
	t.after = chart.Active{Tables: active.Tables, Slots: append(t.after.Slots[:0], active.Slots...)}
	clear(t.after.Slots[course.From:course.To])
	t.entrance.Begin(t.after, t)
	for _, held := range from.Returning {
		t.entrance.Want(held.State)
	}
	entries := t.entrance.Enter(&t.course)
	for _, entered := range entries {
		t.after.Slots[entered.Slot].State = entered.Index
	}
	return entries
}

// Recall answers as a history would once the course has made its exits. The slice lasts until the next call.
func (t *Trial) Recall(history *chart.State) []chart.Held {
	switch {
	case t.from.Past == nil:
		return nil
	case !t.before.Has(history.Parent) || !t.course.Covers(history.Parent):
		return t.from.Past.Recall(history)
	}
	t.recalled = append(t.recalled[:0], t.from.Left...)
	for s := range t.before.All() {
		t.recalled = append(t.recalled, chart.Held{State: s})
	}
	t.recalled = slices.DeleteFunc(t.recalled, func(held chart.Held) bool { return !history.Remembers(held.State) })
	slices.SortFunc(t.recalled, func(a, b chart.Held) int { return cmp.Compare(a.State.Index, b.State.Index) })
	return t.recalled
}
