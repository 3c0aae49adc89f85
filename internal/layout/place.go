package layout

import (
	"math"
	"slices"

	"github.com/stance/stance/internal/geom"
	"github.com/stance/stance/internal/layout/maze"
)

const (
	maxRefined   = 150 // boxes, up to which the tables learn of each other
	refineRounds = 2
	maxCompared  = 150 // arrows, beyond which the first plan is taken, since routing it twice would be slow
	maxPlans     = 4
	// No further plan is tried once the plans so far have taken this many steps of the maze.
	stepsForPlans = 800_000
)

// plan is one attempt at placing the boxes.
type plan struct {
	seed   uint64
	effort float64 // at most 1; it shares the work out among the tables of a large chart
}

// place gives each box its rectangle on the canvas. A table can only guess how its arrows will run, so for a small
// chart it tries several plans, routes each of them roughly, and keeps the one with the fewest flaws.
func (l *Layout) place() {
	first := plan{effort: min(1, maxRefined/float64(len(l.Boxes)+1))}
	l.settle(first)
	parents := slices.DeleteFunc(append([]*Box{l.root}, l.Boxes...), func(b *Box) bool { return b.table == nil })
	if len(parents) == 0 || len(l.Boxes) > maxRefined || len(l.Arrows) > maxCareful {
		return
	}
	best, least, steps := make([]*table, len(parents)), math.Inf(1), 0
	for p := first; p.seed < maxPlans && steps < stepsForPlans; p.seed++ {
		if p != first {
			for _, b := range parents {
				b.table = nil
			}
			l.settle(p)
		}
		l.refine(parents, p)
		if len(l.Arrows) > maxCompared {
			return
		}
		problem, _ := l.problem()
		rough, solved := maze.Solve(problem, 0)
		if !solved {
			return
		}
		steps += rough.Steps
		if flaws := rough.Flaws + l.sprawl(); flaws < least {
			least = flaws
			for i, b := range parents {
				best[i] = b.table
			}
		}
		if !rough.Tangled {
			break
		}
	}
	for i, b := range parents {
		b.table = best[i]
	}
	l.settle(first)
}

// sprawl is the cost of the picture's size, where one crossing counts 1.
func (l *Layout) sprawl() float64 {
	var all geom.Rect
	for _, b := range l.root.Kids {
		all = all.Union(b.Rect)
	}
	return extent(all.W, all.H) / 100
}

// refine improves each table again, now that it can know where its arrows come from and go to.
// The first tables were made from the inside out, so they could not.
func (l *Layout) refine(parents []*Box, p plan) {
	if len(l.Boxes) == len(l.root.Kids) {
		return // a flat chart has nothing to learn
	}
	for range refineRounds {
		for _, b := range parents {
			b.table.survey(b, l.Arrows)
			b.table.improve(p, warm)
			l.settle(p)
		}
	}
}

// settle sizes the boxes from the inside out, making the tables that are missing, and then moves them into place.
func (l *Layout) settle(p plan) {
	for _, b := range slices.Backward(l.Boxes) {
		b.size(p)
	}
	arrange(l.root, geom.Point{}, false, p)
	for _, b := range l.Boxes {
		at := b.at
		if b.Up != nil {
			at = at.Add(b.Up.Rect.Min())
		}
		b.Rect, b.Head = b.Rect.Move(at), b.Head.Move(at)
	}
}
