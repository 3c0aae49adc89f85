package atlas_test

import (
	"image"
	"image/color"
	"io/fs"
	"os"
	"testing"

	"github.com/stance/stance/assets/atlas"
	"github.com/stance/stance/component"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi/features/math"
)

// realAtlases are files that packers wrote. They belong to others, and so are not
// in the repository.
func realAtlases(t *testing.T) fs.FS {
	const folder = "../../../shared/sprites/atlas"
	if _, err := os.Stat(folder); err != nil {
		t.Skipf("the real atlases are not in %s", folder)
	}
	return os.DirFS(folder)
}

func decodeReal(t *testing.T, name string) *component.Sheet {
	data, err := fs.ReadFile(realAtlases(t), name)
	require.NoError(t, err)
	return decode(t, string(data))
}

func TestRealAtlasesHaveTheirFramesAndClips(t *testing.T) {
	robot := map[string]int{"robot_walk": 8, "robot_duck": 1, "robot_fall": 1, "robot_idle": 1, "robot_jump": 1}
	for name, want := range map[string]struct {
		frames, sum int // the sum is of x and y of every frame's place
		clips       map[string]int
	}{
		"hash-rotated.json":         {7, 452, map[string]int{"atlas-test": 7}},
		"sparrow-rotated.xml":       {7, 452, map[string]int{"atlas-test": 7}},
		"gdx-old-rotated.atlas":     {7, 452, map[string]int{"1": 1, "2": 1, "3": 1, "4": 1, "5": 1, "6": 1, "7": 1}},
		"array-trimmed.json":        {20, 11492, map[string]int{"tiles": 20}},
		"sparrow-walk.xml":          {12, 3054, map[string]int{"walk": 12}},
		"pixi-animations.json":      {5, 586, map[string]int{"star": 4}},
		"phaser3-two-textures.json": {4, 42, map[string]int{"run": 3, "idle": 1}},
		"gdx-new.atlas":             {12, 5321, robot},
		"gdx-old-pages.atlas":       {12, 2284, robot},
		"phaser3.json": {31, 3454, map[string]int{
			"faint": 4, "run-down": 8, "run-side": 8, "run-up": 8, "walk-down": 1, "walk-side": 1, "walk-up": 1,
		}},
	} {
		sheet := decodeReal(t, name)
		sum, clips := 0, map[string]int{}
		for _, frame := range sheet.Frames() {
			sum += frame.Rect.Min.X + frame.Rect.Min.Y
		}
		for clip, frames := range clipFrames(sheet) {
			clips[clip] = len(frames)
		}
		assert.Len(t, sheet.Frames(), want.frames, name)
		assert.Equal(t, want.sum, sum, name)
		assert.Equal(t, want.clips, clips, name)
	}
}

func TestRealAtlasesHaveTheirOffsetsAndPivots(t *testing.T) {
	first := func(name, clip string) component.Frame {
		sheet := decodeReal(t, name)
		return sheet.Frames()[clipFrames(sheet)[clip][0]]
	}
	walk := first("gdx-new.atlas", "robot_walk")
	assert.Equal(t, image.Rect(191, 367, 191+183, 367+150), walk.Rect)
	assert.Equal(t, image.Pt(14, 71), walk.Offset)
	assert.Equal(t, image.Pt(2, 7), first("sparrow-walk.xml", "walk").Offset)
	assert.Equal(t, math.NewVec2(16, 16), first("pixi-animations.json", "star").Pivot)

	hash := decodeReal(t, "hash-rotated.json").Frames()
	for i, frame := range decodeReal(t, "gdx-old-rotated.atlas").Frames() {
		frame.Turns = -frame.Turns
		assert.Equal(t, hash[i], frame)
	}
}

func TestRealRotatedFramesLoadUpright(t *testing.T) {
	offsets := []image.Point{{0, 0}, {0, 0}, {10, 0}, {10, 10}, {0, 10}, {5, 5}}
	for _, name := range []string{"hash-rotated.json", "sparrow-rotated.xml"} {
		sheet := atlas.MustLoad(realAtlases(t), name)
		for i, frame := range sheet.Frames()[:6] {
			assert.Equal(t, offsets[i], frame.Offset)
			var levels []uint8
			for _, corner := range []image.Point{{0, 0}, {31, 0}, {31, 45}, {0, 45}} {
				at := frame.Rect.Min.Add(corner)
				c := sheet.Image().At(at.X, at.Y).(color.NRGBA)
				levels = append(levels, max(c.R, c.G, c.B))
			}
			assert.Equal(t, []uint8{250, 200, 150, 100}, levels, "%s, frame %d", name, i)
		}
	}
}
