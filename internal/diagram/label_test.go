package diagram

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/chartjoin"
)

func joinedFixture(t *testing.T, name string) *chartdoc.Doc {
	path := "../../assets/chartfile/testdata/v2/" + name + ".chart.json"
	d := chartjoin.OnDisk().Join(path, parse(t, path))
	require.Empty(t, d.Faults)
	return d
}

func TestEachFormatDrawsTheKeysOfVersionTwo(t *testing.T) {
	for name, labels := range map[string][]string{
		"wizard": {
			"hit (priority 1)", "when near for 3 (weight 3)", "after 30..1.5s", "burst (cooldown 2s)", "after 4 with ",
			"enter if armed, box: [0, 0, 8, 4], damage: 2, push: 1.5", "spell (in code)",
		},
		"knight": {"then", "damage: 9"},
	} {
		d := joinedFixture(t, name)
		dot, mermaid, svg := DOT(d), Mermaid(d), SVG(d)
		for _, label := range labels {
			assert.Contains(t, dot, label)
			assert.Contains(t, mermaid, mermaidText(label))
			assert.Contains(t, svg, ">"+label)
		}
	}
}

func TestASequenceIsDrawnFromItsFirstStep(t *testing.T) {
	assert.Equal(t, `stateDiagram-v2
  [*] --> s1
  state "Windup" as s1
  state "Hit<br>damage#58; 5" as s2
  state "Over" as s3
  s3 --> [*]
  s1 --> s2 : then
  s2 --> s3 : then
`, Mermaid(joinedFixture(t, "parts/swing")))
}

func TestEachFormatDrawsTheMetaOfTheRoot(t *testing.T) {
	for _, edges := range []string{``, `{"to": "a", "on": "hit"}`} {
		d, err := chartdoc.Parse("imp.chart.json", []byte(
			`{"version": 2, "name": "imp", "meta": {"armor": 2}, "edges": [`+edges+`], "states": [{"id": "a", "name": "A"}]}`))
		require.NoError(t, err)
		assert.Contains(t, DOT(d), `"any state\narmor: 2"`)
		assert.Contains(t, Mermaid(d), `"any state<br>armor#58; 2"`)
		assert.Contains(t, SVG(d), ">armor: 2<")
	}
}
