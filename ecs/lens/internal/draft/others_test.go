package draft

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/internal/chartdoc"
)

const (
	baseText = `{"version": 2, "name": "base", "start": "idle", "states": [
		{"id": "idle", "lockFor": 3, "edges": [{"id": "go", "to": "run", "on": "go"}]},
		{"id": "run", "edges": [{"to": "idle", "after": 5}]}]}`
	heirText = "{\n  \"version\": 2,\n  \"name\": \"heir\",\n  \"extends\": \"base.json\"\n}\n"
)

func openHeir(t *testing.T) (f *File, write func(name, text string)) {
	dir := t.TempDir()
	write = func(name, text string) {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
	}
	write("base.json", baseText)
	write("heir.json", heirText)
	f, err := Open(filepath.Join(dir, "heir.json"))
	require.NoError(t, err)
	return f, write
}

func savedText(t *testing.T, f *File) string {
	require.NoError(t, f.Save())
	data, err := os.ReadFile(f.Path)
	require.NoError(t, err)
	return string(data)
}

func TestAnEditOfAnInheritedStateIsSavedAsAnOverride(t *testing.T) {
	f, _ := openHeir(t)
	assert.Empty(t, Problems(NewTree(f.Doc()), nil))
	assert.False(t, f.Unsaved())
	require.NoError(t, f.Do(ChangeState("idle", func(s *chartdoc.State) error { s.LockFor = 0; return nil })))
	require.NoError(t, f.Do(RenameEdge(EdgeRef{Source: "idle"}, "dash")))
	assert.ErrorContains(t, f.Do(RenameEdge(EdgeRef{Source: "run"}, "stop")), "an edge needs an id")
	assert.JSONEq(t, `{"version": 2, "name": "heir", "extends": "base.json",
		"overrides": [{"id": "idle", "lockFor": 0, "edges": [{"id": "go", "on": "dash"}]}]}`, savedText(t, f))
	f.Undo()
	f.Undo()
	assert.Equal(t, heirText, savedText(t, f))
}

func TestTheDraftFollowsItsBaseAndOutlivesIt(t *testing.T) {
	f, write := openHeir(t)
	require.NoError(t, f.Do(ChangeState("run", func(s *chartdoc.State) error { s.Name = "Run"; return nil })))
	edited := savedText(t, f)
	write("base.json", "{")
	f.FollowOthers()
	assert.Contains(t, Problems(NewTree(f.Doc()), nil)[0].Text, "base.json:1)")
	assert.Equal(t, edited, savedText(t, f))

	write("base.json", strings.Replace(baseText, `"lockFor": 3`, `"lockFor": 40`, 1))
	f.FollowOthers()
	f.Undo()
	assert.Equal(t, 40, NewTree(f.Doc()).State("idle").LockFor)
	assert.Equal(t, heirText, savedText(t, f))
}

func TestAStateThatIncludesCanBeRenamedAndCopied(t *testing.T) {
	f, _ := openHeir(t)
	require.NoError(t, f.Do(AddState("a", Root, chartdoc.Position{})))
	require.NoError(t, f.Do(SetInclude("a", "base.json")))
	require.NoError(t, f.Do(SetID("a", "b")))
	assert.Equal(t, "b.run", NewTree(f.Doc()).State("b.idle").Edges[0].To)
	assert.NotContains(t, savedText(t, f), "overrides")

	tree := NewTree(f.Doc())
	paste, ids := Copy(tree, []string{"b"}, func(string) chartdoc.Position { return chartdoc.Position{} }).Paste(tree, Root, chartdoc.Position{})
	require.NoError(t, f.Do(paste))
	assert.Len(t, NewTree(f.Doc().OwnPart()).State(ids[0]).States[0].Edges, 1)
}

func TestRenamingAPropThatOnlyGivesAnInheritedOneItsValueNamesTheBase(t *testing.T) {
	f, write := openHeir(t)
	write("base.json", strings.Replace(baseText, `"start"`, `"props": [{"name": "hp", "type": "int", "value": 1}], "start"`, 1))
	f.FollowOthers()
	require.NoError(t, f.Do(func(d *chartdoc.Doc) error { d.Props[0].Value = 5; return nil }))
	assert.EqualError(t, f.Do(RenameProp(0, "life")), "the prop hp comes from base.json; open that file to rename it")
}
