package layout

import (
	"math"

	"github.com/stance/stance/internal/geom"
)

// beyond stands for the box of an end that lies outside a table.
const beyond = -1

// end is one end of a strand. It is measured in cells.
type end struct {
	box int        // an index in the table's boxes, or beyond
	at  geom.Point // from the middle of the box's cell; for an end beyond the table, from its first cell
}

// strand is all the arrows between two ends, which a table thinks of as one straight line.
type strand struct {
	a, b  end // only b may be beyond the table
	count int
	width float64 // of the widest label
}

// strands gathers arrows into strands, in the order of their first arrows.
type strands struct {
	list  []strand
	known map[[2]end]int
}

func (s *strands) add(a, b end, width float64) {
	if a.box == beyond || b.box != beyond && b.box < a.box {
		a, b = b, a
	}
	i, ok := s.known[[2]end{a, b}]
	if !ok {
		if s.known == nil {
			s.known = map[[2]end]int{}
		}
		i, s.list = len(s.list), append(s.list, strand{a: a, b: b})
		s.known[[2]end{a, b}] = i
	}
	s.list[i].count++
	s.list[i].width = max(s.list[i].width, width)
}

// survey makes the strands anew from where the boxes now are. They then end where the arrows do, deep in a box
// or beyond parent, which the table belongs to.
func (t *table) survey(parent *Box, arrows []*Arrow) {
	t.compact()
	var room geom.Rect
	for _, b := range t.boxes {
		room = room.Union(b.Rect)
	}
	locate := func(box *Box) end {
		for i, b := range t.boxes {
			if b.Holds(box) {
				const boxInCell = 0.7
				return end{i, relative(box.Rect.Center(), b.Rect).Mul(boxInCell)}
			}
		}
		// The end keeps its direction, and comes to lie on a ring round the table.
		way := relative(box.Rect.Center(), room)
		way = way.Mul(0.5 / max(math.Abs(way.X), math.Abs(way.Y), 1e-9))
		cols, rows := float64(t.cols), float64(t.rows)
		return end{beyond, geom.Pt((cols-1)/2+way.X*(cols+3), (rows-1)/2+way.Y*(rows+3))}
	}
	var found strands
	for _, a := range arrows {
		if !a.joinsTwo() || a.from == parent && parent.Holds(a.to) || a.to == parent && parent.Holds(a.from) {
			continue
		}
		if from, to := locate(a.from), locate(a.to); from.box != to.box {
			found.add(from, to, a.width)
		}
	}
	t.strands = found.list
}

// relative returns where p is from the middle of r, in r's widths and heights.
func relative(p geom.Point, r geom.Rect) geom.Point {
	d := p.Sub(r.Center())
	return geom.Pt(d.X/r.W, d.Y/r.H)
}

// point returns where an end is in the table.
func (t *table) point(e end) geom.Point {
	if e.box == beyond {
		return e.at
	}
	return t.cells[e.box].point().Add(e.at)
}

func (s *strand) touches(box int) bool { return box != beyond && (s.a.box == box || s.b.box == box) }

// yields reports whether two strands share a box and one of them ends on its border, where it can pass the other.
func (s *strand) yields(other *strand) bool {
	for _, e := range [2]end{s.a, s.b} {
		for _, f := range [2]end{other.a, other.b} {
			if e.box == f.box && (e.at == f.at || e.at == geom.Point{} || f.at == geom.Point{}) {
				return true
			}
		}
	}
	return false
}
