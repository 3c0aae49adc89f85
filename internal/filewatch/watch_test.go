package filewatch

import (
	"io/fs"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestARecorderSeesChangesToWhatWasOpenedAndNothingElse(t *testing.T) {
	for name, c := range map[string]struct {
		edit func(fstest.MapFS)
		want bool
	}{
		"other bytes of the same size": {func(m fstest.MapFS) { m["a.txt"].Data = []byte("two") }, true},
		"a missing file appears":       {func(m fstest.MapFS) { m["b.txt"] = &fstest.MapFile{} }, true},
		"a file goes":                  {func(m fstest.MapFS) { delete(m, "a.txt") }, true},
		"a folder gains a file":        {func(m fstest.MapFS) { m["run/2.png"] = &fstest.MapFile{} }, true},
		"only the time changes":        {func(m fstest.MapFS) { m["a.txt"].ModTime = time.Now() }, false},
		"another file appears":         {func(m fstest.MapFS) { m["c.txt"] = &fstest.MapFile{} }, false},
	} {
		files := fstest.MapFS{"a.txt": {Data: []byte("one"), ModTime: time.Now()}, "run/1.png": {}}
		r := newRecorder(files)
		_, err := fs.ReadFile(r, "a.txt")
		require.NoError(t, err)
		_, err = fs.Stat(r, "b.txt")
		require.Error(t, err)
		_, err = fs.Glob(r, "run/*.png")
		require.NoError(t, err)
		require.False(t, r.changed())
		c.edit(files)
		assert.Equal(t, c.want, r.changed(), name)
	}
}

type countingFS struct {
	fstest.MapFS
	opens int
}

func (c *countingFS) Open(name string) (fs.File, error) {
	c.opens++
	return c.MapFS.Open(name)
}

func TestAnOldFileIsNotReadAgainUntilItsTimeChanges(t *testing.T) {
	file := &fstest.MapFile{Data: []byte("one"), ModTime: time.Now().Add(-time.Hour)}
	files := &countingFS{MapFS: fstest.MapFS{"a.png": file}}
	r := newRecorder(files)
	_, err := fs.ReadFile(r, "a.png")
	require.NoError(t, err)
	files.opens = 0
	assert.False(t, r.changed())
	assert.Zero(t, files.opens)
	file.Data, file.ModTime = []byte("two"), time.Now()
	assert.True(t, r.changed())
}
