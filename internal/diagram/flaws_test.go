package diagram

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/geom"
)

func TestEachPlaceWhereLinesMeetCountsOnce(t *testing.T) {
	line := func(xy ...float64) (p geom.Path) {
		for i := 0; i < len(xy); i += 2 {
			p = append(p, geom.Pt(xy[i], xy[i+1]))
		}
		return p
	}
	level := line(0, 0, 50, 0, 100, 0)
	assert.Equal(t, 0, meetings(level, line(0, 1, 100, 1)), "side by side")
	assert.Equal(t, 1, meetings(level, line(40, -10, 50, 0, 60, 10)), "at a joint of both")
	assert.Equal(t, 1, meetings(level, line(20, 10, 20, 0, 80, 0, 80, 10)), "along a stretch")
	assert.Equal(t, 2, meetings(level, line(20, 10, 50, -10, 80, 10)), "there and back")
}

func TestEachKindOfFlawIsCounted(t *testing.T) {
	g := newGraph(&chartdoc.Doc{Root: chartdoc.State{States: []*chartdoc.State{
		{ID: "a", Edges: []*chartdoc.Edge{{To: "c"}, {To: "b"}}}, {ID: "b"}, {ID: "c"},
	}}})
	d := drawing{
		graph:  g,
		boxes:  map[string]geom.Rect{"s1": geom.R(0, 0, 20, 20), "s2": geom.R(100, 0, 20, 20), "s3": geom.R(200, 0, 20, 20)},
		paths:  map[string]geom.Path{"e1": {{X: 20, Y: 10}, {X: 200, Y: 10}}, "e2": {{X: 20, Y: 0}, {X: 100, Y: 20}}},
		labels: map[string]geom.Rect{"e1": geom.R(190, 5, 20, 10), "e2": geom.R(50, 5, 20, 10)},
	}
	assert.Equal(t, flaws{crossings: 1, labelsOnArrows: 1, throughStates: 1, labelsOnOthers: 1}, d.flaws())
}

// BenchmarkFlaws counts the flaws of Stance's layout and of Graphviz's, in both of the directions that suit a chart.
// The counts are sums over each set of charts. Run it with -benchtime 1x.
func BenchmarkFlaws(b *testing.B) {
	sets := []struct {
		name  string
		chart func(t testing.TB, i int) *chartdoc.Doc
		size  int
	}{
		{"platformer", func(t testing.TB, _ int) *chartdoc.Doc { return platformer(t) }, 1},
		{"dense", func(t testing.TB, _ int) *chartdoc.Doc { return densePlatformer(t) }, 1},
		{"random", func(_ testing.TB, i int) *chartdoc.Doc { return randomChart(uint64(i), 11+i) }, 50},
	}
	for _, set := range sets {
		for _, by := range []string{"stance", "graphviz-LR", "graphviz-TB"} {
			b.Run(set.name+"/"+by, func(b *testing.B) {
				var pictures []drawing
				for b.Loop() {
					pictures = nil
					for i := range set.size {
						pictures = append(pictures, draw(b, by, set.chart(b, i)))
					}
				}
				var sum flaws
				for _, d := range pictures {
					sum.add(d.flaws())
				}
				b.ReportMetric(float64(sum.crossings), "crossings")
				b.ReportMetric(float64(sum.labelsOnArrows), "labels-on-arrows")
				b.ReportMetric(float64(sum.throughStates), "through-states")
				b.ReportMetric(float64(sum.labelsOnOthers), "labels-on-others")
			})
		}
	}
}

func draw(t testing.TB, by string, d *chartdoc.Doc) drawing {
	direction, isGraphviz := strings.CutPrefix(by, "graphviz-")
	if !isGraphviz {
		return drawByStance(newGraph(d))
	}
	needGraphviz(t)
	return drawByGraphviz(t, newGraph(d), strings.Replace(DOT(d), "rankdir=LR", "rankdir="+direction, 1))
}
