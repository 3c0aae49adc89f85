package debugger

import (
	"cmp"
	"math"

	"github.com/stance/stance/ecs/lens/internal/canvas"
	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/ecs/lens/internal/record"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/engine"
	"github.com/stance/stance/internal/geom"
)

const transitionRow = 20

// timeline is the view of the record.
type timeline struct {
	span float64 // ticks across the track; 0 until it is first shown
	past *moment // nil while the present is shown
}

// moment is a place in the selected machine's record.
type moment struct {
	tick   int64
	n      int   // the last transition up to then
	right  int64 // the tick at the track's right end, which stands still
	listed int   // the end of the record as listed, which does too
}

// pastTransition returns the transition that led to the configuration being scrubbed, or nil for the present.
func (l *Lens) pastTransition() *record.Transition {
	past, ring := l.timeline.past, &l.recorder.Track.Transitions
	if past == nil || ring.Len() == 0 || past.listed > ring.End() { // a restore may have undone it
		l.timeline.past = nil
		return nil
	}
	if past.n < ring.Start() { // the record has moved on
		past.n, past.tick = ring.Start(), ring.At(ring.Start()).Tick
	}
	return ring.At(past.n)
}

// scrub shows the selected machine as it was at the end of a tick, or of the nearest that is recorded.
func (l *Lens) scrub(tick int64) {
	track := &l.recorder.Track
	if track.Transitions.Len() > 0 {
		tick = max(min(tick, l.rt.Ticks()), track.Transitions.At(track.Transitions.Start()).Tick)
		n, _ := track.At(tick)
		l.visit(n, tick)
	}
}

// visit shows the selected machine as it was after transition n.
func (l *Lens) visit(n int, tick int64) {
	t := &l.timeline
	if t.past == nil {
		t.past = &moment{right: l.rt.Ticks()}
	}
	t.past.n, t.past.tick = n, tick
	if n >= t.past.listed {
		t.past.listed = l.transitions().End()
	}
	if tick > t.past.right || float64(t.past.right-tick) > t.span {
		t.past.right = min(l.rt.Ticks(), tick+int64(t.span/2))
	}
}

func (l *Lens) showTimeline(u *ui.UI, r geom.Rect) {
	u.Panel(r)
	if l.timeline.span == 0 {
		l.timeline.span = 600
	}
	list := r.CutRight(math.Round(r.W * 0.46))
	head := u.Heading(r.CutTop(32).Inset(10, 4), "Timeline")
	if ring := l.transitions(); l.selected() != nil && ring.Len() > 0 {
		if u.ButtonRight("live", &head, ui.Look{Text: "Now", On: l.timeline.past == nil, Flat: true, Tip: "Show the present"}) {
			l.timeline.past = nil
		}
		n := ring.End()
		if l.timeline.past != nil {
			n = l.timeline.past.n
		}
		to := n
		if u.ButtonRight("later", &head, ui.Look{Text: "►", Flat: true, Tip: "Next transition", Disabled: n+1 >= ring.End()}) {
			to++
		}
		if u.ButtonRight("earlier", &head, ui.Look{Text: "◄", Flat: true, Tip: "Previous transition", Disabled: n <= ring.Start()}) {
			to--
		}
		if to != n {
			l.visit(to, ring.At(to).Tick)
			u.ScrollTo("transitions", float64(l.timeline.past.listed-to-3)*transitionRow)
		}
		if head.W > 170 {
			u.Label(head, "Drag to scrub, wheel to zoom", small(paint.Faint))
		}
	} else {
		u.Label(head, "Select a machine to scrub its past", small(paint.Faint))
	}
	r.CutBottom(6)
	l.showTrack(u, r.Inset(10, 0))
	u.Panel(list)
	l.showTransitions(u, list.Inset(0, 3))
}

// showTransitions lists the record, the latest first.
func (l *Lens) showTransitions(u *ui.UI, r geom.Rect) {
	ring, past := l.transitions(), l.timeline.past
	end := ring.End()
	if past != nil {
		end = max(past.listed, ring.Start())
	}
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
		u.Label(row, engine.Describe(t.Data), small(paint.Muted))
	})
	if clicked < 0 {
		return
	}
	if t := ring.At(clicked); l.selected() == nil {
		l.follow(t.Machine)
	} else {
		l.visit(clicked, t.Tick)
	}
}

func changeText(t *record.Transition) string {
	switch {
	case t.Edge != nil && t.Edge.Target == nil:
		return cmp.Or(t.Edge.Source.Name(), "Any") + " stays"
	case t.Cause == engine.CauseNone:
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
	case t.Cause == engine.CauseNone:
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
