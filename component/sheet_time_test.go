package component_test

import (
	"image"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/component"
)

func TestSetFrameDurationRetimesOneClipOrAllOthers(t *testing.T) {
	sheet, err := component.NewGridSheet(image.Rect(0, 0, 4, 1), 1, 1, time.Minute)
	require.NoError(t, err)
	for _, name := range []string{"fast", "plain"} {
		require.NoError(t, sheet.AddClip(component.Clip{Name: name, Frames: []int{0, 1, 2, 3}}))
	}
	require.NoError(t, sheet.SetFrameDuration("fast", 100*time.Millisecond))
	require.NoError(t, sheet.SetFrameDuration("", 200*time.Millisecond))

	for clip, want := range map[string]int{"fast": 3, "plain": 1, "": 1} {
		sprite := component.NewSprite(sheet)
		require.NoError(t, sprite.Play(clip))
		sprite.Advance(350 * time.Millisecond)
		assert.Equal(t, want, sprite.Frame().Index, clip)
	}
	assert.ErrorContains(t, sheet.SetFrameDuration("fats", time.Second), `did you mean "fast"?`)
	assert.ErrorContains(t, sheet.SetFrameDuration("fast", 0), "must be above 0")
}
