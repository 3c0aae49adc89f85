package window

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/demo/internal/game"
)

func TestAGamepadsButtonsAndStickAreTheGamesButtons(t *testing.T) {
	read := func(x, y float64, down ...ebiten.StandardGamepadButton) game.Buttons {
		return readPad(func(b ebiten.StandardGamepadButton) bool { return slices.Contains(down, b) }, x, y)
	}
	assert.Zero(t, read(0.2, 0.2), "a stick at rest drifts")
	assert.Equal(t, game.Left|game.Down, read(-0.7, 0.71))
	assert.Equal(t, game.Right|game.Attack, read(1, 0, ebiten.StandardGamepadButtonRightLeft))
	assert.Equal(t, game.Jump|game.Confirm, read(0, 0, ebiten.StandardGamepadButtonRightBottom))
	assert.Equal(t, game.Rewind, read(0, 0, ebiten.StandardGamepadButtonFrontTopLeft))
}

func TestTheFontHasEveryLetterAndDigit(t *testing.T) {
	f := newFont()
	for _, char := range "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789" {
		require.Contains(t, f, char)
		assert.Equal(t, 5, f[char].Bounds().Dy())
	}
	assert.Equal(t, f.width("AB"), f.width("[A]B"))
}

func TestAGIFsLaterFramesHoldOnlyWhatChanged(t *testing.T) {
	first, second := image.NewRGBA(image.Rect(0, 0, 2, 1)), image.NewRGBA(image.Rect(0, 0, 2, 1))
	draw.Draw(first, first.Rect, image.NewUniform(ink), image.Point{}, draw.Src)
	copy(second.Pix, first.Pix)
	second.Set(1, 0, gold)

	frames := film{first, second}.toGIF().Image
	assert.Equal(t, ink, frames[0].At(0, 0))
	assert.Equal(t, color.RGBA{}, frames[1].At(0, 0))
	assert.Equal(t, gold, frames[1].At(gifScale, 0))
}
