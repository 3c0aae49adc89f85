package debugger

import (
	"github.com/stance/stance/ecs/lens/internal/canvas"
	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/ecs/lens/internal/rewind"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/geom"
)

const usualSpan = 600

// timeline is the view of the record.
type timeline struct {
	span float64 // ticks across the track
	past *moment // nil while the present is shown

	onlyLooks bool // the user has turned rewinding off
	wasPaused bool // before the game was rewound

	listed        int  // the end of the record when it was last listed
	toTop, toPast bool // where the list has yet to scroll
}

func (l *Lens) showTimeline(u *ui.UI, r geom.Rect) {
	u.Panel(r)
	t := &l.timeline
	head := u.Heading(r.CutTop(32).Inset(10, 4), "Timeline")
	hint := "Drag to scrub, wheel to zoom"
	if l.selected() != nil || l.rewinds() {
		l.showSteps(u, &head)
	} else {
		hint = "Select a machine to scrub its past"
	}
	if l.tape.Oldest() != nil || l.tape.Crowded() {
		look := ui.Look{Text: "Rewind", On: l.rewinds(), Flat: true, Tip: "While this is on, going to the past takes the game along"}
		if l.tape.Crowded() {
			look.Disabled, look.Tip = true, "Lens rewinds no more than "+canvas.Count(rewind.MostWatched)+" tracked entities"
		}
		if u.ButtonRight("rewind", &head, look) {
			l.toNow()
			t.onlyLooks = !t.onlyLooks
		}
	}
	if u.Width(hint, small(0)) <= head.W {
		u.Label(head, hint, small(paint.Faint))
	}
	r.CutBottom(6)
	l.showTrack(u, r.Inset(10, 0))
}

// showSteps shows, off the right of head, the buttons that go from one transition to the next.
func (l *Lens) showSteps(u *ui.UI, head *geom.Rect) {
	t, ring := &l.timeline, l.transitions()
	if u.ButtonRight("live", head, ui.Look{Text: "Now", On: t.past == nil, Flat: true, Tip: "Show the present"}) {
		l.toNow()
	}
	if l.selected() == nil {
		return
	}
	earlier, later := ring.End()-1, ring.End()
	if t.past != nil {
		earlier, later = t.past.n, max(t.past.n+1, ring.Start())
		if t.past.exact {
			earlier--
		}
	}
	step := func(n int, text, tip string) {
		if u.ButtonRight(text, head, ui.Look{Text: text, Flat: true, Tip: tip, Disabled: n < ring.Start() || n >= ring.End()}) {
			l.visitTransition(n)
			t.toPast = true
		}
	}
	step(later, "►", "Next transition")
	step(earlier, "◄", "Previous transition")
}
