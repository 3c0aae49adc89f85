package debugger

import (
	"cmp"

	"github.com/stance/stance/ecs/lens/internal/canvas"
	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/ecs/lens/internal/record"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/explain"
	"github.com/stance/stance/internal/geom"
)

const transitionRow = 20

// showTransitions lists the record, the latest first.
func (l *Lens) showTransitions(u *ui.UI, r geom.Rect) {
	u.Panel(r)
	l.showNewer(u, r.CutTop(28).Inset(4, 3))
	ring, past := l.transitions(), l.timeline.past
	end := ring.End()
	l.scrollTransitions(u, end)
	if ring.Len() == 0 {
		u.Label(r, "No transitions yet", paint.Style{Size: 12, Color: paint.Faint, Align: paint.Center})
	}
	clicked := -1
	u.List("transitions", r, end-ring.Start(), transitionRow, func(i int, row geom.Rect) {
		n := end - 1 - i
		t := ring.At(n)
		row.CutLeft(4)
		row.CutRight(9)
		if u.Row(row, past != nil && past.n == n) {
			clicked = n
		}
		u.Label(row.CutLeft(52), canvas.Count(int(t.Tick)), paint.Style{Size: 11, Color: paint.Faint, Align: paint.Right})
		row.CutLeft(10)
		change, cause := changeText(t), causeText(t)
		if l.selected() == nil {
			cause = l.nameOf(t.Machine) + ": " + cause
		}
		u.Label(row.CutLeft(min(max(u.Width(change, small(0))+10, row.W*0.38), row.W*0.65)), change, small(paint.Text))
		if t.Data == nil {
			u.Label(row, cause, small(paint.Accent))
			return
		}
		u.Label(row.CutLeft(min(u.Width(cause, small(0))+10, row.W*0.6)), cause, small(paint.Accent))
		u.Label(row, explain.Describe(t.Data), small(paint.Muted))
	})
	if clicked < 0 {
		return
	}
	switch {
	case l.selected() == nil:
		l.follow(ring.At(clicked).Machine)
	case past != nil && past.exact && past.n == clicked:
		l.toNow()
	default:
		l.visitTransition(clicked)
	}
}

// scrollTransitions keeps the list at its top in the present. In the past it keeps the rows where they are
// while newer ones arrive above them.
func (l *Lens) scrollTransitions(u *ui.UI, end int) {
	t := &l.timeline
	switch {
	case t.past != nil && t.toPast:
		u.ScrollTo("transitions", float64(end-t.past.n-3)*transitionRow)
	case t.past != nil:
		u.ScrollBy("transitions", float64(end-t.listed)*transitionRow)
	case t.toTop:
		u.ScrollTo("transitions", 0)
	}
	t.listed, t.toTop, t.toPast = end, false, false
}

// showNewer heads the list. In the past it tells how far behind that is, and a click leaves it.
func (l *Lens) showNewer(u *ui.UI, r geom.Rect) {
	past := l.timeline.past
	if past == nil {
		u.Heading(r.Inset(6, 0), "Transitions")
		return
	}
	text := "Back to now"
	if newer := l.transitions().End() - 1 - past.n; newer > 0 {
		text += ": " + canvas.Count(newer) + " newer"
	}
	if u.Button("newer", r, ui.Look{Text: text, Icon: paint.IconUp, Color: paint.Violet}) {
		l.toNow()
	}
}

func changeText(t *record.Transition) string {
	switch {
	case t.Edge != nil && t.Edge.Target == nil:
		return cmp.Or(t.Edge.Source.Name(), "Any") + " stays"
	case t.Cause == chart.CauseNone:
		return "in " + names(t.Leaves())
	case t.To == nil:
		return t.From.Name() + " → no state"
	case t.From == nil:
		return "→ " + t.To.Name()
	}
	return t.From.Name() + " → " + t.To.Name()
}

func causeText(t *record.Transition) string {
	text := t.Cause.String()
	switch {
	case t.Cause == chart.CauseNone:
		text = "found"
	case t.Edge != nil && t.Edge.Event != "":
		text += " " + t.Edge.Event
	case t.Edge != nil && t.Edge.Label() != "":
		text += ", " + t.Edge.Label()
	}
	if t.Forced {
		text += ", forced"
	}
	return text
}
