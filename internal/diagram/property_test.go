package diagram

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/stance/stance/internal/chartdoc"
)

var randomCharts = rapid.Custom(func(t *rapid.T) *chartdoc.Doc {
	// rapid favours small numbers, and the large charts are the hard ones.
	return randomChart(rapid.Uint64().Draw(t, "seed"), 60-rapid.IntRange(0, 59).Draw(t, "fewer states"))
})

// requireWhole checks that a picture has each state inside its parent and apart from its siblings,
// and each arrow with its label.
func requireWhole(t require.TestingT, d drawing) {
	for id, b := range d.graph.boxes {
		rect := d.boxes[id]
		require.False(t, rect.Empty(), "%s is missing", b.name)
		if b.parent != &d.root {
			require.True(t, d.boxes[b.parent.id].Holds(rect), "%s is not in %s", b.name, b.parent.name)
		}
		for _, other := range b.parent.children {
			require.False(t, other != b && d.boxes[other.id].Overlaps(rect), "%s overlaps %s", b.name, other.name)
		}
	}
	for _, a := range d.arrows {
		if a.stays {
			continue
		}
		path := d.paths[a.id]
		require.NotEmpty(t, path, "the arrow from %s to %s is missing", a.from.name, a.to.name)
		require.False(t, d.labels[a.id].Empty(), "the label from %s to %s is missing", a.from.name, a.to.name)
		const arrowhead = 14 // Graphviz ends a line where the head begins
		from, to := d.boxes[a.from.id].Grow(arrowhead), d.boxes[a.to.id].Grow(arrowhead)
		require.True(t, from.Has(path[0]) && to.Has(path[len(path)-1]), "the arrow from %s to %s misses an end", a.from.name, a.to.name)
	}
}

func requireClear(t require.TestingT, d drawing) {
	requireWhole(t, d)
	found := d.flaws()
	require.Zero(t, found.throughStates, "arrows through states")
	require.Zero(t, found.labelsOnOthers, "labels on labels or states")
}

func TestRandomChartsAreDrawnClearly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { requireClear(t, drawByStance(newGraph(randomCharts.Draw(t, "chart")))) })
}

func TestGraphvizDrawsRandomChartsWhole(t *testing.T) {
	needGraphviz(t)
	rapid.Check(t, func(t *rapid.T) {
		for _, d := range rapid.SliceOfN(randomCharts, 5, 5).Draw(t, "charts") { // Graphviz is quick enough for more
			requireWhole(t, drawByGraphviz(t, newGraph(d), DOT(d)))
		}
	})
}

func TestPlatformersAreDrawnClearlyAndBetterThanByGraphviz(t *testing.T) {
	for name, load := range map[string]func(testing.TB) *chartdoc.Doc{"plain": platformer, "dense": densePlatformer} {
		t.Run(name, func(t *testing.T) {
			d := load(t)
			ours := drawByStance(newGraph(d))
			requireClear(t, ours)
			needGraphviz(t)
			theirs := drawByGraphviz(t, newGraph(d), DOT(d))
			requireWhole(t, theirs)
			require.Less(t, ours.flaws().crossings, theirs.flaws().crossings)
			require.LessOrEqual(t, ours.flaws().labelsOnArrows, theirs.flaws().labelsOnArrows)
		})
	}
}
