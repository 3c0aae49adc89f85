package maze

import (
	"iter"
	"slices"

	"github.com/stance/stance/internal/geom"
)

// trail is a route on the grid. Its first and last nodes lie just inside the borders of the boxes that it joins.
type trail struct {
	nodes []int32 // nil, or at least two
	seat  int32
}

// mark puts wire w's trail on the grid, with a change of +1, or takes it up, with -1.
func (s *solver) mark(w, change int) {
	t := s.trail[w]
	for i, n := range t.nodes {
		var along [2]bool
		if i > 0 {
			along[s.heading(t.nodes[i-1], n).axis()] = true
		}
		if i < len(t.nodes)-1 {
			along[s.heading(n, t.nodes[i+1]).axis()] = true
		}
		for axis, used := range along {
			if used {
				s.nodes[n].wires[axis] += uint16(change)
			}
		}
	}
	for n := range s.reserved(w) {
		s.nodes[n].labels += uint8(change)
	}
}

// reserved yields the nodes under wire w's label.
func (s *solver) reserved(w int) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		seat, reach := s.trail[w].seat, s.reach(w)
		if seat == noSeat {
			return
		}
		for middle := seat - s.cols; middle <= seat+s.cols; middle += s.cols {
			for n := middle - reach; n <= middle+reach; n++ {
				if !yield(n) {
					return
				}
			}
		}
	}
}

// route turns wire w's trail into a line on the canvas.
func (s *solver) route(w int) Route {
	t, wire := s.trail[w], s.wires[w]
	if t.nodes == nil {
		return Route{}
	}
	last := len(t.nodes) - 1
	r := Route{Corners: geom.Path{s.port(wire.From, t.nodes[0], t.nodes[1])}}
	for i := 1; i < last; i++ {
		if t.nodes[i]-t.nodes[i-1] != t.nodes[i+1]-t.nodes[i] {
			r.Corners = append(r.Corners, s.point(t.nodes[i]))
		}
	}
	r.Corners = append(r.Corners, s.port(wire.To, t.nodes[last], t.nodes[last-1]))
	if t.seat != noSeat {
		r.Plate = geom.Around(s.point(t.seat), wire.LabelWidth, LabelHeight)
	}
	return r
}

// port returns where the line through a trail's end and the node next to it meets the box's nearer side.
func (s *solver) port(box int, end, next int32) geom.Point {
	r, p := s.boxes[box].Rect, s.point(end)
	nearer := func(v, a, b float64) float64 {
		if v-a < b-v {
			return a
		}
		return b
	}
	if s.heading(end, next).axis() == 0 {
		return geom.Pt(nearer(p.X, r.X, r.Max().X), p.Y)
	}
	return geom.Pt(p.X, nearer(p.Y, r.Y, r.Max().Y))
}

// recall turns wire w's earlier route back into a trail. That is empty if the route is no longer sound.
func (s *solver) recall(w int) trail {
	wire := s.wires[w]
	corners := wire.Earlier.Corners
	var t trail
	for i, p := range corners {
		col, row := s.nearest(p)
		switch i {
		case 0:
			col, row = s.within(s.boxes[wire.From].Rect).clamp(col, row)
		case len(corners) - 1:
			col, row = s.within(s.boxes[wire.To].Rect).clamp(col, row)
		}
		if col < 1 || row < 1 || col >= s.cols-1 || row >= s.rows-1 {
			return trail{}
		}
		if i == 0 {
			t.nodes = []int32{s.at(col, row)}
		}
		for n, end := t.nodes[len(t.nodes)-1], s.at(col, row); n != end; {
			n += s.stride[s.heading(n, end)]
			t.nodes = append(t.nodes, n)
		}
	}
	if len(t.nodes) < 2 {
		return trail{}
	}
	if !wire.Earlier.Plate.Empty() {
		t.seat = s.at(s.nearest(wire.Earlier.Plate.Center()))
	}
	s.trail[w] = t
	if now := s.route(w); !samePath(now.Corners, corners) || s.price(w, t) == forbidden {
		return trail{}
	}
	return t
}

func samePath(a, b geom.Path) bool {
	return slices.EqualFunc(a, b, func(p, q geom.Point) bool { return p.Sub(q).Len() < 0.01 })
}
