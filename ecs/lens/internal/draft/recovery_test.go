package draft

import (
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// crashed leaves unsaved work on the guard's file, and returns a way to open that again.
func crashed(t *testing.T) (reopen func() (bench, *Recovery)) {
	first, folder := openGuard(t), t.TempDir()
	recovery := NewRecovery(first.File, folder)
	require.Nil(t, recovery.Found)
	require.NoError(t, first.Preview(rename("dead", "Half typ")))
	require.NoError(t, recovery.Keep())
	return func() (bench, *Recovery) {
		f, err := Open(first.Path)
		require.NoError(t, err)
		return bench{f, t}, NewRecovery(f, folder)
	}
}

func TestUnsavedWorkIsOfferedUntilItIsSaved(t *testing.T) {
	reopen := crashed(t)
	_, unanswered := reopen()
	require.NoError(t, unanswered.Keep())

	b, recovery := reopen()
	require.NotNil(t, recovery.Found)
	assert.False(t, recovery.Found.Stale)
	recovery.Restore()
	assert.Equal(t, "Half typ", b.state("dead").Name)
	assert.True(t, b.Unsaved() && b.CanUndo())
	assert.Equal(t, guard, b.onDisk())

	require.NoError(t, b.Save())
	require.NoError(t, recovery.Keep())
	left, err := os.ReadDir(recovery.folder)
	require.NoError(t, err)
	assert.Empty(t, left)
}

func TestDiscardedWorkIsNotOfferedAgain(t *testing.T) {
	reopen := crashed(t)
	b, recovery := reopen()
	recovery.Restore()
	require.NoError(t, recovery.Discard())
	require.NoError(t, recovery.Keep())
	require.True(t, b.Unsaved())
	_, recovery = reopen()
	assert.Nil(t, recovery.Found)
}

func TestWorkOlderThanItsFileIsMarkedStale(t *testing.T) {
	reopen := crashed(t)
	b, _ := reopen()
	require.NoError(t, os.Chtimes(b.Path, time.Time{}, time.Now().Add(time.Hour)))
	_, recovery := reopen()
	assert.True(t, recovery.Found.Stale)
}

func TestWorkOnAChartThatExtendsAnotherIsRestoredAsItsOwnPart(t *testing.T) {
	first, _ := openHeir(t)
	folder := t.TempDir()
	recovery := NewRecovery(first, folder)
	require.NoError(t, first.Do(rename("run", "Run")))
	require.NoError(t, recovery.Keep())

	second, err := Open(first.Path)
	require.NoError(t, err)
	NewRecovery(second, folder).Restore()
	assert.NotNil(t, NewTree(second.Doc()).State("idle"))
	assert.JSONEq(t, `{"version": 2, "name": "heir", "extends": "base.json", "overrides": [{"id": "run", "name": "Run"}]}`, savedText(t, second))
}
