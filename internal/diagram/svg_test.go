package diagram

import (
	"encoding/xml"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/geom"
)

// group is a state, an edge or a label in Stance's SVG.
type group struct {
	Class string   `xml:"class,attr"`
	Title string   `xml:"title"`
	Texts []string `xml:"text"`
	Rects []struct {
		X float64 `xml:"x,attr"`
		Y float64 `xml:"y,attr"`
	} `xml:"rect"`
}

func groupsOf(t *testing.T, d *chartdoc.Doc) []group {
	var picture struct {
		Groups []group `xml:"g"`
	}
	require.NoError(t, xml.Unmarshal([]byte(SVG(d)), &picture))
	return picture.Groups
}

func textsOf(t *testing.T, d *chartdoc.Doc) map[string]int {
	var texts []string
	for _, g := range groupsOf(t, d) {
		texts = append(texts, g.Texts...)
	}
	return tally(texts)
}

func TestSVGHoldsHostileNamesAsText(t *testing.T) {
	texts := textsOf(t, hostileDoc())
	for _, name := range hostile {
		assert.Equal(t, 3, texts[strings.ReplaceAll(name, "\n", " ")], name)
	}
}

func TestSVGDrawsEachKindOfStateAndEdge(t *testing.T) {
	texts := textsOf(t, fixture(t))
	for _, text := range []string{
		"Alert", "parallel", "Resume", "H*", "default", "any state", "any state tagged soft", "always if hp <= 0 (force)",
		"heal (stay)", "when sees_player && armed", "after 2s", "at end", "accepts loud",
	} {
		assert.Equal(t, 1, texts[text], text)
	}
}

func TestSVGCutsLongNamesAndReplacesWhatXMLCannotHold(t *testing.T) {
	long := strings.Repeat("&", 300)
	d := &chartdoc.Doc{Name: "</svg>\x01", Root: chartdoc.State{States: []*chartdoc.State{{ID: "a", Name: long}, {ID: "b", Name: "a\x00b\xff"}}}}
	assert.Equal(t, map[string]int{long[:longestLine-1] + "…": 1, "a\ufffdb\ufffd": 1}, textsOf(t, d))
	assert.Equal(t, long, groupsOf(t, d)[0].Title)
}

func TestSVGKeepsStoredPositions(t *testing.T) {
	inner := &chartdoc.State{ID: "b", Name: "B", At: chartdoc.Position{X: 40, Y: 60, Placed: true}}
	outer := &chartdoc.State{ID: "a", Name: "A", At: chartdoc.Position{X: -300, Y: 500, Placed: true}, States: []*chartdoc.State{inner}}
	rect := groupsOf(t, &chartdoc.Doc{Root: chartdoc.State{States: []*chartdoc.State{outer}}})[1].Rects[0]
	assert.Equal(t, geom.Pt(-260, 560), geom.Pt(rect.X, rect.Y))
}

func TestSVGPointsAtAStartDeepInside(t *testing.T) {
	inner := &chartdoc.State{ID: "in", Name: "In", Start: "x", States: []*chartdoc.State{{ID: "x", Name: "X"}, {ID: "y", Name: "Y"}}}
	l := layOut(newGraph(&chartdoc.Doc{Root: chartdoc.State{Start: "y", States: []*chartdoc.State{inner}}}))
	require.Len(t, l.Arrows, 1)
	assert.Equal(t, "Y", l.Box(l.Arrows[0].To).Name)
	assert.Equal(t, "start", l.Arrows[0].Text)
}

func TestSVGDrawsAChartWithNoStates(t *testing.T) {
	assert.Empty(t, groupsOf(t, &chartdoc.Doc{}))
}

func TestSVGDrawsEveryEdgeOfAChartTooLargeForTheMaze(t *testing.T) {
	const states = 2000
	d := &chartdoc.Doc{}
	for i := range states {
		next := &chartdoc.Edge{To: fmt.Sprint((i + 1) % states), On: "next"}
		d.Root.States = append(d.Root.States, &chartdoc.State{ID: fmt.Sprint(i), Edges: []*chartdoc.Edge{next}})
	}
	classes := map[string]int{}
	for _, g := range groupsOf(t, d) {
		classes[g.Class]++
	}
	assert.Equal(t, map[string]int{"state": states, "edge": states, "label": states}, classes)
}
