package chartbuild

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/internal/chartdoc"
)

func fixtureText(t testing.TB) []byte {
	data, err := os.ReadFile("../../assets/chartfile/testdata/v1.chart.json")
	require.NoError(t, err)
	return bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
}

func fixture(t *testing.T, pairs ...string) *chartdoc.Doc {
	d, err := chartdoc.Parse("f", []byte(strings.NewReplacer(pairs...).Replace(string(fixtureText(t)))))
	require.NoError(t, err)
	return d
}

func TestASketchRunsOnToggles(t *testing.T) {
	on := map[string]bool{}
	sketch := Sketch(fixture(t), func(name string) bool { return on[name] })
	assert.Empty(t, sketch.Problems)
	assert.Equal(t, []string{"in_reach", "landed", "loud", "sees_player"}, sketch.Toggles)
	m := sketch.Chart().NewMachine()
	for _, step := range [][2]string{{"", "patrol"}, {"sees_player", "chase"}, {"in_reach", "attack"}} {
		on[step[0]] = true
		require.NoError(t, m.Tick())
		assert.Equal(t, step[1], m.Current().ID())
	}
}

func TestEachMistakeGivesOneErrorOnItsLine(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{`"to": "attack"`, `"to": "Attack"`, `f:58: edge Combat/Chase: no state has the id "Attack" (did you mean "attack"?)`},
		{`"to": "chase", "on"`, `"to": "gone", "on"`, `f:49: edge Combat: no state has the id "gone"`},
		{`"start": "chase",`, ``, `f:37: state Combat: it has states but no start; set "start" to an id inside it, such as "chase"`},
		{`"start": "chase",`, `"start": "gone",`, `f:41: state Combat: it starts at "gone", which is no state's id`},
		{`"start": "chase",`, `"start": "dead",`, `f:41: state Combat: it starts at Dead; set "start" to the id of a state inside Combat`},
		{`"deepHistory",` + "\n" + `          "start": "chase"`, `"history"`, `f:74: state Combat/Resume: a history needs a default; set "start"`},
		{`"deepHistory",` + "\n" + `          "start": "chase"`, `"history", "start": "gone"`, `f:77: state Combat/Resume: it starts at "gone"`},
		{`"id": "look"`, `"id": ""`, `f:91: state Alert/Look: its id is empty`},
		{`"id": "look"`, `"id": "chase"`, `f:90: state Alert/Look: its id "chase" is also that of Combat/Chase; give one of them another id`},
		{`"mood"`, `"hp"`, `f:12: prop "hp" is declared twice`},
		{`"tps": 30`, `"tps": -1`, `f:7: -1 ticks a second`},
		{`"trail": 8`, `"trail": -1`, `f:6: a trail of -1`},
		{`"tag": "soft"`, `"tag": "sotf"`, `f:122: edge from tag "sotf" → Hurt: no state has that tag (did you mean "soft"?); add it to a state's "tags"`},
		{`hp <= 0`, `hpp <= 0`, `taken for conditions: "hpp" (did you mean "hp"?)`},
		{`"Look"`, `"` + strings.Repeat("x", 4091) + `"`, `f:92: a state's path is longer than 4 KiB`},
		{`"on": "hit"`, `"if": "` + strings.Repeat("x", 1<<20+1) + `"`, `f:122: with this edge the chart's expressions pass the limit of 2 MiB`},
		{`hp <= 0`, strings.Repeat("a&&", 5<<20), `the chart's expressions pass the limit of 2 MiB`},
		{`hp <= 0`, strings.Repeat("!", 5000), `the limit is 4 KiB`},
	} {
		sketch := Sketch(fixture(t, c.old, c.new), nil)
		assert.Nil(t, sketch.Chart())
		assert.Len(t, sketch.Problems, 1, c.want)
		assert.ErrorContains(t, sketch.Err("", "f"), c.want)
	}
}

func TestProblemsPointIntoTheDocument(t *testing.T) {
	d := fixture(t)
	hurt, _ := d.Find("hurt")
	lonely := &chartdoc.State{ID: "x", Name: "X"}
	d.Root.States = append(d.Root.States, lonely)
	warning := Sketch(d, nil).Problems[0]
	assert.True(t, warning.Warning)
	assert.Same(t, lonely, warning.DocState)

	hurt.Edges[0].If = "hp <"
	fault := Sketch(d, nil).Problems[0]
	assert.False(t, fault.Warning)
	assert.Same(t, hurt, fault.DocState)
	assert.Same(t, hurt.Edges[0], fault.DocEdge)
}

// masked replaces the names that tables do not keep.
func masked(d *chartdoc.Doc) *chartdoc.Doc {
	d.Schema = ""
	states := []*chartdoc.State{&d.Root}
	for s := range d.Root.Descendants() {
		states = append(states, s)
	}
	for _, s := range states {
		s.Owns, s.Note = nil, ""
		slices.SortFunc(s.Meta, func(a, b chartdoc.Datum) int { return strings.Compare(a.Key, b.Key) })
		clear(s.DoneWhen)
		for _, names := range s.Handlers {
			clear(names)
		}
		for i := range s.Conditions {
			s.Conditions[i].Func = ""
		}
		for i := range s.Clips {
			s.Clips[i].Sprite, s.Clips[i].Sheet, s.Clips[i].Choose = "", "", ""
		}
	}
	for _, e := range d.Edges() {
		e.ID = ""
		clear(e.Do)
		if e.Accepts != "" {
			e.Accepts = "f"
		}
		if e.After.Kind == chartdoc.DelayFunc {
			e.After.Text = "f"
		}
	}
	return d
}

func TestTablesHoldAllThatTheFileSaid(t *testing.T) {
	d := fixture(t, `"trail"`, `"scope": "scene", "noStart": true, "at": [1, 2], "trail"`, `"speed": 1.5`, `"speed": 0`)
	described, err := Describe(Sketch(d, nil).Tables)
	require.NoError(t, err)
	got, err := masked(described).Marshal()
	require.NoError(t, err)
	assert.True(t, masked(d).Equal(described), string(got))
}

func TestTablesHoldEachKeyOfVersionTwo(t *testing.T) {
	for _, name := range []string{"fighter", "parts/swing"} {
		data, err := os.ReadFile("../../assets/chartfile/testdata/v2/" + name + ".chart.json")
		require.NoError(t, err)
		d, err := chartdoc.Parse(name, data)
		require.NoError(t, err)
		sketch := Sketch(d, nil)
		require.NoError(t, sketch.Err("", name))
		described, err := Describe(sketch.Tables)
		require.NoError(t, err)
		got, err := masked(described).Marshal()
		require.NoError(t, err)
		assert.True(t, masked(d).Equal(described), string(got))
	}
}

func FuzzWhatParsesBuildsOrSaysWhy(f *testing.F) {
	f.Add(fixtureText(f))
	f.Fuzz(func(t *testing.T, data []byte) {
		d, err := chartdoc.Parse("f", data)
		if err != nil {
			return
		}
		for _, built := range []Result{Sketch(d, nil), Build(d, Code{}, nil)} {
			require.Equal(t, built.Tables == nil, built.Err("", "f") != nil)
			for _, p := range built.Problems {
				require.Positive(t, p.Line)
			}
		}
	})
}
