package debugger

import (
	"cmp"
	"slices"

	"github.com/stance/stance/ecs/lens/internal/canvas"
	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/ecs/lens/internal/record"
	"github.com/stance/stance/ecs/lens/internal/ui"
)

func (l *Lens) showRefusals(u *ui.UI, c *ui.Column, refusals []record.Refusal) {
	if len(refusals) == 0 {
		return
	}
	c.Heading("Blocked requests")
	// A steady order keeps requests that repeat each frame from trading places.
	refusals, lately := slices.Clone(refusals), refusals[0].Tick-20
	slices.SortFunc(refusals, func(a, b record.Refusal) int {
		return cmp.Or(cmp.Compare(min(b.Tick, lately), min(a.Tick, lately)), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Kind, b.Kind),
			cmp.Compare(a.Reason, b.Reason), cmp.Compare(a.In.Path(), b.In.Path()), cmp.Compare(a.Detail, b.Detail),
			cmp.Compare(a.At.Path(), b.At.Path()))
	})
	for _, f := range refusals {
		l.showRefusal(u, c, f)
	}
}

// showRefusal shows a row that a click follows to the machine, or to the moment.
func (l *Lens) showRefusal(u *ui.UI, c *ui.Column, f record.Refusal) {
	lines := u.Wrap(obstacleText(f.Request), c.Width(), small(0))
	r := c.Row(24+16*float64(len(lines))).Inset(-6, 1)
	switch clicked := u.Row(r, false); {
	case clicked && l.selected() == nil:
		l.later = func() { l.follow(f.Machine) }
	case clicked:
		l.later = func() { l.visitTime(f.Time); l.timeline.toPast = true }
	case u.RightClicked(r):
		u.OpenMenu(u.Mouse, l.breakItems(record.Break{On: record.OnBlocked, Name: f.Text()}, "is refused "+f.Text())...)
	}
	r = r.Inset(6, 2)
	when := tickText(f.Tick)
	if f.Count > 1 {
		when = canvas.Count(f.Count) + "×, " + when
	}
	fact(u, r.CutTop(17), f.Text(), paint.Style{}, when)
	for _, line := range lines {
		u.Label(r.CutTop(16), line, small(paint.Danger))
	}
}

// blockedLately returns what the selected machine was refused in the second up to a tick: folded, the latest first.
func (l *Lens) blockedLately(tick int64) []record.Refusal {
	return l.recorder.Track.RefusalsBetween(tick-60, tick)
}
