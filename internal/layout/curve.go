package layout

import (
	"math"
	"slices"

	"github.com/stance/stance/internal/geom"
)

// maxCareful is the number of arrows up to which each curve is steered round boxes and labels keep off other arrows.
const maxCareful = 1500

// router draws arrows as plain curves. That serves charts too large for the maze, and arrows that it finds
// no way for, as between boxes that overlap.
type router struct {
	*Layout
	near    index // of Boxes, in order
	careful bool
	drawn   []geom.Path
	along   index               // of drawn, in order
	ports   map[geom.Point]bool // where arrows already meet a border of a box that holds their other end
}

// curve gives a path to each arrow between two boxes that has none yet.
func (l *Layout) curve() {
	r := &router{Layout: l, careful: len(l.Arrows) <= maxCareful, ports: map[geom.Point]bool{}}
	for _, b := range l.Boxes {
		r.near.add(b.Rect)
	}
	var order [][2]*Box
	bundles := map[[2]*Box][]*Arrow{}
	for _, a := range l.Arrows {
		if a.to == nil || a.Path != nil {
			continue
		}
		ends := [2]*Box{a.from, a.to}
		if a.from.first > a.to.first {
			ends = [2]*Box{a.to, a.from}
		}
		if bundles[ends] == nil {
			order = append(order, ends)
		}
		bundles[ends] = append(bundles[ends], a)
	}
	for _, ends := range order {
		arrows, paths := bundles[ends], []geom.Path(nil)
		if ends[0].Holds(ends[1]) {
			paths = r.inward(ends[0], ends[1], arrows)
		} else {
			paths = r.across(ends[0], ends[1], arrows)
		}
		for i, a := range arrows {
			a.Path = paths[i]
			if a.from != ends[0] {
				slices.Reverse(a.Path)
			}
			if r.careful {
				r.drawn = append(r.drawn, a.Path)
				r.along.add(a.Path.Bounds().Grow(1))
			}
		}
	}
}

// across returns paths side by side from a to b, bent round other boxes if that clears them.
func (r *router) across(a, b *Box, arrows []*Arrow) []geom.Path {
	from, to := anchors(a.Rect, b.Rect)
	best := fan(a.Rect, b.Rect, from, to, arrows, 0)
	if !r.careful {
		return best
	}
	bestCost := r.obstruction(best, a, b) + r.crowding(best)
	for _, bend := range []float64{16, -16, 30, -30, 55, -55, 85, -85, 120, -120, 170, -170} {
		cost := math.Abs(bend) / 200
		if cost >= bestCost {
			break
		}
		paths := fan(a.Rect, b.Rect, from, to, arrows, bend)
		cost += r.obstruction(paths, a, b) + r.crowding(paths)
		if cost < bestCost {
			best, bestCost = paths, cost
		}
	}
	return best
}

// anchors returns the points that an arrow aims between. Boxes that face each other get a level or upright arrow.
func anchors(a, b geom.Rect) (from, to geom.Point) {
	from, to = a.Center(), b.Center()
	if lo, hi := max(a.Y, b.Y), min(a.Max().Y, b.Max().Y); hi-lo >= 30 {
		from.Y, to.Y = (lo+hi)/2, (lo+hi)/2
	} else if lo, hi := max(a.X, b.X), min(a.Max().X, b.Max().X); hi-lo >= 60 {
		from.X, to.X = (lo+hi)/2, (lo+hi)/2
	}
	return from, to
}

// fan returns one path for each arrow from a's border to b's, far enough apart in the middle for their labels.
func fan(a, b geom.Rect, from, to geom.Point, arrows []*Arrow, bend float64) []geom.Path {
	normal := to.Sub(from).Unit().Normal()
	n := float64(len(arrows))
	lane := 0.0
	for _, arrow := range arrows {
		lane = max(lane, min(56, math.Abs(normal.X)*arrow.width+math.Abs(normal.Y)*labelHeight+4))
	}
	lane = max(lane, 14)
	room := math.Inf(1) // for the ends, which must stay inside both boxes
	for _, way := range []geom.Point{normal.Mul(1000), normal.Mul(-1000)} {
		_, inA, _ := a.Inset(14, 8).Clip(from, from.Add(way))
		_, inB, _ := b.Inset(14, 8).Clip(to, to.Add(way))
		room = min(room, 2000*inA, 2000*inB)
	}
	step := min(lane, room/max(1, n-1))
	paths := make([]geom.Path, len(arrows))
	for i := range paths {
		k := (n-1)/2 - float64(i)
		shift, bulge := normal.Mul(k*step), k*(lane-step)+bend
		p, q := from.Add(shift), to.Add(shift)
		if math.Abs(bulge) < 2 {
			paths[i] = trim(geom.Path{p, q}, a, b)
			continue
		}
		ends, pull := trim(geom.Path{p, q}, a, b), normal.Mul(bulge*4/3)
		near, far := ends[0].Lerp(ends[1], 0.15), ends[0].Lerp(ends[1], 0.85)
		paths[i] = trim(geom.Curve(p, near.Add(pull), far.Add(pull), q, 20), a, b)
	}
	return paths
}

// trim cuts off the start of path that lies in a and the end that lies in b. Where the boxes overlap so that
// nothing would remain, it keeps the whole.
func trim(path geom.Path, a, b geom.Rect) geom.Path {
	cut := slices.Clone(path)
	for _, box := range []geom.Rect{a, b} {
		for len(cut) > 1 && box.Has(cut[1]) {
			cut = cut[1:]
		}
		if len(cut) < 2 {
			return path
		}
		if _, leave, ok := box.Clip(cut[0], cut[1]); ok {
			cut[0] = cut[0].Lerp(cut[1], leave)
		}
		slices.Reverse(cut)
	}
	return cut
}

// inward returns paths from the border of outer to inner, which it holds, on the side that suits their labels.
func (r *router) inward(outer, inner *Box, arrows []*Arrow) []geom.Path {
	c, need := inner.Rect.Center(), 0.0
	for _, a := range arrows {
		need = max(need, a.width+24)
	}
	var best []geom.Path
	var bestPort geom.Point
	bestCost := math.Inf(1)
	n, body := float64(len(arrows)), outer.Rect
	for _, port := range []geom.Point{{X: body.X, Y: c.Y}, {X: body.Max().X, Y: c.Y}, {X: c.X, Y: body.Max().Y}} {
		along, room, want := geom.Pt(0, 1), inner.Rect.H-16, need
		if port.X == c.X {
			along, room, want = geom.Pt(1, 0), inner.Rect.W-28, 22+n*loopStep
		}
		paths := make([]geom.Path, len(arrows))
		for i := range paths {
			shift := along.Mul((float64(i) - (n-1)/2) * min(loopStep, room/max(1, n-1)))
			from, to := port.Add(shift), c.Add(shift)
			enter, _, _ := inner.Rect.Clip(from, to)
			paths[i] = geom.Path{from, from.Lerp(to, enter)}
		}
		length := paths[0].Len()
		cost := length/1000 + max(0, want-length)/want
		if r.careful {
			cost += r.obstruction(paths, outer, inner)
		}
		if r.ports[port] {
			cost++
		}
		if cost < bestCost {
			best, bestPort, bestCost = paths, port, cost
		}
	}
	r.ports[bestPort] = true
	return best
}
