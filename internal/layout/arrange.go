package layout

import (
	"math"
	"slices"

	"github.com/stance/stance/internal/geom"
)

// farthest bounds stored positions, so that sums of them stay exact enough to draw.
const farthest = 1e6

// arrange places the children of parent and returns the bottom right corner of the room they take.
// If fenced, none goes above or to the left of origin.
func arrange(parent *Box, origin geom.Point, fenced bool, plan plan) geom.Point {
	var placed, free []*Box
	var taken geom.Rect
	for _, b := range parent.Kids {
		if b.At == nil || math.IsNaN(b.At.X+b.At.Y) {
			free = append(free, b)
			continue
		}
		b.at = geom.Pt(max(-farthest, min(b.At.X, farthest)), max(-farthest, min(b.At.Y, farthest)))
		if fenced {
			b.at = geom.Pt(max(b.at.X, origin.X/2), max(b.at.Y, origin.Y))
		}
		placed, taken = append(placed, b), taken.Union(b.footprint())
	}
	switch {
	case len(placed) == 0:
		parent.tabulate(free, origin.Add(geom.Pt(parent.lead, 4)), plan)
	case len(free) <= 6 && len(placed) <= 200:
		for _, b := range free {
			b.at = nearby(b, placed, parent.ties, taken, origin, fenced)
			placed, taken = append(placed, b), taken.Union(b.footprint())
		}
	default:
		parent.tabulate(free, geom.Pt(max(taken.X, origin.X), taken.Max().Y+rowGap), plan)
	}
	corner := origin
	for _, b := range parent.Kids {
		end := b.footprint().Max()
		corner = geom.Pt(max(corner.X, end.X), max(corner.Y, end.Y))
	}
	return corner
}

// nearby returns a free place for b among boxes that have theirs, close to those that it is linked with.
func nearby(b *Box, placed []*Box, ties []tie, taken geom.Rect, origin geom.Point, fenced bool) geom.Point {
	var friends []geom.Point
	gap := 40.0
	for _, t := range ties {
		other := t.a
		if other == b {
			other = t.b
		}
		if (t.a == b || t.b == b) && len(friends) < 32 && slices.Contains(placed, other) {
			friends, gap = append(friends, other.footprint().Center()), max(gap, t.width+labelMargin)
		}
	}
	if len(friends) == 0 {
		friends = append(friends, geom.Pt(taken.X, taken.Max().Y))
	}
	own := b.footprint()
	best, bestCost := geom.R(max(taken.X, origin.X), taken.Max().Y+rowGap, own.W, own.H), math.Inf(1)
	for _, p := range placed {
		r := p.footprint()
		dx, dy := (r.W+own.W)/2+gap, (r.H+own.H)/2+rowGap
		for _, d := range []geom.Point{{Y: dy}, {X: dx}, {Y: -dy}, {X: -dx}} {
			spot := geom.Around(r.Center().Add(d), own.W, own.H)
			if fenced && (spot.X < origin.X || spot.Y < origin.Y) {
				continue
			}
			cost := 0.0
			for _, f := range friends {
				cost += f.Sub(spot.Center()).Len()
			}
			if cost < bestCost && !slices.ContainsFunc(placed, func(o *Box) bool { return o.footprint().Overlaps(spot.Grow(36)) }) {
				best, bestCost = spot, cost
			}
		}
	}
	return geom.Pt(math.Round(best.X+b.aside), math.Round(best.Y+b.above))
}

// stack puts a few boxes in columns, in order. It tries every way to break the columns, and keeps the most compact.
func stack(boxes []*Box, origin geom.Point) {
	put := func(breaks int) float64 {
		at, corner := origin, origin
		for i, b := range boxes {
			if i > 0 && breaks>>(i-1)&1 == 1 {
				at = geom.Pt(corner.X+bareGap, origin.Y)
			}
			b.at = geom.Pt(onGrid(at.X+b.aside), onGrid(at.Y+b.above))
			end := b.footprint().Max()
			at.Y, corner = end.Y+bareGap, geom.Pt(max(corner.X, end.X), max(corner.Y, end.Y))
		}
		return extent(corner.X-origin.X, corner.Y-origin.Y)
	}
	best, least := 0, math.Inf(1)
	for breaks := range 1 << (len(boxes) - 1) {
		if size := put(breaks); size < least {
			best, least = breaks, size
		}
	}
	put(best)
}
