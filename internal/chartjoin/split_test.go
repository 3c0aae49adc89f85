package chartjoin

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/stance/stance/internal/chartdoc"
)

func ownText(t require.TestingT, d *chartdoc.Doc) string {
	data, err := d.OwnPart().Marshal()
	require.NoError(t, err)
	return string(data)
}

func TestNoEditLeavesTheFileAsItWas(t *testing.T) {
	repeats := chart(`"extends": "base", "trail": 4, "props": [{"name": "hp", "type": "int", "value": 3}],
		"overrides": [{"id": "hurt"}, {"id": "idle", "lockFor": 2, "meta": {"armour": 1}, "edges": [{"id": "see", "to": "attack"}]}]`)
	for _, text := range []string{heir, twice, repeats} {
		d, files := joined(t, text)
		again, err := files.Rejoin("main", d.Clone())
		require.NoError(t, err)
		assert.Equal(t, text, ownText(t, again))
	}
}

func TestWhatNoOverrideCanSayIsRefused(t *testing.T) {
	for name, edit := range map[string]func(*chartdoc.Doc){
		"an edge with no id": func(d *chartdoc.Doc) { state(d, "hurt").Edges[0].Force = true },
		"reordered states":   func(d *chartdoc.Doc) { slices.Reverse(d.Root.States) },
		"a deleted prop":     func(d *chartdoc.Doc) { d.Props = d.Props[1:] },
		"a prop's type":      func(d *chartdoc.Doc) { d.Props[0].Value = "many" },
		"deleted meta":       func(d *chartdoc.Doc) { state(d, "idle").Meta = nil },
	} {
		d, files := joined(t, heir)
		edited := d.Clone()
		edit(edited)
		_, err := files.Rejoin("main", edited)
		assert.Error(t, err, name)
	}
}

func TestEditsOfTheWholeChartAreSavedAndReopened(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d, files := joined(t, rapid.SampledFrom([]string{heir, twice}).Draw(t, "file"))
		for step := range rapid.IntRange(1, 6).Draw(t, "edits") {
			edited := d.Clone()
			states := []*chartdoc.State{&edited.Root}
			for s := range edited.Root.Descendants() {
				states = append(states, s)
			}
			s, n := rapid.SampledFrom(states).Draw(t, "state"), rapid.IntRange(0, 2).Draw(t, "n")
			edits := []func(){
				func() { s.LockFor = n },
				func() { s.Tags = []string{"a", "b"}[:n] },
				func() { s.At = chartdoc.Position{X: float64(n), Placed: true} },
				func() { s.Meta = append(s.Meta, chartdoc.Datum{Key: string(rune('a' + step)), Value: n}) },
				func() { s.Edges = append(s.Edges, &chartdoc.Edge{On: "new"}) },
				func() { s.Edges = slices.DeleteFunc(s.Edges, func(e *chartdoc.Edge) bool { return e.ID != "" }) },
				func() { s.States = append(s.States, &chartdoc.State{ID: string(rune('A' + step))}) },
				func() { edited.Trail, edited.Props[0].Value = n, n },
				func() { edited.Props = append(edited.Props, chartdoc.Prop{Name: string(rune('a' + step)), Value: n}) },
				func() {
					for _, e := range edgesByID(s.Edges) {
						e.Priority, e.Force, e.To = n, n == 1, ""
					}
				},
			}
			edits[rapid.IntRange(0, len(edits)-1).Draw(t, "edit")]()
			var err error
			d, err = files.Rejoin("main", edited)
			require.NoError(t, err)
			reopened, _ := joined(t, ownText(t, d))
			require.True(t, reopened.Equal(edited), ownText(t, d))
		}
	})
}
