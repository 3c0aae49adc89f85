package rollback_test

import (
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var update = flag.Bool("update", false, "write the fixtures again, which is only for a format that has not been released")

// fixture returns a stored file. Every later release must go on reading it.
func fixture(t *testing.T, name string, write func() string) string {
	path := filepath.Join("testdata", name)
	if *update {
		require.NoError(t, os.WriteFile(path, []byte(write()), 0o600))
	}
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func TestTheStoredSaveLoadsAndPlaysOn(t *testing.T) {
	d, loaded := newDuel(), emptyDuel()
	d.play(t, 0, 30)
	require.NoError(t, load(loaded.World, fixture(t, "duel.v1.save.json", func() string { return saveOf(t, d.World) })))
	assert.Equal(t, d.Checksum(), loaded.Checksum())
	assert.Equal(t, d.play(t, 30, 90), loaded.play(t, 30, 90))
}

// The file has a checksum for each frame, so this also holds every platform to the same ones.
func TestTheStoredReplayPlaysWithTheSameChecksums(t *testing.T) {
	frames, err := playBack(newDuel(), fixture(t, "duel.v1.replay.jsonl", func() string { return recordDuel(t, 120) }))
	assert.NoError(t, err, "if the checksum is meant to change, raise checksumVersion and store another replay")
	assert.Equal(t, 120, frames)
}
