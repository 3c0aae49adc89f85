package diagram

import (
	"cmp"
	"slices"

	"github.com/stance/stance/internal/geom"
)

// drawing is a chart's picture as plain shapes, so that Stance's and Graphviz's are judged by the same code.
type drawing struct {
	*graph
	boxes  map[string]geom.Rect // by a box's id
	paths  map[string]geom.Path // by an arrow's id; the marks of start states are not among them
	labels map[string]geom.Rect // by an arrow's id
}

func drawByStance(g *graph) drawing {
	d := drawing{g, map[string]geom.Rect{}, map[string]geom.Path{}, map[string]geom.Rect{}}
	l := layOut(g)
	for _, b := range l.Boxes {
		d.boxes[b.ID] = b.Rect
	}
	for _, a := range l.Arrows {
		if a.Path != nil {
			d.paths[a.ID] = a.Path
		}
		if a.Path != nil && !a.Plate.Empty() {
			d.labels[a.ID] = a.Plate
		}
	}
	return d
}

// flaws is what makes a picture hard to read.
type flaws struct {
	crossings      int // places where two arrows cross, touch or run together
	labelsOnArrows int // labels that an arrow other than their own runs through
	throughStates  int // arrows that enter a state which holds neither of their ends
	labelsOnOthers int // labels that cover another label, a state with no children, or one that holds neither end
}

func (f *flaws) add(g flaws) {
	*f = flaws{f.crossings + g.crossings, f.labelsOnArrows + g.labelsOnArrows, f.throughStates + g.throughStates, f.labelsOnOthers + g.labelsOnOthers}
}

func (d drawing) flaws() (f flaws) {
	// An edge with no target is a loop for Graphviz and a line of text for Stance, so it counts for neither.
	arrows := slices.DeleteFunc(slices.Clone(d.arrows), func(a arrow) bool { return a.stays })
	for i, a := range arrows {
		path, label := d.paths[a.id], d.labels[a.id]
		var onArrow, through, onOther bool
		for j, other := range arrows {
			if j < i {
				f.crossings += meetings(path, d.paths[other.id])
			}
			if j != i && !label.Empty() {
				onArrow = onArrow || d.paths[other.id].Crosses(label)
				onOther = onOther || !d.labels[other.id].Intersect(label).Empty()
			}
		}
		for id, b := range d.graph.boxes {
			unrelated, inside := !a.from.within(b) && !a.to.within(b), d.boxes[id].Grow(-1)
			through = through || unrelated && path.Crosses(inside)
			onOther = onOther || (unrelated || len(b.children) == 0) && !label.Empty() && label.Overlaps(inside)
		}
		f.add(flaws{0, count(onArrow), count(through), count(onOther)})
	}
	return f
}

func count(flawed bool) int {
	if flawed {
		return 1
	}
	return 0
}

// meetings counts the separate places at which two lines meet. A stretch that they share is one place.
func meetings(a, b geom.Path) int {
	if !a.Bounds().Grow(1).Overlaps(b.Bounds().Grow(1)) {
		return 0
	}
	var stretches [][2]float64 // as distances along a
	walked := 0.0
	for i := 1; i < len(a); i++ {
		length := a[i].Sub(a[i-1]).Len()
		for j := 1; j < len(b); j++ {
			if from, to, ok := shared(a[i-1], a[i], b[j-1], b[j]); ok {
				stretches = append(stretches, [2]float64{walked + from*length, walked + to*length})
			}
		}
		walked += length
	}
	slices.SortFunc(stretches, func(p, q [2]float64) int { return cmp.Compare(p[0], q[0]) })
	const apart = 3
	places, reached := 0, -2.0*apart
	for _, s := range stretches {
		places += count(s[0] > reached+apart)
		reached = max(reached, s[1])
	}
	return places
}

// shared returns the fractions of the way from p to q between which that segment lies on the one from r to s.
func shared(p, q, r, s geom.Point) (from, to float64, ok bool) {
	along := s.Sub(r).Unit()
	turned := func(v geom.Point) geom.Point { return geom.Pt(v.Sub(r).Dot(along), v.Sub(r).Dot(along.Normal())) }
	const hair = 0.01
	return geom.R(0, -hair, s.Sub(r).Len(), 2*hair).Clip(turned(p), turned(q))
}
