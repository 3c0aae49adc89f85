package maze

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/stance/stance/internal/geom"
	"github.com/stance/stance/internal/seeded"
)

func TestMain(m *testing.M) { seeded.Run(m, 30) }

// problems has a box in each cell of a small table. Some hold two children, and wires join any two boxes.
var problems = rapid.Custom(func(t *rapid.T) Problem {
	var p Problem
	shift := rapid.IntRange(0, 4)
	for cell := range rapid.IntRange(2, 6).Draw(t, "cells") {
		x, y := float64(cell%3*400+Pitch*shift.Draw(t, "x")), float64(cell/3*260+Pitch*shift.Draw(t, "y"))
		if !rapid.Bool().Draw(t, "parent") {
			p.Boxes = append(p.Boxes, leaf(x, y))
			continue
		}
		parent := len(p.Boxes)
		p.Boxes = append(p.Boxes, Box{Rect: geom.R(x, y, 300, 160), Parent: Outside, Head: 30},
			Box{Rect: geom.R(x+30, y+50, 80, 40), Parent: parent}, Box{Rect: geom.R(x+190, y+90, 80, 40), Parent: parent})
	}
	for range rapid.IntRange(1, 8).Draw(t, "wires") {
		from := rapid.IntRange(0, len(p.Boxes)-1).Draw(t, "from")
		to := (from + rapid.IntRange(1, len(p.Boxes)-1).Draw(t, "onwards")) % len(p.Boxes)
		if p.holds(to, from) {
			from, to = to, from
		}
		p.Wires = append(p.Wires, Wire{From: from, To: to, LabelWidth: rapid.SampledFrom([]float64{0, 27, 48, 95}).Draw(t, "label")})
	}
	return p
})

// holds reports whether box outer is an ancestor of box inner.
func (p Problem) holds(outer, inner int) bool {
	parent := p.Boxes[inner].Parent
	return parent != Outside && (parent == outer || p.holds(outer, parent))
}

func onBorder(r geom.Rect, p geom.Point) bool { return r.Grow(0.01).Has(p) && !r.Grow(-0.01).Has(p) }

func TestWiresRunSquarelyFromBorderToBorderAndKeepOutOfOtherBoxes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := problems.Draw(t, "problem")
		for w, route := range solve(t, p).Routes {
			wire, corners := p.Wires[w], route.Corners
			require.NotEmpty(t, corners, "wire %d", w)
			require.True(t, onBorder(p.Boxes[wire.From].Rect, corners[0]), "wire %d starts at %v", w, corners[0])
			require.True(t, onBorder(p.Boxes[wire.To].Rect, corners[len(corners)-1]), "wire %d is %v", w, corners)
			for i, corner := range corners[1:] {
				require.True(t, corner.X == corners[i].X || corner.Y == corners[i].Y, "wire %d slants: %v", w, corners)
			}
			for b, box := range p.Boxes {
				if !p.holds(b, wire.From) && !p.holds(b, wire.To) {
					require.False(t, corners.Crosses(box.Rect.Grow(-0.01)), "wire %d enters box %d", w, b)
				}
			}
		}
	})
}

func TestALabelSitsOnItsWireAndCoversNoBorderHeadOrLabel(t *testing.T) {
	seated := 0
	rapid.Check(t, func(t *rapid.T) {
		p := problems.Draw(t, "problem")
		solution := solve(t, p)
		for w, route := range solution.Routes {
			if route.Plate.Empty() {
				require.True(t, p.Wires[w].LabelWidth == 0 || solution.Tangled, "label %d is lost without a word", w)
				continue
			}
			seated++
			require.InDelta(t, 0, route.Corners.Distance(route.Plate.Center()), 1e-9, "label %d", w)
			for b, box := range p.Boxes {
				body := box.Rect
				body.CutTop(box.Head)
				isParent := box.Head > 0
				require.True(t, !route.Plate.Overlaps(box.Rect) || isParent && body.Holds(route.Plate), "label %d covers box %d", w, b)
			}
			for other, earlier := range solution.Routes[:w] {
				require.False(t, route.Plate.Overlaps(earlier.Plate) && !earlier.Plate.Empty(), "label %d covers label %d", w, other)
			}
		}
	})
	require.Positive(t, seated)
}

func TestMoreEffortNeverGivesAWorseSolution(t *testing.T) {
	gained := 0.0
	rapid.Check(t, func(t *rapid.T) {
		p := problems.Draw(t, "problem")
		hasty, _ := Solve(p, 0)
		careful := solve(t, p)
		require.LessOrEqual(t, careful.Flaws, hasty.Flaws+1e-9)
		gained += hasty.Flaws - careful.Flaws
	})
	require.Greater(t, gained, 1.0)
}

func TestASolutionIsTheSameEachTimeAndIsKeptWithNoSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := problems.Draw(t, "problem")
		first := solve(t, p)
		require.Equal(t, first, solve(t, p))
		again := solve(t, keeping(p, first.Routes))
		require.Equal(t, first.Routes, again.Routes)
		require.Zero(t, again.Steps)
	})
}
