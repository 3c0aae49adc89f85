package plan

import "github.com/stance/stance/internal/engine/chart"

// Trial makes a course on a copy of a set of states, to find out what it would enter.
// It keeps its memory from one use to the next.
type Trial struct {
	entrance chart.Entrance
	before   chart.Active
	after    chart.Active
	course   chart.Course
	past     chart.Past
}

// Entries returns the states that a course would enter, in order. returning, which may be nil,
// has states to enter in place of default starts. The slice lasts until the next call.
func (t *Trial) Entries(active chart.Active, course chart.Course, past chart.Past, returning []chart.Held) []*chart.State {
	t.before, t.course, t.past = active, course, past
	t.after = chart.Active{Tables: active.Tables, Slots: append(t.after.Slots[:0], active.Slots...)}
	clear(t.after.Slots[course.From:course.To])
	t.entrance.Begin(t.after, t)
	for _, held := range returning {
		t.entrance.Want(held.State)
	}
	entries := t.entrance.Enter(&t.course)
	for _, entered := range entries {
		t.after.Slots[entered.Slot].State = entered.Index
	}
	return entries
}

// Recall answers as a history would once the course has made its exits.
func (t *Trial) Recall(history *chart.State) (recalled []chart.Held) {
	switch {
	case t.past == nil:
		return nil
	case !t.before.Has(history.Parent) || !t.course.Covers(history.Parent):
		return t.past.Recall(history)
	}
	for s := range t.before.All() {
		if history.Remembers(s) {
			recalled = append(recalled, chart.Held{State: s})
		}
	}
	return recalled
}
