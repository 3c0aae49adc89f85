package component_test

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/math"
	"github.com/yohamta/donburi/features/transform"

	"github.com/stance/stance/component"
)

func TestAGridIsCutRowByRow(t *testing.T) {
	sheet, err := component.NewGridSheet(image.Rect(10, 20, 35, 37), 8, 8, beat)
	require.NoError(t, err)
	frames := sheet.Frames()
	require.Len(t, frames, 6)
	assert.Equal(t, component.Frame{Index: 4, Rect: image.Rect(18, 28, 26, 36), Canvas: image.Pt(8, 8), Duration: beat}, frames[4])
}

func TestASheetRefusesWhatItCannotPlay(t *testing.T) {
	sheet := stripSheet(t, component.Clip{Name: "run", Frames: []int{0, 1}})
	second := func(_ *component.Sheet, err error) error { return err }
	for want, err := range map[string]error{
		"1 to 65536 frames, not 0":       second(component.NewSheet(nil, nil)),
		"frame 0: duration 0s":           second(component.NewSheet(nil, []component.Frame{{}})),
		"needs an image":                 second(component.NewGridSheet(nil, 8, 8, beat)),
		"cannot cut 0×8 cells":           second(component.NewGridSheet(image.Rect(0, 0, 8, 8), 0, 8, beat)),
		"more than 65536 frames":         second(component.NewGridSheet(image.NewUniform(nil), 1, 1, beat)),
		"is outside the image":           sheet.SetImage(image.Rect(0, 0, 8, 8)),
		"needs 12 frames":                sheet.AddOverlay(nil),
		"of that name already":           sheet.AddClip(component.Clip{Name: "run", Frames: []int{0}}),
		`clip "x": frame 12 is not`:      sheet.AddClip(component.Clip{Name: "x", Frames: []int{12}}),
		"repeat count -1":                sheet.AddClip(component.Clip{Name: "x", Frames: []int{1}, Repeat: -1}),
		"has frames 0 to 1, not 2":       sheet.AddEvent("run", 2, "step"),
		`"rnu" (did you mean "run"?)`:    sheet.AddLink("run", "rnu", component.SwitchAtEnd),
		"two different clips":            sheet.AddLink("run", "run", component.SwitchAtEnd),
		`slice "hit": frame -1 is not`:   sheet.AddSlice("hit", component.SliceKey{Frame: -1}),
		"there is no sheet: make one wi": new(component.Sheet).AddClip(component.Clip{Name: "x", Frames: []int{0}}),
	} {
		assert.ErrorContains(t, err, want)
	}
	assert.Equal(t, []string{"run"}, sheet.Clips())
}

func TestASliceKeyHoldsUntilTheNext(t *testing.T) {
	sheet := stripSheet(t)
	require.NoError(t, sheet.AddSlice("hit",
		component.SliceKey{Frame: 3}, component.SliceKey{Frame: 1, Bounds: image.Rect(0, 0, 2, 2)}))
	require.NoError(t, sheet.AddSlice("hit", component.SliceKey{Frame: 4, Bounds: image.Rect(0, 0, 5, 5)}))
	s := component.NewSprite(sheet)
	for _, width := range []float64{0, 2, 2, 0, 5, 5} {
		slice, ok := s.Slice(nil, "hit")
		assert.Equal(t, width > 0, ok)
		assert.Equal(t, width, slice.Max.X)
		s.Advance(beat)
	}
}

func TestSlicesArePlacedAsThePictureIs(t *testing.T) {
	sheet := stripSheet(t)
	require.NoError(t, sheet.AddSlice("hit", component.SliceKey{Bounds: image.Rect(5, 1, 8, 3), Pivot: math.NewVec2(1, 0), HasPivot: true}))
	world := donburi.NewWorld()
	entry := world.Entry(world.Create(transform.Transform))
	place := transform.Transform.Get(entry)
	place.LocalPosition = math.NewVec2(100, 50)
	s := component.NewSprite(sheet)
	expect := func(want ...float64) {
		t.Helper()
		got, ok := s.Slice(entry, "hit")
		require.True(t, ok)
		assert.InDeltaSlice(t, want, []float64{got.Min.X, got.Min.Y, got.Max.X, got.Max.Y, got.Pivot.X, got.Pivot.Y}, 1e-9)
	}

	expect(105, 51, 108, 53, 106, 51)
	s.FlipX, s.Offset = true, math.NewVec2(10, 0)
	expect(110, 51, 113, 53, 112, 51) // within the canvas
	sheet.SetPivot(2, 8)
	expect(84, 43, 87, 45, 86, 43) // about the pivot
	s.FlipX, s.FlipY, s.Offset = false, true, math.Vec2{}
	expect(103, 55, 106, 57, 104, 57)
	s.FlipY, place.LocalScale, place.LocalRotation = false, math.NewVec2(2, 2), 90
	expect(110, 56, 114, 62, 114, 58)
}

func TestSlicesOverlapOnlyWithSharedArea(t *testing.T) {
	box := func(x0, x1 float64) component.Slice {
		return component.Slice{Min: math.NewVec2(x0, -1), Max: math.NewVec2(x1, 1)}
	}
	assert.True(t, box(-1, 2).Overlaps(box(1, 3)))
	assert.False(t, box(-1, 2).Overlaps(box(2, 3)))
	assert.False(t, box(-1, 2).Overlaps(component.Slice{}))
}
