package draft

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/internal/chartdoc"
)

func TestEachOverrideIsListedAndCanBeReverted(t *testing.T) {
	for want, edit := range map[Override]Command{
		{State: "run"}:                             rename("run", "Run"),
		{State: "run", Removed: true}:              DeleteStates([]string{"run"}),
		{State: "idle", Edge: "go"}:                RenameEdge(EdgeRef{Source: "idle"}, "dash"),
		{State: "idle", Edge: "go", Removed: true}: DeleteEdges(EdgeRef{Source: "idle"}),
	} {
		f, _ := openHeir(t)
		require.NoError(t, f.Do(edit))
		require.Equal(t, []Override{want}, Overrides(f.Doc()))
		require.NoError(t, f.Do(Revert(want)))
		assert.Equal(t, heirText, savedText(t, f))
	}
}

func TestRevertingKeepsWhatTheFileAddsAndDropsWhatOnlyRepeatsTheBase(t *testing.T) {
	f, write := openHeir(t)
	write("heir.json", `{"version": 2, "name": "heir", "extends": "base.json", "overrides": [
		{"id": "idle", "lockFor": 3, "at": [20, 20], "edges": [{"to": "run", "after": 9}]}]}`)
	require.NoError(t, f.Load())
	require.NoError(t, f.Do(Revert(Override{State: "idle"})))
	require.NoError(t, f.Do(Place(map[string]chartdoc.Position{"idle": at(40, 40)})))
	assert.Empty(t, Overrides(f.Doc()))
	assert.JSONEq(t, `{"version": 2, "name": "heir", "extends": "base.json", "overrides": [
		{"id": "idle", "at": [40, 40], "edges": [{"to": "run", "after": 9}]}]}`, savedText(t, f))
}

func TestAChartOutlivesAStateThatItsBaseDrops(t *testing.T) {
	const withoutRun = `{"version": 1, "name": "base", "start": "idle", "states": [{"id": "idle"}]}`
	f, write := openHeir(t)
	require.NoError(t, f.Do(Place(map[string]chartdoc.Position{"run": at(0, 0)})))
	require.NoError(t, f.Do(rename("run", "Run")))
	write("base.json", withoutRun)
	require.True(t, f.FollowOthers())
	require.NotEmpty(t, f.Doc().Faults)
	require.NoError(t, f.Do(Revert(Overrides(f.Doc())[0])))
	assert.Equal(t, heirText, savedText(t, f))

	f.Undo()
	f.Undo()
	assert.Contains(t, savedText(t, f), `"at"`)
	assert.Empty(t, f.Doc().Faults, "a position alone is no fault")
}

func TestDeletingTheValueOfAnInheritedPropBringsBackThatOfTheBase(t *testing.T) {
	f, write := openHeir(t)
	write("base.json", strings.Replace(baseText, `"start"`, `"props": [{"name": "hp", "type": "int", "value": 3}], "start"`, 1))
	f.FollowOthers()
	assert.False(t, OwnsProp(f.Doc(), "hp"))
	require.NoError(t, f.Do(func(d *chartdoc.Doc) error { d.Props[0].Value = 9; return nil }))
	assert.True(t, OwnsProp(f.Doc(), "hp"))
	require.NoError(t, f.Do(DeleteProp(0)))
	assert.Equal(t, 3, f.Doc().Props[0].Value)
}

func TestRenamingAnInheritedPropNamesItsFile(t *testing.T) {
	f, write := openHeir(t)
	write("base.json", `{"version": 1, "name": "base", "props": [{"name": "hp", "type": "int", "value": 1}]}`)
	require.True(t, f.FollowOthers())
	assert.EqualError(t, f.Do(RenameProp(0, "life")), "hp comes from base.json; open that file to rename it")
}
