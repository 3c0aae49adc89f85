package draft

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/internal/chartdoc"
)

func TestAMissingOrBlankFileStartsANewChart(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "blank.chart.json"), []byte("\ufeff\r\n"), 0o644))
	for _, name := range []string{"missing", "blank"} {
		f, err := Open(filepath.Join(dir, name+".chart.json"))
		require.NoError(t, err)
		assert.False(t, f.Unsaved())
		require.NoError(t, f.Save())
		assert.Contains(t, bench{f, t}.onDisk(), `"name": "`+name+`"`)
	}
	_, err := Open(filepath.Join(dir, "no folder", "a.chart.json"))
	assert.ErrorIs(t, err, fs.ErrNotExist, "the work could not be saved there")
}

func TestAChartWithErrorsIsSavedAndReopened(t *testing.T) {
	b := openGuard(t)
	b.do(setWhen(EdgeRef{Source: "patrol"}, "hp <"), rename("dead", ""), ToggleStart("chase"))
	require.NoError(t, b.Save())
	assert.False(t, b.Unsaved())
	again, err := Open(b.Path)
	require.NoError(t, err)
	assert.True(t, again.Doc().Equal(b.Doc()))
	assert.Len(t, Problems(NewTree(again.Doc()), nil), 3)
	b.Undo()
	assert.True(t, b.Unsaved())
}

func TestAFileThatDoesNotParseIsNeverOverwritten(t *testing.T) {
	b, broken := openGuard(t), "<<<<<<< ours\n"+guard
	b.do(rename("dead", "Gone"))
	b.putOnDisk(broken)
	_, openErr := Open(b.Path)
	for _, err := range []error{openErr, b.Check(), b.Save(), b.Overwrite(), b.Load()} {
		assert.ErrorContains(t, err, "guard.chart.json:1: not valid JSON")
	}
	assert.ErrorContains(t, b.SaveAs(b.Path), "exists already")
	assert.Equal(t, broken, b.onDisk())

	require.NoError(t, b.SaveAs(b.Path+".copy"))
	assert.Contains(t, b.onDisk(), "Gone")
	assert.False(t, b.Unsaved())
}

func TestAChangeOnDiskIsReportedAndBothVersionsAreKept(t *testing.T) {
	b, theirs := openGuard(t), strings.Replace(guard, "Patrol", "Wander about", 1)
	b.do(rename("dead", "Gone"))
	assert.False(t, b.Touched())
	b.putOnDisk(theirs)
	assert.True(t, b.Touched())
	assert.ErrorIs(t, b.Check(), ErrChanged)
	assert.ErrorIs(t, b.Save(), ErrChanged)
	assert.Equal(t, theirs, b.onDisk())

	require.NoError(t, b.Load())
	assert.Equal(t, "Wander about", b.state("patrol").Name)
	assert.False(t, b.Unsaved())
	b.Undo()
	assert.Equal(t, "Gone", b.state("dead").Name)

	b.putOnDisk(guard)
	require.NoError(t, b.Overwrite())
	assert.Contains(t, b.onDisk(), "Gone")
}

func TestAFailedWriteKeepsTheWorkAndTheFile(t *testing.T) {
	b := openGuard(t)
	b.do(rename("dead", "Gone"))
	require.NoError(t, os.Chmod(b.Path, 0o444))
	assert.ErrorIs(t, b.Save(), fs.ErrPermission)
	assert.True(t, b.Unsaved())
	assert.Equal(t, guard, b.onDisk())
	require.NoError(t, os.Chmod(b.Path, 0o644))
	require.NoError(t, b.Save())
	assert.Contains(t, b.onDisk(), "Gone")
}

func TestARemovedFileLeavesTheWorkUnsaved(t *testing.T) {
	b := openGuard(t)
	require.NoError(t, os.Remove(b.Path))
	assert.True(t, b.Touched())
	assert.ErrorIs(t, b.Check(), fs.ErrNotExist)
	assert.True(t, b.Unsaved())
	require.NoError(t, b.Save())
	assert.Equal(t, guard, b.onDisk())
	assert.False(t, b.Unsaved())
}

func TestAGamesChartIsSavedOnlyIfItIsOnDisk(t *testing.T) {
	dir, name := filepath.Split(openGuard(t).Path)
	f, err := OpenLoaded(fstest.MapFS{name: {Data: []byte(guard)}}, name, []byte(guard))
	require.NoError(t, err)
	require.NoError(t, f.Do(Place(map[string]chartdoc.Position{"dead": at(1, 2)})))
	assert.ErrorIs(t, f.Save(), ErrNoPath)

	f.Locate(os.DirFS(dir), name)
	require.NoError(t, f.Save())
	assert.Contains(t, bench{f, t}.onDisk(), `"at": [1, 2]`)
}
