package sheets_test

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/assets/sheets"
	"github.com/stance/stance/component"
)

func TestASliceIsOnItsFramesAndNoOthers(t *testing.T) {
	body, blade := image.Rect(1, 1, 3, 4), image.Rect(2, 0, 4, 2)
	base := sheets.Range("swing", 7, 4).Slice("hurt", body)
	sheet, err := sheets.Grid{Width: 4, Height: 4, Clips: []sheets.Clip{
		sheets.Row("idle", 0, 1).Slice("hurt", body),
		sheets.Row("walk", 0, 2).Slice("hurt", body),
		base.Slice("hit", blade, 0, 2),
		sheets.Cells("all", 0, 1, 2, 3, 4, 5, 6, 7),
	}}.Cut(image.Rect(0, 0, 16, 8))
	require.NoError(t, err)

	sprite := component.NewSprite(sheet)
	require.NoError(t, sprite.Play("all"))
	var hurt, hit []int
	for cell := range 8 {
		sprite.Seek(cell)
		hurt = append(hurt, len(sprite.AppendSlices(nil, nil, "hurt")))
		hit = append(hit, len(sprite.AppendSlices(nil, nil, "hit")))
	}
	assert.Equal(t, []int{1, 1, 0, 0, 1, 1, 1, 1}, hurt)
	assert.Equal(t, []int{0, 0, 0, 0, 0, 1, 0, 1}, hit)
	last, _ := sprite.Slice(nil, "hit")
	assert.Equal(t, [4]float64{2, 0, 4, 2}, [4]float64{last.Min.X, last.Min.Y, last.Max.X, last.Max.Y})
}

func TestASliceOnAFrameThatTheClipLacksIsRefused(t *testing.T) {
	clip := sheets.Row("swing", 0, 3).Slice("hit", image.Rect(0, 0, 1, 1), 3)
	_, err := sheets.Grid{Width: 4, Height: 4, Clips: []sheets.Clip{clip}}.Cut(image.Rect(0, 0, 16, 8))
	assert.EqualError(t, err, `sheets: clip "swing": slice "hit" is on frame 3, but the clip has frames 0 to 2`)
}
