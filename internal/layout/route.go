package layout

import (
	"slices"

	"github.com/stance/stance/internal/geom"
	"github.com/stance/stance/internal/graph"
	"github.com/stance/stance/internal/layout/maze"
)

// The steps that the maze may spend on untangling arrows.
const (
	stepsForNew  = 1_500_000
	stepsForEdit = 60_000
)

const cornerRadius = 8

// route leads the arrows through the maze, unless the chart is too large for it.
// It keeps what it can of an earlier layout, which may be nil.
func (l *Layout) route(earlier *Layout) {
	problem, arrows := l.problem()
	steps := stepsForNew
	if earlier != nil && earlier.hasMostOf(arrows) {
		steps = stepsForEdit
		left := l.vacated(earlier)
		for i, a := range arrows {
			problem.Wires[i].Earlier = a.inherit(earlier.arrows[a.ID], left)
		}
	}
	solution, _ := maze.Solve(problem, steps)
	for i, route := range solution.Routes {
		a := arrows[i]
		a.route, a.Path, a.Plate = route, route.Corners.Rounded(cornerRadius), route.Plate
		if a.to.Holds(a.from) {
			slices.Reverse(a.Path)
		}
	}
}

// problem describes the boxes for the maze, and returns the arrow of each wire.
// It first draws what the wires must go round: each box's self-loops, and its links with no target.
func (l *Layout) problem() (p maze.Problem, arrows []*Arrow) {
	for _, b := range l.Boxes {
		box := maze.Box{Rect: b.Rect, Parent: maze.Outside}
		if b.Up != nil {
			box.Parent = b.Up.first
		}
		if len(b.Kids) > 0 {
			box.Head = b.Head.H
			p.Obstacles = append(p.Obstacles, b.lettering()...)
		}
		b.routeOwn()
		for _, a := range b.loops {
			p.Obstacles = append(p.Obstacles, a.Path.Bounds())
			if !a.Plate.Empty() {
				p.Obstacles = append(p.Obstacles, a.Plate)
			}
		}
		p.Boxes = append(p.Boxes, box)
	}
	for _, a := range l.Arrows {
		if !a.joinsTwo() {
			continue
		}
		wire := maze.Wire{From: a.from.first, To: a.to.first, LabelWidth: a.width}
		if a.to.Holds(a.from) {
			wire.From, wire.To = wire.To, wire.From
		}
		p.Wires, arrows = append(p.Wires, wire), append(arrows, a)
	}
	return p, arrows
}

// lettering returns the parts of a parent's head that arrows must not cross: its text on the left, and on the right
// the chevron that folds it and the word for its kind.
func (b *Box) lettering() []geom.Rect {
	head, right := b.Head.Inset(10, 8), 14.0
	if b.Kind == graph.Parallel {
		right += 64
	}
	return []geom.Rect{head.CutLeft(b.textWidth + 12), head.CutRight(right)}
}

// routeOwn stacks the box's self-loops above it, and lists its links with no target under its name.
func (b *Box) routeOwn() {
	mid, top, halves := b.Rect.Center().X, b.Rect.Y, b.loopHalves()
	for i, a := range b.loops {
		left, right, rise := mid-halves[i], mid+halves[i], loopStep*float64(i+1)+6
		a.Path = geom.Path{{X: left, Y: top}, {X: left, Y: top - rise}, {X: right, Y: top - rise}, {X: right, Y: top}}.Rounded(cornerRadius)
		if a.Text != "" {
			a.Plate = geom.Around(geom.Pt(mid, top-rise), a.width, labelHeight)
		}
	}
	for i, a := range b.stays {
		a.Plate = geom.R(b.Head.X+8, b.Head.Max().Y-6-LineHeight*float64(len(b.stays)-i), a.width+16, LineHeight)
	}
}

// hasMostOf tells an edit of l's chart from another chart, which deserves the full effort.
func (l *Layout) hasMostOf(arrows []*Arrow) bool {
	known := 0
	for _, a := range arrows {
		if was := l.arrows[a.ID]; was != nil && was.From == a.From && was.To == a.To {
			known++
		}
	}
	return 2*known >= len(arrows)
}

// vacated returns the boxes of an earlier layout that have since moved, changed size or gone.
func (l *Layout) vacated(earlier *Layout) []*Box {
	var left []*Box
	for _, was := range earlier.Boxes {
		if now := l.boxes[was.ID]; now == nil || now.Rect != was.Rect {
			left = append(left, was)
		}
	}
	return left
}

// inherit returns the route that a had in an earlier layout, moved along with its ends. It returns none if the
// ends have moved apart, or if the route went round a box that has left.
func (a *Arrow) inherit(was *Arrow, left []*Box) maze.Route {
	if was == nil || was.route.Corners == nil || was.From != a.From || was.To != a.To || was.width != a.width {
		return maze.Route{}
	}
	shift := a.from.Rect.Min().Sub(was.from.Rect.Min())
	if shift != a.to.Rect.Min().Sub(was.to.Rect.Min()) {
		return maze.Route{}
	}
	for _, b := range left {
		const near = 3 * maze.Pitch
		if shift == (geom.Point{}) && !b.Holds(was.from) && !b.Holds(was.to) && was.route.Corners.Crosses(b.Rect.Grow(near)) {
			return maze.Route{}
		}
	}
	moved := maze.Route{Plate: was.route.Plate.Move(shift)}
	for _, p := range was.route.Corners {
		moved.Corners = append(moved.Corners, p.Add(shift))
	}
	return moved
}
