package debugger

import (
	"math"
	"slices"

	"github.com/stance/stance/ecs/lens/internal/canvas"
	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/ecs/lens/internal/record"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/engine"
	"github.com/stance/stance/internal/geom"
)

const (
	minSpan, maxSpan = 20, 1e7 // ticks across the track
	maxLanes         = 5
	maxTallies       = 4096
)

// axis maps ticks to a rectangle.
type axis struct {
	geom.Rect
	left, span float64
}

func (a axis) x(tick int64) float64 { return a.X + (float64(tick)-a.left)/a.span*a.W }

func (a axis) tick(x float64) int64 { return int64(math.Floor(a.left + (x-a.X)/a.W*a.span)) }

// showTrack shows the selected machine's states along the ticks, or with none how busy the chart has been.
func (l *Lens) showTrack(u *ui.UI, r geom.Rect) {
	t, right := &l.timeline, l.rt.Ticks()
	if u.Hover(r) && u.Wheel != 0 {
		if t.span = max(minSpan, min(t.span*math.Pow(0.8, u.Wheel), maxSpan)); t.past != nil {
			l.visit(t.past.n, t.past.tick)
		}
	}
	if t.past != nil {
		right = t.past.right
	}
	whole := r
	ruler := r.CutBottom(16)
	a := axis{r, float64(right+1) - t.span, t.span}
	if l.selected() != nil && u.Drag("scrub", whole) {
		l.scrub(a.tick(max(a.X+1, min(u.Mouse.X, a.Max().X-1))))
		if t.past != nil {
			u.ScrollTo("transitions", float64(t.past.listed-t.past.n-3)*transitionRow)
		}
	}
	u.Round(r, 5, paint.Backdrop)
	u.Clip(whole, func() {
		step := int64(1)
		for i := 0; float64(step)*a.W/a.span < 64; i++ {
			step = step * [...]int64{4, 5, 4}[i%3] / 2 // 1, 2, 5, 10, …
		}
		for tick := max(0, int64(a.left)/step*step); tick <= right; tick += step {
			u.Fill(geom.R(a.x(tick), r.Y, 1, r.H+4), paint.Border)
			text, style := canvas.Count(int(tick)), paint.Style{Size: 10, Color: paint.Faint}
			if at := geom.R(a.x(tick)+3, ruler.Y+2, u.Width(text, style)+1, 14); whole.Holds(at) {
				u.Label(at, text, style)
			}
		}
		if l.selected() == nil {
			l.showActivity(u, a)
		} else {
			l.showLanes(u, a, right)
		}
		if t.past != nil {
			x := a.x(t.past.tick) + a.W/a.span/2
			u.Fill(geom.R(x-1, r.Y, 2, r.H+4), paint.Text)
			u.Paint(func(p *paint.Painter) { p.Disc(geom.Pt(x, r.Max().Y+4), 5, paint.Violet) })
		}
	})
}

// activity counts a chart's transitions in each of the latest ticks that had any.
type activity []tally

type tally struct {
	tick  int64
	count int
}

func (a *activity) add(tick int64, count int) {
	for len(*a) > 0 && (*a)[len(*a)-1].tick > tick { // a restore has undone those
		*a = (*a)[:len(*a)-1]
	}
	if n := len(*a); n > 0 && (*a)[n-1].tick == tick {
		(*a)[n-1].count += count
	} else {
		*a = append((*a)[max(0, n-maxTallies):], tally{tick, count})
	}
}

// showActivity draws a bar for the transitions in each stretch of ticks.
func (l *Lens) showActivity(u *ui.UI, a axis) {
	width := int64(math.Ceil(5 * a.span / a.W))
	counts, most := map[int64]int{}, 3
	for _, t := range l.page.activity {
		if start := t.tick / width * width; float64(start+width) > a.left {
			counts[start] += t.count
			most = max(most, counts[start])
		}
	}
	for start, count := range counts {
		h := max(2, (a.H-8)*float64(count)/float64(most))
		u.Fill(geom.R(a.x(start), a.Max().Y-h, a.x(start+width)-a.x(start)-1, h), paint.Accent.Fade(0.6))
	}
}

// stay is a stretch of ticks in one leaf.
type stay struct {
	state *engine.State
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
			var leaf *engine.State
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
func colorOf(s *engine.State) paint.Color {
	colors := [...]paint.Color{paint.Live, paint.Accent, paint.Warning, paint.Violet, paint.Danger, 0x5fd4e8ff, 0xb5d96aff, 0xf08fd0ff}
	return colors[s.Index()%len(colors)]
}
