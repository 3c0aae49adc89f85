package aseprite_test

import (
	"fmt"
	"image/png"
	"io/fs"
	"strings"
	"testing"
	"time"

	"github.com/stance/stance/assets/aseprite"
	"github.com/stance/stance/component"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestRealRawFilesHaveAsepritesOwnPixels(t *testing.T) {
	files := outside(t, "sprites/raw")
	names, err := fs.Glob(files, "*.aseprite")
	require.NoError(t, err)
	require.NotEmpty(t, names)
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			sheet, err := aseprite.Load(files, name)
			require.NoError(t, err)
			stem := strings.TrimSuffix(name, ".aseprite")
			if _, err := fs.Stat(files, stem+".json"); err == nil {
				assertSameSheet(t, aseprite.MustLoad(files, stem+".json"), sheet)
				return
			}
			pictures, err := fs.Glob(files, stem+"-[0-9].png")
			require.NoError(t, err)
			require.Len(t, sheet.Frames(), len(pictures))
			for i := range pictures {
				file, err := files.Open(fmt.Sprintf("%s-%d.png", stem, i))
				require.NoError(t, err)
				want, err := png.Decode(file)
				require.NoError(t, err)
				require.NoError(t, file.Close())
				assert.Equal(t, pixels(want), canvas(sheet, i), "frame %d", i)
			}
		})
	}
}

func assertSameSheet(t *testing.T, want, got *component.Sheet) {
	require.Len(t, got.Frames(), len(want.Frames()))
	for i, frame := range want.Frames() {
		assert.Equal(t, canvas(want, i), canvas(got, i), "frame %d", i)
		assert.Equal(t, frame.Duration, got.Frames()[i].Duration)
	}
	require.Equal(t, want.Clips(), got.Clips())
	for _, name := range want.Clips() {
		assert.Equal(t, shown(t, want, name), shown(t, got, name), name)
	}
	allSlices := func(s *component.SpriteData) []component.NamedSlice { return s.AppendSlicesWithPrefix(nil, nil, "") }
	assert.Equal(t, eachFrame(t, want, allSlices), eachFrame(t, got, allSlices))
}

func TestRealRawFilesKeepTagsSlicesAndUserData(t *testing.T) {
	files := outside(t, "sprites/raw")
	repeats := aseprite.MustLoad(files, "tag-repeats.aseprite")
	assert.Equal(t, []int{5, 4, 3}, shown(t, repeats, "reverse"))
	assert.Equal(t, []int{6, 7, 8, 7, 6}, shown(t, repeats, "pingpong"))
	assert.Equal(t, []int{1, 2, 3}, shown(t, aseprite.MustLoad(files, "layers-and-tags.aseprite"), "T3"))
	assert.Equal(t, []float64{2, 4, 3, 4}, sliceWidths(t, aseprite.MustLoad(files, "background-slices.aseprite"), "square"))

	character := aseprite.MustLoad(files, "user-data.aseprite")
	assert.Equal(t, [][]string{nil, nil, nil, {"footstep"}, nil, {"footstep"}, nil, nil}, frameEvents(t, character))
	assert.Equal(t, 80*time.Millisecond, character.Frames()[7].Duration)
}
