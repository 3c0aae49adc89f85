package layout

import "github.com/stance/stance/internal/geom"

// obstruction weighs the boxes that paths between a and b run over, and the parents that they stray out of.
func (r *router) obstruction(paths []geom.Path, a, b *Box) float64 {
	total := 0.0
	for _, path := range []geom.Path{paths[0], paths[len(paths)-1]} {
		bounds, seen := path.Bounds(), map[int]bool{}
		r.near.each(bounds.Grow(8), func(i int) bool {
			box := r.Boxes[i]
			if seen[i] || a.Holds(box) && !a.Holds(b) || b.Holds(box) {
				return true
			}
			seen[i] = true
			switch {
			case !box.Holds(a) && !box.Holds(b):
				if path.Crosses(box.footprint().Move(box.Rect.Min().Sub(box.at)).Grow(6)) {
					total++
				}
			case box.Holds(a) && box.Holds(b) && !box.Rect.Grow(1).Holds(bounds):
				total += 0.4
			case path.Crosses(geom.R(box.Head.X, box.Head.Y, min(box.Head.W, 100), box.Head.H)):
				total += 0.15
			}
			return len(seen) < 400
		})
	}
	return total
}

// crowding weighs an earlier arrow that the first of paths would run along, so that the two would look like one.
func (r *router) crowding(paths []geom.Path) float64 {
	const gap = 9
	length := paths[0].Len()
	p, _ := paths[0].At(length * 0.4)
	q, _ := paths[0].At(length * 0.6)
	if r.along.each(geom.Around(p, 2*gap, 2*gap), func(i int) bool {
		return r.drawn[i].Distance(p) >= gap || r.drawn[i].Distance(q) >= gap
	}) {
		return 0
	}
	return 0.6
}
