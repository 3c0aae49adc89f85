package layout

import (
	"math"

	"github.com/stance/stance/internal/geom"
)

// What each flaw of a table costs, against 1 for an arrow one cell long.
const (
	costThrough  = 0.7  // an arrow passes over a box, which the maze will lead it round
	costCrossing = 2.2  // two arrows cross
	costStart    = 0.5  // for each cell between the start state and the top left corner
	costWalled   = 2.5  // for each column between a box and the parent's border that it has an arrow to
	costRoom     = 6.0  // for each cell's worth of extent
	costSquare   = 0.45 // the part of an arrow's cost that grows with the square of its length
)

// cost sums the flaws that involve box i or box j; j may be -1. It may stop once the sum is over limit.
func (a *annealer) cost(i, j int, limit float64) float64 {
	total := 0.0
	for _, box := range [2]int{i, j} {
		if box < 0 {
			continue
		}
		c := a.cells[box]
		if a.boxes[box].Start {
			total += costStart * float64(c.col+c.row)
		}
		if a.boxes[box].walled {
			total += costWalled * float64(c.col)
		}
		for k := range a.strands {
			if s := &a.strands[k]; a.lines[k].passes(c.point()) && !s.touches(i) && !s.touches(j) {
				total += costThrough
			}
		}
		for _, k := range a.of[box] {
			if total > limit {
				return total
			}
			if box == i || !a.strands[k].touches(i) { // a strand between the two counts once
				total += a.strandCost(k, i, j)
			}
		}
	}
	return total
}

// strandCost sums the flaws of strand k, which ends at box i or box j.
func (a *annealer) strandCost(k, i, j int) float64 {
	s, line := &a.strands[k], a.lines[k]
	way := line.way
	length, weight := way.Len(), 0.6+0.4*float64(min(s.count, 3))
	total := length * (1 - costSquare + costSquare*length) * weight
	if s.b.box == beyond {
		total = length * weight
	} else if s.count > 1 && way.Y != 0 { // labels stack more easily than they stand side by side
		total += 0.4 + s.width/100
	}
	for box, c := range a.cells {
		if line.passes(c.point()) && !s.touches(box) {
			total += costThrough
		}
	}
	for n := range a.lines {
		if !line.crosses(a.lines[n]) {
			continue
		}
		// Where both strands move, the crossing is counted for the first of them.
		if other := &a.strands[n]; (n > k || !other.touches(i) && !other.touches(j)) && !s.yields(other) {
			total += costCrossing * float64(s.count*other.count)
		}
	}
	return total
}

// room is the cost of the table's extent. It favours the shape of a screen, and large boxes sharing rows and columns.
func (a *annealer) room() float64 {
	clear(a.scratch)
	widths, heights := a.scratch[:a.cols], a.scratch[a.cols:]
	var w, h, unit float64
	for i, c := range a.cells {
		size := a.sizes[i]
		if size.X > widths[c.col] {
			w, widths[c.col] = w+size.X-widths[c.col], size.X
		}
		if size.Y > heights[c.row] {
			h, heights[c.row] = h+size.Y-heights[c.row], size.Y
		}
		unit += min((size.X+size.Y)/2, 170)
	}
	return costRoom * extent(w, h) * float64(len(a.cells)) / unit
}

// line is a straight stretch in a table.
type line struct{ from, way geom.Point }

// cross is positive or negative as q points to one side of p or the other.
func cross(p, q geom.Point) float64 { return p.X*q.Y - p.Y*q.X }

func (l line) crosses(m line) bool {
	apart, turn := m.from.Sub(l.from), cross(l.way, m.way)
	onL, onM := cross(apart, m.way), cross(apart, l.way)
	// Both must lie strictly between 0 and turn. This is the hottest code of the layout, and testing the two
	// signs at once spares a branch that no processor can predict.
	const hair = 1e-9
	return (math.Float64bits(onL*(onL-turn)+hair)&math.Float64bits(onM*(onM-turn)+hair))>>63 != 0
}

// passes reports whether an arrow along the line would run over a box at p.
func (l line) passes(p geom.Point) bool {
	apart := p.Sub(l.from)
	off, square := cross(l.way, apart), l.way.Dot(l.way)
	if 7*off*off >= square {
		return false
	}
	along := apart.Dot(l.way)
	return along > 0 && along < square
}

// extent grows as a picture of that size must shrink to fit a screen, and a little with its waste.
func extent(w, h float64) float64 { return max(w/aspect, h) + (w/aspect+h)/4 }
