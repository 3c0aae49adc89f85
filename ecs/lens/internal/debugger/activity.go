package debugger

import (
	"math"

	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/geom"
)

const maxTallies = 4096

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
