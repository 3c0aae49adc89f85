// Package maze leads wires between nested boxes along the lines of a square grid, and seats their labels on them.
//
// Each wire takes its cheapest way, where length, bends, crossings and covered labels all have a price. Then wires
// that still cross are taken up in small groups and laid again, for as long as that lowers the total. All effort is
// counted in steps of search, never in time, so the same problem always has the same answer.
package maze

import (
	"cmp"
	"slices"

	"github.com/stance/stance/internal/geom"
)

// Pitch is the distance between the grid's lines, which lie at its multiples.
const Pitch = 10

// LabelHeight is the height of every label. It must stay under twice the Pitch.
const LabelHeight = 18

// Beyond these sizes, a search takes too long or too much memory to wait for.
const (
	maxWires = 500
	maxNodes = 1 << 20
)

// Outside is the parent of the top boxes.
const Outside = -1

// Box is a rectangle that only the wires of the box itself and of its descendants may enter.
type Box struct {
	Rect   geom.Rect
	Parent int     // an index in Problem.Boxes, or Outside
	Head   float64 // the height of a strip at the top, which wires only cross and labels keep off
}

// Wire joins the borders of two different boxes. To must not hold From.
type Wire struct {
	From, To   int     // indexes in Problem.Boxes
	LabelWidth float64 // 0 for no label
	// Earlier is a route to keep if it is still sound. It may be the zero Route.
	Earlier Route
}

// Route is a wire in its place.
type Route struct {
	Corners geom.Path // from border to border; nil if there is no way through
	Plate   geom.Rect // where the label is; empty if the wire has no room for it
}

// Problem is all that Solve needs.
type Problem struct {
	Boxes     []Box // each parent before its children
	Obstacles []geom.Rect
	Wires     []Wire
}

// Solution has a route for each wire, in the same order.
type Solution struct {
	Routes []Route
	// Flaws is the price of all routes together, where one crossing counts 1.
	Flaws float64
	// Tangled says that some wires meet each other or a label, or that a label has no seat.
	Tangled bool
	// Steps is how much searching it took.
	Steps int
}

// solver holds the grid and the wires that are on it.
type solver struct {
	*grid
	finder
	boxes []Box
	wires []Wire
	trail []trail // of each wire
	lanes []int32 // of each wire
}

// Solve routes the wires, and spends about that many further steps on untangling them.
// It reports false, and does nothing, if the problem is too large.
func Solve(p Problem, steps int) (Solution, bool) {
	if len(p.Wires) == 0 || len(p.Wires) > maxWires {
		return Solution{}, false
	}
	g, fits := newGrid(p)
	if !fits {
		return Solution{}, false
	}
	s := &solver{grid: g, finder: newFinder(g, len(p.Boxes)), boxes: p.Boxes, wires: p.Wires, trail: make([]trail, len(p.Wires))}
	s.lanes = lanesOf(p.Wires)
	var fresh []int
	for w := range s.wires {
		s.trail[w] = s.recall(w)
		s.mark(w, +1)
		if s.trail[w].nodes == nil {
			fresh = append(fresh, w)
		}
	}
	// Short wires have the least choice, so they go first.
	slices.SortStableFunc(fresh, func(a, b int) int { return cmp.Compare(s.span(a), s.span(b)) })
	for _, w := range fresh {
		s.trail[w], _ = s.cheapest(w, unbounded)
		s.mark(w, +1)
	}
	s.untangle(fresh, s.steps+steps*3/4)
	s.straighten(fresh, s.steps+steps/4)
	return s.solution(), true
}

// lanesOf spreads the wires between the same two boxes to both sides of the middle: -1 and 1, or -2, 0 and 2.
// If the first took the middle, the second would find no room for its label beside it.
func lanesOf(wires []Wire) []int32 {
	ends := func(w Wire) [2]int { return [2]int{min(w.From, w.To), max(w.From, w.To)} }
	lanes, seen := make([]int32, len(wires)), map[[2]int]int32{}
	for i, w := range wires {
		lanes[i] = 2 * seen[ends(w)]
		seen[ends(w)]++
	}
	for i, w := range wires {
		lanes[i] -= seen[ends(w)] - 1
	}
	return lanes
}

// span is the distance between the boxes that a wire joins.
func (s *solver) span(w int) float64 {
	a, b := s.boxes[s.wires[w].From].Rect, s.boxes[s.wires[w].To].Rect
	return max(0, a.X-b.Max().X, b.X-a.Max().X) + max(0, a.Y-b.Max().Y, b.Y-a.Max().Y)
}

func (s *solver) solution() Solution {
	out := Solution{Routes: make([]Route, len(s.wires)), Steps: s.steps}
	for w, t := range s.trail {
		out.Routes[w] = s.route(w)
		out.Tangled = out.Tangled || s.unseated(w, t) || len(s.rivals(w)) > 0
	}
	// Taking the wires up one by one counts what two of them share only once.
	for w, t := range s.trail {
		s.mark(w, -1)
		out.Flaws += float64(s.price(w, t)) / costCrossing
	}
	return out
}
