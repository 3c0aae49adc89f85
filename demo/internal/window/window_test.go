package window

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/demo/internal/game"
	"github.com/stance/stance/demo/internal/versus"
	"github.com/stance/stance/system/input/device"
)

func TestEveryButtonButTheQuickSaveIsOnTheGamepadToo(t *testing.T) {
	player, err := newPlayer()
	require.NoError(t, err)
	for _, name := range append([]string{"left", "right", "down"}, game.ButtonNames...) {
		controls := player.Bindings(0)[name]
		assert.True(t, slices.ContainsFunc(controls, device.Control.IsKey), name)
		assert.Equal(t, name == "save" || name == "load", len(slices.DeleteFunc(controls, device.Control.IsKey)) == 0, name)
	}
}

func TestTheDuelistsShareNoKeyAndHaveAllTheirMovesOnAGamepad(t *testing.T) {
	players, err := newDuelists()
	require.NoError(t, err)
	used := map[device.Control]bool{}
	for player := range 2 {
		for _, name := range append([]string{"up", "down", "left", "right"}, versus.Buttons...) {
			controls := players.Bindings(player)[name]
			require.True(t, controls[0].IsKey() && !used[controls[0]], name)
			used[controls[0]] = true
			assert.NotEmpty(t, slices.DeleteFunc(controls, device.Control.IsKey), name)
		}
	}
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

func TestAGaugeHoldsDuringAComboAndEmptiesAfterAKnockout(t *testing.T) {
	f := versus.New().Fighters[0]
	require.NoError(t, f.Set("combo", 2))
	for hp, want := range map[int]int{10: 30, 0: 0} {
		g := gauge{trail: 30}
		require.NoError(t, f.Set("hp", hp))
		for range 60 {
			g.follow(f)
		}
		assert.Equal(t, want, g.trail)
	}
}
