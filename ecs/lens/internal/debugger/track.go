package debugger

import (
	"math"

	"github.com/stance/stance/ecs/lens/internal/canvas"
	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/geom"
)

const minSpan, maxSpan = 20, 1e7 // ticks across the track

// axis maps ticks to a rectangle.
type axis struct {
	geom.Rect
	left, span float64
}

func (a axis) x(tick int64) float64 { return a.X + (float64(tick)-a.left)/a.span*a.W }

func (a axis) tick(x float64) int64 { return int64(math.Floor(a.left + (x-a.X)/a.W*a.span)) }

// cutBottom takes a lane off the bottom of a.
func (a *axis) cutBottom(height float64) axis { return axis{a.CutBottom(height), a.left, a.span} }

// showTrack shows the selected machine's states along the ticks, or with none how busy the chart has been.
func (l *Lens) showTrack(u *ui.UI, whole geom.Rect) {
	t, right := &l.timeline, l.present()
	if u.Hover(whole) && u.Wheel != 0 {
		t.span = max(minSpan, min(t.span*math.Pow(0.8, u.Wheel), maxSpan))
		l.keepInSight()
	}
	if t.past != nil {
		right = t.past.right
	}
	a := axis{whole, float64(right+1) - t.span, t.span}
	ruler := a.cutBottom(16)
	if (l.selected() != nil || l.rewinds()) && u.Drag("scrub", whole) {
		l.scrub(a.tick(max(a.X+1, min(u.Mouse.X, a.Max().X-1))))
		t.toPast = true
	}
	u.Round(a.Rect, 5, paint.Backdrop)
	u.Clip(whole, func() {
		showRuler(u, ruler, a.H, right)
		if l.selected() == nil {
			l.showActivity(u, a)
		} else {
			l.showMachineLanes(u, a, right)
		}
		if l.rewinds() {
			from := max(a.X, a.x(l.tape.Oldest().Tick))
			u.Fill(geom.R(from, ruler.Y, a.Max().X-from, 2), paint.Violet)
		}
		if at := l.tape.At(); at != nil { // what playing on would lose
			from := max(a.X, a.x(at.Tick+1))
			u.Fill(geom.R(from, a.Y, a.Max().X-from, a.H), paint.Backdrop.Fade(0.55))
		}
		if t.past != nil {
			x := a.x(t.past.tick) + a.W/a.span/2
			u.Fill(geom.R(x-1, a.Y, 2, a.H+4), paint.Text)
			u.Paint(func(p *paint.Painter) { p.Disc(geom.Pt(x, ruler.Y+4), 5, paint.Violet) })
		}
	})
}

// showMachineLanes shares the track out among all that is known of the selected machine.
func (l *Lens) showMachineLanes(u *ui.UI, a axis, right int64) {
	height := min(15, math.Round(a.H/5))
	if in := l.readInputs(); len(in.holds) > 0 {
		in.showHolds(u, a.cutBottom(height))
		in.showMatches(u, a.cutBottom(height))
	}
	if l.recorder.Track.Blocked.Len() > 0 {
		l.showBlocked(u, a.cutBottom(height*2/3))
	}
	l.showLanes(u, a, right)
}

// showRuler numbers the ticks up to right, with lines that rise through a track of some height.
func showRuler(u *ui.UI, a axis, height float64, right int64) {
	step := int64(1)
	for i := 0; float64(step)*max(1, a.W)/a.span < 64; i++ {
		step = step * [...]int64{4, 5, 4}[i%3] / 2 // 1, 2, 5, 10, …
	}
	for tick := max(0, int64(a.left)/step*step); tick <= right; tick += step {
		u.Fill(geom.R(a.x(tick), a.Y-height, 1, height+4), paint.Border)
		text, style := canvas.Count(int(tick)), paint.Style{Size: 10, Color: paint.Faint}
		if at := geom.R(a.x(tick)+3, a.Y+2, u.Width(text, style)+1, 14); a.Holds(at) {
			u.Label(at, text, style)
		}
	}
}
