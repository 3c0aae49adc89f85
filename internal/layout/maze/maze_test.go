package maze

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/internal/geom"
)

// effort is enough steps to untangle any problem of these tests.
const effort = 50_000

// leaf returns a top box of the usual size.
func leaf(x, y float64) Box { return Box{Rect: geom.R(x, y, 80, 40), Parent: Outside} }

func solve(t require.TestingT, p Problem) Solution {
	solution, solved := Solve(p, effort)
	require.True(t, solved)
	require.Len(t, solution.Routes, len(p.Wires))
	return solution
}

// keeping returns p with the routes of a solution as its earlier ones.
func keeping(p Problem, routes []Route) Problem {
	p.Wires = slices.Clone(p.Wires)
	for i, route := range routes {
		p.Wires[i].Earlier = route
	}
	return p
}

func TestFacingBoxesGetAStraightWireWithItsLabelInTheMiddle(t *testing.T) {
	solution := solve(t, Problem{Boxes: []Box{leaf(0, 0), leaf(280, 0)}, Wires: []Wire{{From: 0, To: 1, LabelWidth: 60}}})
	assert.Equal(t, geom.Path{{X: 80, Y: 20}, {X: 280, Y: 20}}, solution.Routes[0].Corners)
	assert.Equal(t, geom.Around(geom.Pt(180, 20), 60, LabelHeight), solution.Routes[0].Plate)
	assert.False(t, solution.Tangled)
}

func TestAWireGoesRoundWhatIsInItsWay(t *testing.T) {
	wall := geom.R(150, -40, 60, 120)
	for name, p := range map[string]Problem{
		"a box":       {Boxes: []Box{leaf(0, 0), leaf(280, 0), {Rect: wall, Parent: Outside}}},
		"an obstacle": {Boxes: []Box{leaf(0, 0), leaf(280, 0)}, Obstacles: []geom.Rect{wall}},
	} {
		p.Wires = []Wire{{From: 0, To: 1}}
		corners := solve(t, p).Routes[0].Corners
		assert.Len(t, corners, 4, "two bends get round %s", name)
		assert.False(t, corners.Crosses(wall), name)
	}
}

func TestWiresBetweenTwoBoxesLieOnBothSidesOfTheMiddle(t *testing.T) {
	there, back := Wire{From: 0, To: 1, LabelWidth: 60}, Wire{From: 1, To: 0, LabelWidth: 60}
	solution := solve(t, Problem{Boxes: []Box{leaf(0, 0), leaf(280, 0)}, Wires: []Wire{there, back}})
	assert.Equal(t, geom.Path{{X: 80, Y: 10}, {X: 280, Y: 10}}, solution.Routes[0].Corners)
	assert.Equal(t, geom.Path{{X: 280, Y: 30}, {X: 80, Y: 30}}, solution.Routes[1].Corners)
	assert.False(t, solution.Tangled)
}

func TestAWireToAChildStartsOnTheLeftOfItsParent(t *testing.T) {
	parent := Box{Rect: geom.R(0, 0, 200, 160), Parent: Outside, Head: 30}
	child := Box{Rect: geom.R(80, 80, 80, 40), Parent: 0}
	solution := solve(t, Problem{Boxes: []Box{parent, child}, Wires: []Wire{{From: 0, To: 1}}})
	assert.Equal(t, geom.Path{{X: 0, Y: 100}, {X: 80, Y: 100}}, solution.Routes[0].Corners)
}

func TestAShortDetourIsTakenToSaveACrossing(t *testing.T) {
	west, east, north, south := leaf(0, 80), leaf(240, 80), leaf(120, 0), leaf(120, 160)
	solution := solve(t, Problem{Boxes: []Box{west, east, north, south}, Wires: []Wire{{From: 0, To: 1}, {From: 2, To: 3}}})
	assert.False(t, solution.Tangled)
}

func TestACrossingThatCannotBeSavedCountsOnce(t *testing.T) {
	west, east, north, south := leaf(0, 200), leaf(400, 200), leaf(200, 0), leaf(200, 400)
	corners := []geom.Rect{geom.R(-200, -200, 400, 400), geom.R(280, -200, 400, 400), geom.R(-200, 240, 400, 400), geom.R(280, 240, 400, 400)}
	flaws := func(wires ...Wire) (float64, bool) {
		solution := solve(t, Problem{Boxes: []Box{west, east, north, south}, Obstacles: corners, Wires: wires})
		return solution.Flaws, solution.Tangled
	}
	across, down := Wire{From: 0, To: 1}, Wire{From: 2, To: 3}
	first, _ := flaws(across)
	second, _ := flaws(down)
	both, tangled := flaws(across, down)
	assert.True(t, tangled)
	assert.InDelta(t, first+second+1, both, 1e-9)
}

func TestAWalledInBoxGetsNoRouteAndTheOthersDo(t *testing.T) {
	boxes := []Box{leaf(0, 0), leaf(200, 0), leaf(0, 200)}
	solution := solve(t, Problem{Boxes: boxes, Obstacles: []geom.Rect{boxes[2].Rect.Grow(20)}, Wires: []Wire{{From: 0, To: 2}, {From: 0, To: 1}}})
	assert.Zero(t, solution.Routes[0])
	assert.Len(t, solution.Routes[1].Corners, 2)
}

func TestALabelThatFitsNowhereIsReported(t *testing.T) {
	parent := Box{Rect: geom.R(0, 0, 260, 100), Parent: Outside, Head: 30}
	left, right := Box{Rect: geom.R(20, 40, 80, 40), Parent: 0}, Box{Rect: geom.R(160, 40, 80, 40), Parent: 0}
	solution := solve(t, Problem{Boxes: []Box{parent, left, right}, Wires: []Wire{{From: 1, To: 2, LabelWidth: 300}}})
	assert.NotNil(t, solution.Routes[0].Corners)
	assert.Zero(t, solution.Routes[0].Plate)
	assert.True(t, solution.Tangled)
}

func TestAnEarlierRouteIsKeptUntilItBreaksARule(t *testing.T) {
	detour := Route{Corners: geom.Path{{X: 40, Y: 40}, {X: 40, Y: 100}, {X: 320, Y: 100}, {X: 320, Y: 40}}}
	wires := []Wire{{From: 0, To: 1, Earlier: detour}}
	assert.Equal(t, detour, solve(t, Problem{Boxes: []Box{leaf(0, 0), leaf(280, 0)}, Wires: wires}).Routes[0])

	for name, boxes := range map[string][]Box{
		"a box lies on it":     {leaf(0, 0), leaf(280, 0), leaf(140, 80)},
		"its target has moved": {leaf(0, 0), leaf(400, 0)},
	} {
		assert.Len(t, solve(t, Problem{Boxes: boxes, Wires: wires}).Routes[0].Corners, 2, name)
	}
}

func TestAProblemPastTheLimitsIsRefused(t *testing.T) {
	one := []Wire{{From: 0, To: 1}}
	for name, p := range map[string]Problem{
		"too many wires": {Boxes: []Box{leaf(0, 0), leaf(200, 0)}, Wires: slices.Repeat(one, maxWires+1)},
		"too much room":  {Boxes: []Box{leaf(0, 0), leaf(1e9, 1e9)}, Wires: one},
	} {
		solution, solved := Solve(p, effort)
		assert.False(t, solved, name)
		assert.Zero(t, solution, name)
	}
}
