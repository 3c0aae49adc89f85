package draft

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/stance/stance/internal/chartbuild"
	"github.com/stance/stance/internal/chartdoc"
)

func TestANameMeansTheSameStateAsToTheCompiler(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := &chartdoc.Doc{Name: "namesakes"}
		states := []*chartdoc.State{&d.Root}
		for i := range 14 {
			parent := states[rapid.IntRange(0, len(states)-1).Draw(t, "parent")]
			s := &chartdoc.State{ID: fmt.Sprint("s", i), Name: rapid.SampledFrom([]string{"A", "B", "C"}).Draw(t, "name")}
			if !slices.ContainsFunc(parent.States, func(other *chartdoc.State) bool { return other.Name == s.Name }) {
				require.NoError(t, adopt(parent, s))
				states = append(states, s)
			}
		}
		tables, names := chartbuild.Sketch(d, nil).Tables, newStateNames(NewTree(d))
		for _, source := range states {
			for _, text := range []string{"A", "B", "C", "A/B", "B/B", "C/A/B", "s3"} {
				want, _ := tables.Find(text)
				if want == nil {
					want = tables.FindNear(text, tables.ByID(source.ID))
				}
				got := names.find(text, EdgeRef{Source: source.ID})
				if want == nil {
					require.Nil(t, got, text)
					continue
				}
				require.Same(t, names.tree.State(want.ID()), got, text)
			}
		}
	})
}
