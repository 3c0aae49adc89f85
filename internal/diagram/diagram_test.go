package diagram

import (
	"encoding/xml"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/internal/chartdoc"
)

var hostile = []string{
	`say "hi"`, `a --> b`, `a -> b`, "two\nlines", `back\slash\`, `\N \G \l`, `待機`, `انتظار`, `🙂`, `<b>bold</b>`,
	`&amp; &#65; #65;`, `}`, `[*]`, `a: b; c`, `%% note`, `%%{init: {}}%%`, `direction LR`, `**x** _y_`, "`z`",
	`1. one`, `- dash`, `$$x$$`, `fa:fa-car`, `state end note`, `<<fork>>`, `style a:#f;`, `a:::b`, `http://a.b/c`, `[a](b)`,
}

// hostileDoc uses each hostile text for a parent, a leaf and an event.
func hostileDoc() *chartdoc.Doc {
	d := &chartdoc.Doc{Name: `"`}
	for i, name := range hostile {
		leaf := &chartdoc.State{ID: fmt.Sprint("leaf", i), Name: name}
		d.Root.States = append(d.Root.States, &chartdoc.State{
			ID: fmt.Sprint(i), Name: name, Start: leaf.ID, States: []*chartdoc.State{leaf},
			Edges: []*chartdoc.Edge{{To: fmt.Sprint((i + 1) % len(hostile)), On: name}},
		})
	}
	return d
}

func fixture(t *testing.T) *chartdoc.Doc {
	return parse(t, "../../assets/chartfile/testdata/v1.chart.json")
}

// drawnByGraphviz counts the lines of text in the picture.
func drawnByGraphviz(t *testing.T, d *chartdoc.Doc) map[string]int {
	needGraphviz(t)
	svg := runGraphviz(t, DOT(d), "svg")
	var picture struct {
		Texts []string `xml:"g>g>text"`
	}
	require.NoError(t, xml.Unmarshal(svg, &picture))
	return tally(picture.Texts)
}

func tally(texts []string) map[string]int {
	counts := map[string]int{}
	for _, text := range texts {
		counts[text]++
	}
	return counts
}

func TestGraphvizDrawsHostileNamesAsTheyAre(t *testing.T) {
	drawn := drawnByGraphviz(t, hostileDoc())
	for _, name := range hostile {
		for line := range strings.SplitSeq(name, "\n") {
			assert.Equal(t, 3, drawn[line], line)
		}
	}
}

func TestGraphvizDrawsEachKindOfStateAndEdge(t *testing.T) {
	drawn := drawnByGraphviz(t, fixture(t))
	for _, label := range []string{
		"Alert (parallel)", "Resume (H*)", "any state", "any state tagged soft", "always if hp <= 0 (force)",
		"heal (stay)", "when sees_player && armed", "after 2s", "after 12", "after hp / 10", "at end", "accepts loud",
	} {
		assert.Equal(t, 1, drawn[label], label)
	}
}

func TestGraphvizTakesLongNamesAndControlCharacters(t *testing.T) {
	d := &chartdoc.Doc{Root: chartdoc.State{States: []*chartdoc.State{{Name: strings.Repeat("&", 20000)}, {Name: "a\x00b"}}}}
	assert.Equal(t, map[string]int{strings.Repeat("&", longestLabel) + "…": 1, "a\ufffdb": 1}, drawnByGraphviz(t, d))
}

func TestMermaidTextHoldsNoSyntax(t *testing.T) {
	assert.Equal(t, "say #34;hi#34; #45;#45;#62; 待機<br>direction#32;LR", mermaidText("say \"hi\" --> 待機\ndirection LR"))
}
