package layout

import (
	"cmp"
	"math"
	"slices"

	"github.com/stance/stance/internal/geom"
)

// labeller finds a free place for each label, on its arrow if it can and else beside it.
type labeller struct {
	solid   index // boxes and the labels placed so far
	lines   index // borders and pieces of arrows, which a label had better not cover
	owners  []*Arrow
	parents []*Box // those with children, in a chart small enough to check them all
	pieces  []geom.Path
}

// label places the labels that have no plate yet.
func (l *Layout) label() {
	var p labeller
	careful := len(l.Arrows) <= maxCareful
	for _, b := range l.Boxes {
		p.solid.add(b.Head)
		if lo, hi := b.Rect.Min(), b.Rect.Max(); careful && len(b.Kids) > 0 {
			p.parents = append(p.parents, b)
			p.addLine(nil, geom.Path{lo, {X: lo.X, Y: hi.Y}, hi, {X: hi.X, Y: lo.Y}})
		}
	}
	var todo []*Arrow
	for _, a := range l.Arrows {
		switch {
		case a.Path == nil || a.Plate.Empty():
		case p.solid.free(a.Plate):
			p.solid.add(a.Plate)
		default: // a stored position has put something where this self-loop has its label
			a.Plate = geom.Rect{}
		}
		if careful {
			p.addLine(a, a.Path)
		}
		if a.Path != nil && a.Text != "" && a.Plate.Empty() {
			todo = append(todo, a)
		}
	}
	if careful { // short arrows have the least choice, so they choose first
		slices.SortStableFunc(todo, func(a, b *Arrow) int { return cmp.Compare(a.Path.Len(), b.Path.Len()) })
	}
	for _, a := range todo {
		a.Plate = p.find(a, careful)
		if !a.Plate.Empty() {
			p.solid.add(a.Plate)
		}
	}
}

func (p *labeller) addLine(owner *Arrow, path geom.Path) {
	for i := 1; i < len(path); i++ {
		piece := path[i-1 : i+1]
		p.lines.add(piece.Bounds().Grow(1))
		p.owners, p.pieces = append(p.owners, owner), append(p.pieces, piece)
	}
}

// find returns the best free plate for a's label, or an empty one.
func (p *labeller) find(a *Arrow, careful bool) geom.Rect {
	stops, steps := []float64{0.5, 0.42, 0.58, 0.33, 0.67, 0.25, 0.75, 0.17, 0.83}, 80
	if !careful {
		stops, steps = []float64{0.5, 0.3, 0.7}, 1
	}
	length := a.Path.Len()
	var best geom.Rect
	bestCost := math.Inf(1)
	for step := 0; step <= 2*steps && float64((step+1)/2) < bestCost; step++ {
		away := float64((step + 1) / 2) // 0 is on the arrow, 1 touches it, and then further out
		for _, stop := range stops {
			cost := away + math.Abs(stop-0.5)
			if cost >= bestCost {
				break
			}
			at, direction := a.Path.At(stop * length)
			if normal := direction.Normal(); step > 0 {
				reach := (math.Abs(normal.X)*a.width+math.Abs(normal.Y)*labelHeight)/2 + 2 + (away-1)*labelHeight/2
				at = at.Add(normal.Mul(reach * float64(step%2*2-1)))
			}
			plate := geom.Around(at, a.width, labelHeight)
			if !p.solid.free(plate.Grow(1.5)) || p.trespasses(a, plate) {
				continue
			}
			cost += p.covers(a, plate)
			if cost < bestCost {
				best, bestCost = plate, cost
			}
		}
	}
	return best
}

// trespasses reports whether a's label on that plate would cover a parent that holds neither end of a.
func (p *labeller) trespasses(a *Arrow, plate geom.Rect) bool {
	return slices.ContainsFunc(p.parents, func(b *Box) bool {
		return b.Rect.Overlaps(plate) && !b.Holds(a.from) && !b.Holds(a.to)
	})
}

// covers weighs what a's label would hide on that plate: lines other than its own, and arrowheads.
func (p *labeller) covers(a *Arrow, plate geom.Rect) float64 {
	cost := 0.0
	if plate.Grow(9).Has(a.Path[len(a.Path)-1]) {
		cost += 1.5
	}
	last := a
	p.lines.each(plate, func(i int) bool {
		if owner := p.owners[i]; owner != a && owner != last && p.pieces[i].Crosses(plate) {
			cost, last = cost+0.6, owner
		}
		return cost < 3
	})
	return cost
}
