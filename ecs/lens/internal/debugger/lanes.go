package debugger

import (
	"math"
	"slices"
	"strings"

	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/ecs/lens/internal/record"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/geom"
)

const maxLanes = 5

// stay is a stretch of ticks in one leaf.
type stay struct {
	state *chart.State
	from  int64
}

// showLanes draws each stay in a leaf, with a lane for each region.
func (l *Lens) showLanes(u *ui.UI, a axis, right int64) {
	ring := l.transitions()
	first := max(ring.Start(), ring.Search(func(t *record.Transition) bool { return float64(t.Tick) > a.left })-1)
	var lanes [][]stay
	for n := first; n < ring.End() && ring.At(n).Tick <= right; n++ {
		t := ring.At(n)
		leaves := t.Leaves()
		for len(lanes) < min(len(leaves), maxLanes) {
			lanes = append(lanes, []stay{{nil, t.Tick}})
		}
		for i, lane := range lanes {
			var leaf *chart.State
			if i < len(leaves) {
				leaf = leaves[i]
			}
			if leaf.ID() != lane[len(lane)-1].state.ID() || leaf != nil && leaf == t.To {
				lanes[i] = append(lane, stay{leaf, t.Tick})
			}
		}
	}
	height := min(30, (a.H-6)/float64(max(1, len(lanes))))
	top := a.Center().Y - height*float64(len(lanes))/2
	for i, lane := range lanes {
		end := a.x(right + 1)
		for n, s := range slices.Backward(lane) {
			start := max(a.X, a.x(s.from))
			if n == len(lane)-1 { // the latest always shows
				start = min(start, end-3)
			} else if end-start < 2 { // too brief to see: it joins the stay before it
				continue
			}
			if r := geom.R(start, top+float64(i)*height+1, end-start-1, height-2); s.state != nil {
				color := colorOf(s.state)
				u.Round(r, 3, paint.Backdrop.Mix(color, 0.42))
				u.Tip(r, s.state.Path())
				if r.W > 26 && r.H >= 11 {
					u.Label(r.Inset(4, 0), s.state.Name(), paint.Style{Size: 11, Color: color.Mix(paint.Text, 0.75)})
				}
			}
			end = start
		}
	}
}

// colorOf gives a state a colour that differs from those of the states declared next to it.
func colorOf(s *chart.State) paint.Color {
	colors := [...]paint.Color{paint.Live, paint.Accent, paint.Warning, paint.Violet, paint.Danger, 0x5fd4e8ff, 0xb5d96aff, 0xf08fd0ff}
	return colors[s.Place()%len(colors)]
}

// showBlocked marks each tick at which the selected machine was refused something.
func (l *Lens) showBlocked(u *ui.UI, a axis) {
	track := &l.recorder.Track
	end := math.Inf(-1)
	for f := range track.Blocked.From(track.Blocked.Search(func(f *record.Refusal) bool { return float64(f.Tick) >= a.left })) {
		if x := a.x(f.Tick); x >= end {
			end = x + max(2, a.W/a.span)
			u.Fill(geom.R(x, a.Y+2, end-x, a.H-4), paint.Danger.Fade(0.7))
		}
	}
	if !u.Hover(a.Rect) {
		return
	}
	var lines []string
	for _, f := range track.RefusalsBetween(a.tick(u.Mouse.X-4), a.tick(u.Mouse.X+4)) {
		lines = append(lines, tickText(f.Tick)+", "+f.Text()+": "+obstacleText(f.Request))
	}
	u.Tip(a.Rect, strings.Join(lines, "\n"))
}
