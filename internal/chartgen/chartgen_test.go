package chartgen

import (
	"fmt"
	"go/ast"
	goconstant "go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/stance/stance/internal/chartdoc"
)

// handleTypes imports a stand-in for package component, which is quick enough for random
// charts. The example of package chartfile runs generated code with the real one.
type handleTypes struct{}

func (handleTypes) Import(path string) (*types.Package, error) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "", `package component
		type Event struct{}
		type Prop[T bool | int | float64 | string] struct{}
		func NewEvent(string) *Event
		func NewProp[T bool | int | float64 | string](string) *Prop[T] { return nil }`, 0)
	if err != nil {
		return nil, err
	}
	return (&types.Config{IgnoreFuncBodies: true}).Check(path, files, []*ast.File{file}, nil)
}

// compiled type-checks the generated file and returns its constants.
func compiled(t require.TestingT, d *chartdoc.Doc) map[string]string {
	source, err := Source(d, "game", Prefix(d.Name))
	require.NoError(t, err)
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "", source, parser.ParseComments)
	require.NoError(t, err)
	require.True(t, ast.IsGenerated(file))
	pkg, err := (&types.Config{Importer: handleTypes{}}).Check("game", files, []*ast.File{file}, nil)
	require.NoError(t, err)
	values := map[string]string{}
	for _, name := range pkg.Scope().Names() {
		if c, ok := pkg.Scope().Lookup(name).(*types.Const); ok {
			values[name] = goconstant.StringVal(c.Val())
		}
	}
	return values
}

func TestStatesOfOneNameAreToldApartByTheirPaths(t *testing.T) {
	d, err := chartdoc.Parse("f", []byte(`{"version":2,"name":"cave bat","declared":["flee","3"],
		"props":[{"name":"max_hp","type":"int","value":1}],
		"edges":[{"to":"1","on":"hit"},{"to":"2","on":"hit"}],
		"states":[{"id":"1","name":"Air","states":[{"id":"2","name":"Idle"}]},{"id":"3","name":"Idle"}]}`))
	require.NoError(t, err)
	assert.Equal(t, map[string]string{
		"CaveBatStateAir": "1", "CaveBatStateAirIdle": "2", "CaveBatStateIdle": "3",
		"CaveBatStateFlee": "flee", "CaveBatEventHit": "hit", "CaveBatPropMaxHp": "max_hp",
	}, compiled(t, d))
}

func TestAnyNamesCompileAndKeepTheirMeaningInAnyOrder(t *testing.T) {
	name := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{"a b", "a-b", "AB", "*/\n", "1", "待機"}))
	rapid.Check(t, func(t *rapid.T) {
		d := &chartdoc.Doc{Name: name.Draw(t, "chart")}
		names := rapid.SliceOfDistinct(name, rapid.ID).Draw(t, "names")
		for i, n := range names {
			d.Root.States = append(d.Root.States, &chartdoc.State{ID: fmt.Sprint(i), Name: n})
			d.Props = append(d.Props, chartdoc.Prop{Name: n, Value: 1.5})
			d.Root.Edges = append(d.Root.Edges, &chartdoc.Edge{On: n + "!"})
		}
		values := compiled(t, d)
		require.Len(t, values, 3*len(names))
		slices.Reverse(d.Root.States)
		require.Equal(t, values, compiled(t, d))
	})
}
