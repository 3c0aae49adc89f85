package aseprite_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stance/stance/assets/aseprite"
	"github.com/stance/stance/component"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func decodeReal(t *testing.T, name string) (*component.Sheet, error) {
	t.Helper()
	dir := filepath.Join("..", "..", "..", "shared", "aseprite")
	if _, err := os.Stat(dir); err != nil {
		t.Skipf("the real exports are absent: %v", err)
	}
	file, err := os.Open(filepath.Join(dir, name+".json"))
	require.NoError(t, err)
	defer func() { assert.NoError(t, file.Close()) }()
	return aseprite.Decode(file)
}

// shown lists the frames of a clip until it is done.
func shown(t *testing.T, sheet *component.Sheet, clip string) (frames []int) {
	t.Helper()
	s := component.NewSprite(sheet)
	require.NoError(t, s.Play(clip))
	for ; !s.Done(); s.Advance(s.Frame().Duration) {
		frames = append(frames, s.Frame().Index)
	}
	return frames
}

func TestRealExportsPlayAsInAseprite(t *testing.T) {
	for name, clips := range map[string]map[string][]int{
		"hash-12-frames":        {"WalkLeft": {10, 11}},
		"hash-trimmed-repeat":   {"floating": {0, 1, 2, 3}, "hurt": {4}},
		"hash-reverse-pingpong": {"Loop": {0, 1, 2, 1}, "Animation 2": {2, 1}},
		"array-all-directions-repeat": {
			"repeat": {0, 1, 2, 3}, "reverse": {7, 6, 5, 4}, "pingpong": {8, 9, 10, 11, 10, 9},
			"pingpong-reverse": {15, 14, 13, 12, 13, 14}, "pingpong-reverse-repeat": {19, 18, 17, 16, 17, 18, 19},
		},
		"duplicate-tag-names":        {"fall": {2}, "climb": {5, 6, 5, 6}},
		"slices-pivot-center-layers": {"end": {6, 7, 8}, "red": {6, 7}},
		"slices-late-first-key":      {"Tag3": {4, 3, 2, 1, 0}},
		"split-layers-bom-crlf":      {"idle": {2, 1, 0}, "": {0, 1, 2, 3, 4, 5, 6, 7, 8}},
		"no-tags-no-image":           {"": {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10}},
		"empty-tags-same-filenames":  {"": {0, 1, 2, 3, 4, 5, 6}},
	} {
		sheet, err := decodeReal(t, name)
		require.NoError(t, err, name)
		for clip, want := range clips {
			assert.Equal(t, want, shown(t, sheet, clip), "%s: %s", name, clip)
		}
	}
}

func TestARealAtlasIsRefused(t *testing.T) {
	_, err := decodeReal(t, "multi-sprite-atlas")
	assert.ErrorContains(t, err, "several sprites")
	assert.ErrorContains(t, err, "export each sprite to a sheet of its own")
}

func TestARealSliceIsAbsentBeforeItsFirstKey(t *testing.T) {
	sheet, err := decodeReal(t, "slices-late-first-key")
	require.NoError(t, err)
	assert.Equal(t, []float64{0, 0, 0, 5, 5}, sliceWidths(t, sheet, "Slice 2"))
}
