package layout_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/stance/stance/internal/geom"
	"github.com/stance/stance/internal/graph"
	"github.com/stance/stance/internal/layout"
)

// pinned returns g with the positions that it has in l stored, as the editor does before a drag.
func pinned(g graph.Graph, l *layout.Layout) graph.Graph {
	g.Nodes = slices.Clone(g.Nodes)
	for i, n := range g.Nodes {
		at := l.Box(n.ID).Offset()
		g.Nodes[i].At = &at
	}
	if b := l.Box(graph.Root); b != nil {
		at := b.Offset()
		g.AnyAt = &at
	}
	return g
}

func TestTheSameGraphHasTheSameLayout(t *testing.T) {
	g := families(30, 50, 6)
	first, second := layout.New(g, measure), layout.New(g, measure)
	third := first.Next(pinned(g, first), measure)
	for _, a := range first.Arrows {
		for _, other := range []*layout.Layout{second, third} {
			assert.Equal(t, a.Path, other.Arrow(a.ID).Path)
			assert.Equal(t, a.Plate, other.Arrow(a.ID).Plate)
		}
	}
}

func TestAnArrowMakesWayForADraggedBoxAndComesBack(t *testing.T) {
	at := func(y float64) graph.Graph {
		return graph.Graph{
			Nodes: []graph.Node{node("a", "", 0, 0), node("b", "", 400, 0), node("dragged", "", 200, y)},
			Links: []graph.Link{link("over", "a", "b")},
		}
	}
	before := layout.New(at(200), measure)
	during := before.Next(at(0), measure)
	requireNoTrespass(t, during)
	assert.Equal(t, before.Arrow("over").Path, during.Next(at(200), measure).Arrow("over").Path)
}

func TestDraggingKeepsArrowsOnTheirBoxes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := graphs.Draw(t, "graph")
		l := layout.New(g, measure)
		for range 3 {
			g = pinned(g, l)
			moved := rapid.SampledFrom(g.Nodes).Draw(t, "node").At
			*moved = moved.Add(geom.Pt(rapid.Float64Range(-200, 200).Draw(t, "x"), rapid.Float64Range(-200, 200).Draw(t, "y")))
			l = l.Next(g, measure)
			for _, a := range l.Arrows {
				require.Equal(t, a.To == "", a.Path == nil, a.ID)
			}
			if crowded(l) {
				continue
			}
			requireNoOverlaps(t, l)
			requireNoTrespass(t, l)
			for _, a := range l.Arrows {
				require.True(t, a.To == "" || onBorder(l.Box(a.From).Rect, a.Path[0]) && onBorder(l.Box(a.To).Rect, a.Path[len(a.Path)-1]), a.ID)
			}
		}
	})
}

// crowded reports whether a box, with its self-loops, leaves no way between itself and a sibling or its parent's name.
func crowded(l *layout.Layout) bool {
	room := map[*layout.Box]geom.Rect{}
	for _, b := range l.Boxes {
		room[b] = b.Rect
	}
	for _, a := range l.Arrows {
		if b := l.Box(a.From); a.To != "" && a.To == a.From {
			room[b] = room[b].Union(a.Bounds)
		}
	}
	for _, a := range l.Boxes {
		if a.Up != nil && (a.Up.Head.Overlaps(room[a].Grow(10)) || !a.Up.Rect.Holds(room[a].Grow(15))) {
			return true
		}
		for _, b := range l.Boxes {
			if a != b && a.Up == b.Up && room[a].Grow(19).Overlaps(room[b]) {
				return true
			}
		}
	}
	return false
}

// families returns a graph whose states come in families of one size: a parent and its children.
func families(states, edges, family int) graph.Graph {
	var g graph.Graph
	for i := range states {
		n := node(fmt.Sprint("s", i), "")
		if i%family > 0 {
			n.Parent = fmt.Sprint("s", i-i%family)
		}
		g.Nodes = append(g.Nodes, n)
	}
	for i := range edges {
		g.Links = append(g.Links, link(fmt.Sprint("e", i), fmt.Sprint("s", i%states), fmt.Sprint("s", (i+1+i/states*7)%states)))
	}
	return g
}

// BenchmarkLayout times a first layout, and one step of dragging a state in it.
func BenchmarkLayout(b *testing.B) {
	for _, size := range [][3]int{{30, 50, 6}, {60, 100, 10}, {150, 300, 10}, {350, 500, 10}, {1000, 1400, 10}, {10000, 100000, 10}, {10000, 100000, 10000}} {
		g := families(size[0], size[1], size[2])
		b.Run(fmt.Sprint("new", size), func(b *testing.B) {
			for b.Loop() {
				layout.New(g, measure)
			}
		})
		b.Run(fmt.Sprint("drag", size), func(b *testing.B) {
			l := layout.New(g, measure)
			stored, step := pinned(g, l), 10.0
			for b.Loop() {
				stored.Nodes[2].At.X += step
				l, step = l.Next(stored, measure), -step
			}
		})
	}
}
