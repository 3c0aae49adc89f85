package layout_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/stance/stance/internal/geom"
	"github.com/stance/stance/internal/graph"
	"github.com/stance/stance/internal/layout"
	"github.com/stance/stance/internal/seeded"
)

func TestMain(m *testing.M) { seeded.Run(m, 100) }

func measure(text string, _ bool) float64 { return 6.5 * float64(len([]rune(text))) }

func node(id, parent string, at ...float64) graph.Node {
	n := graph.Node{ID: id, Name: id, Parent: parent}
	if at != nil {
		n.At = &geom.Point{X: at[0], Y: at[1]}
	}
	return n
}

func link(id, from, to string) graph.Link { return graph.Link{ID: id, From: from, To: to, Label: id} }

func lay(nodes []graph.Node, links ...graph.Link) *layout.Layout {
	return layout.New(graph.Graph{Nodes: nodes, Links: links}, measure)
}

var graphs = rapid.Custom(func(t *rapid.T) graph.Graph {
	var g graph.Graph
	ids := []string{graph.Root}
	for i := range rapid.IntRange(1, 14).Draw(t, "nodes") {
		n := node(fmt.Sprint("n", i), rapid.SampledFrom(ids).Draw(t, "parent"))
		n.Name = strings.Repeat("x", rapid.IntRange(0, 20).Draw(t, "name"))
		g.Nodes, ids = append(g.Nodes, n), append(ids, n.ID)
	}
	for i := range rapid.IntRange(0, 18).Draw(t, "links") {
		k := link(fmt.Sprint("k", i), rapid.SampledFrom(ids).Draw(t, "from"), rapid.SampledFrom(ids).Draw(t, "to"))
		k.Label = strings.Repeat("x", rapid.IntRange(0, 24).Draw(t, "label"))
		g.Links = append(g.Links, k)
	}
	return g
})

func requireNoOverlaps(t require.TestingT, l *layout.Layout) {
	for i, a := range l.Boxes {
		if a.Up != nil {
			require.True(t, a.Up.Rect.Holds(a.Rect) && !a.Up.Head.Overlaps(a.Rect), "%s strays in its parent", a.ID)
		}
		for _, b := range l.Boxes[:i] {
			require.True(t, b.Holds(a) || !a.Rect.Overlaps(b.Rect), "%s overlaps %s", a.ID, b.ID)
		}
	}
	for i, a := range l.Arrows {
		if a.Path == nil || a.Plate.Empty() {
			continue
		}
		for _, b := range l.Boxes {
			require.False(t, a.Plate.Overlaps(b.Head), "label %s covers %s", a.ID, b.ID)
		}
		for _, b := range l.Arrows[:i] {
			require.False(t, !b.Plate.Empty() && a.Plate.Overlaps(b.Plate), "label %s covers label %s", a.ID, b.ID)
		}
	}
}

// requireNoTrespass checks that no arrow or label enters a box which holds neither of its ends,
// and that no arrow runs inside a box with no children.
func requireNoTrespass(t require.TestingT, l *layout.Layout) {
	for _, a := range l.Arrows {
		for _, b := range l.Boxes {
			if a.Path == nil || len(b.Kids) > 0 && (b.Holds(l.Box(a.From)) || b.Holds(l.Box(a.To))) {
				continue
			}
			require.False(t, a.Path.Crosses(b.Rect.Grow(-0.5)), "%s passes through %s", a.ID, b.ID)
			require.False(t, !a.Plate.Empty() && a.Plate.Overlaps(b.Rect), "label %s covers %s", a.ID, b.ID)
		}
	}
}

func onBorder(r geom.Rect, p geom.Point) bool { return r.Grow(0.01).Has(p) && !r.Grow(-0.01).Has(p) }

func TestAutomaticLayoutsShowEveryLabelAndOverlapNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := graphs.Draw(t, "graph")
		l := layout.New(g, measure)
		requireNoOverlaps(t, l)
		requireNoTrespass(t, l)
		require.Len(t, l.Arrows, len(g.Links))
		for _, a := range l.Arrows {
			require.True(t, a.Label == "" || !a.Plate.Empty(), "%s has lost its label", a.ID)
			if a.To != "" {
				require.True(t, onBorder(l.Box(a.From).Rect, a.Path[0]), "%s starts off the border", a.ID)
				require.True(t, onBorder(l.Box(a.To).Rect, a.Path[len(a.Path)-1]), "%s ends off the border", a.ID)
				require.Greater(t, a.Path.Len(), 9.0)
			}
		}
	})
}

func TestStoringTheAutomaticPositionsMovesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := graphs.Draw(t, "graph")
		before := layout.New(g, measure)
		after := layout.New(pinned(g, before), measure)
		for _, b := range before.Boxes {
			require.Equal(t, b.Rect, after.Box(b.ID).Rect)
		}
		for _, a := range before.Arrows {
			require.Equal(t, a.Path, after.Arrow(a.ID).Path)
		}
	})
}

func TestAutomaticBoxesKeepClearOfStoredOnes(t *testing.T) {
	for _, free := range []int{1, 5, 12} {
		nodes := []graph.Node{node("a", "", -50, 10), node("p", "", 200, 0), node("in", "p", 60, 70), node("loose", "p")}
		var links []graph.Link
		for i := range free {
			id := fmt.Sprint("free", i)
			nodes, links = append(nodes, node(id, "")), append(links, link(id, "a", id))
		}
		l := lay(nodes, links...)
		requireNoOverlaps(t, l)
		assert.Equal(t, geom.Pt(-50, 10), l.Box("a").Rect.Min())
		assert.Equal(t, geom.Pt(260, 70), l.Box("in").Rect.Min())
	}
}

func TestArrowsBetweenOnePairLieSideBySide(t *testing.T) {
	for _, far := range [][]float64{{300, 0}, {0, 200}, {250, 180}} {
		l := lay([]graph.Node{node("a", "", 0, 0), node("b", "", far...)},
			link("go", "a", "b"), link("back", "b", "a"), link("again", "a", "b"), link("more", "a", "b"))
		requireNoOverlaps(t, l)
		for i, a := range l.Arrows {
			for _, b := range l.Arrows[:i] {
				for _, p := range a.Path {
					assert.Greater(t, b.Path.Distance(p), 4.0, "%s touches %s", a.ID, b.ID)
				}
			}
		}
	}
}

func TestSelfLoopsStackAboveTheirState(t *testing.T) {
	l := lay([]graph.Node{node("a", "")}, link("one", "a", "a"), link("two", "a", "a"), link("three", "a", "a"))
	floor := l.Box("a").Rect.Y
	for _, a := range l.Arrows {
		assert.LessOrEqual(t, a.Plate.Max().Y, floor)
		assert.Less(t, a.Path.Distance(a.Plate.Center()), 1.0)
		floor = a.Plate.Y
	}
}

func TestTheLabelOfASelfLoopKeepsOffAStoredBox(t *testing.T) {
	l := lay([]graph.Node{node("a", "", 0, 0), node("over", "", 0, -60)}, link("loop", "a", "a"))
	requireNoOverlaps(t, l)
	assert.False(t, l.Arrow("loop").Plate.Empty())
}

func TestAnArrowGoesRoundAnotherRatherThanCrossIt(t *testing.T) {
	l := lay([]graph.Node{node("w", "", 0, 100), node("e", "", 300, 100), node("n", "", 150, 0), node("s", "", 150, 200)},
		link("level", "w", "e"), link("upright", "n", "s"))
	upright := l.Arrow("upright").Path
	for d := 0.0; d < upright.Len(); d++ {
		p, _ := upright.At(d)
		require.Greater(t, l.Arrow("level").Path.Distance(p), 4.0)
	}
}

func TestAnArrowBendsRoundABoxInItsWay(t *testing.T) {
	l := lay([]graph.Node{node("a", "", 0, 0), node("b", "", 200, 0), node("c", "", 400, 0)}, link("over", "a", "c"))
	assert.False(t, l.Arrow("over").Path.Crosses(l.Box("b").Rect))
}

func TestArrowsOfDifferentPairsDoNotShareALine(t *testing.T) {
	l := lay([]graph.Node{node("p", "", 0, 0), node("a", "p", 20, 60), node("q", "", 400, 0), node("b", "q", 20, 60)},
		link("there", "p", "b"), link("back", "q", "a"))
	back := l.Arrow("back").Path
	middle, _ := back.At(back.Len() / 2)
	assert.Greater(t, l.Arrow("there").Path.Distance(middle), 8.0)
}

func TestABrokenGraphIsStillLaidOut(t *testing.T) {
	l := lay([]graph.Node{
		node("a", "b"), node("b", "a"), node("self", "self"), node("orphan", "gone"), node("a", ""),
		node("lost", "", math.NaN(), 0), node("far", "", math.Inf(1), -1e300),
	}, link("nowhere", "a", "gone"), link("fine", "a", "far"), link("fine", "b", "a"))
	assert.Len(t, l.Boxes, 6)
	assert.Len(t, l.Arrows, 1)
	requireNoOverlaps(t, l)
}

func TestHitTestingFindsTheTopmostThing(t *testing.T) {
	l := lay([]graph.Node{node("p", "", 0, 0), node("a", "p", 20, 60), node("b", "p", 320, 60)},
		link("go", "a", "b"), link("stay", "b", ""))
	arrow := l.Arrow("go")
	assert.Equal(t, layout.Hit{Box: l.Box("a")}, l.At(l.Box("a").Rect.Center(), 5))
	assert.Equal(t, layout.Hit{Box: l.Box("p")}, l.At(geom.Pt(5, 5), 5))
	assert.Equal(t, layout.Hit{Arrow: arrow}, l.At(arrow.Plate.Min(), 5))
	assert.Equal(t, layout.Hit{Arrow: arrow}, l.At(arrow.Path[0].Add(geom.Pt(15, 4)), 5))
	assert.Equal(t, layout.Hit{Arrow: l.Arrow("stay")}, l.At(l.Arrow("stay").Plate.Center(), 5))
	assert.Equal(t, layout.Hit{}, l.At(geom.Pt(-50, 0), 5))
	assert.Equal(t, []*layout.Box{l.Box("a")}, l.Within(geom.R(0, 50, 60, 30)))
}
