package aseprite_test

import (
	"bytes"
	"image/color"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stance/stance/assets/aseprite"
	"github.com/stance/stance/component"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// outside returns a folder of other people's files, and skips the test if it is absent.
func outside(t *testing.T, folder string) fs.FS {
	t.Helper()
	dir := filepath.Join("..", "..", "..", "shared", folder)
	if _, err := os.Stat(dir); err != nil {
		t.Skipf("the real files are absent: %v", err)
	}
	return os.DirFS(dir)
}

func decodeReal(t *testing.T, name string) (*component.Sheet, error) {
	t.Helper()
	file, err := outside(t, "aseprite").Open(name + ".json")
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

func TestARealExportWithCustomNamesLetsLayersBeChosen(t *testing.T) {
	data, err := fs.ReadFile(outside(t, "aseprite"), "split-layers-bom-crlf.json")
	require.NoError(t, err)
	sheet, err := aseprite.Layers{Only: []string{"base", "top_01"}}.Decode(bytes.NewReader(data))
	require.NoError(t, err)
	assert.Len(t, levels(sheet), 2)
}

func TestAwkwardExportsShowTheRightEntries(t *testing.T) {
	files := outside(t, "sprites/exports")
	for name, want := range map[string][][]int{
		"split-layers-and-tags":    {{0, 1, 4}, {2, 3, 5}},
		"same-layer-name":          {{0, 1}, {2, 3}},
		"same-layer-name-untagged": {{0, 1}, {2, 3}},
		"line-break":               {{0, 1}},
		"ignore-empty-layers":      {{0, 1, 2}, {-1, 3, -1}},
		"nested-repeat":            {{0, 1, 2, 3}},
		"z-index":                  {{0, 3}, {2, 1}},
		"image-renamed":            {{0, 1}},
		"image-elsewhere":          {{0, 1}},
		"image-outdated":           {{0, 1, 2}},
	} {
		sheet, err := aseprite.Load(files, name+".json")
		require.NoError(t, err, name)
		assert.Equal(t, want, entries(sheet, 4), name)
		assert.Equal(t, color.NRGBA{R: 255, A: 255}, color.NRGBAModel.Convert(sheet.Image().At(0, 0)), name)
		for i, frame := range sheet.Frames() {
			assert.Equal(t, time.Duration(100+10*i)*time.Millisecond, frame.Duration, name)
		}
	}
	nested := aseprite.MustLoad(files, "nested-repeat.json")
	assert.Equal(t, []int{0, 1, 2, 1, 2, 1, 2, 3}, shown(t, nested, "attack"))
	assert.Equal(t, []int{1, 2, 1, 2, 1, 2}, shown(t, nested, "spin"))
	assert.Equal(t, []int{2}, shown(t, aseprite.MustLoad(files, "split-layers-and-tags.json"), "jump"))
	assert.Equal(t, [][]string{nil, {"step", "dust"}}, frameEvents(t, aseprite.MustLoad(files, "line-break.json")))
}

func TestRealAtlasesAreSentToPackageAtlas(t *testing.T) {
	files := outside(t, "sprites/atlas")
	names, err := fs.Glob(files, "*.[jxa][smt]*")
	require.NoError(t, err)
	require.NotEmpty(t, names)
	for _, name := range names {
		_, err := aseprite.Load(files, name)
		assert.ErrorContains(t, err, "package atlas", name)
	}
}
