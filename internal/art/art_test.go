package main

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"testing"

	"github.com/stance/stance/assets"
	"github.com/stance/stance/assets/aseprite"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestCommittedArtIsWhatTheGeneratorDraws(t *testing.T) {
	const stale = "%s is stale: run go generate ./assets"
	images, texts := draw()
	for name, want := range texts {
		got, err := assets.FS.ReadFile(name)
		require.NoError(t, err)
		assert.True(t, want == string(got), stale, name)
	}
	for name, want := range images {
		data, err := assets.FS.ReadFile(name)
		require.NoError(t, err)
		got, err := png.Decode(bytes.NewReader(data))
		require.NoError(t, err)
		require.Equal(t, want.Bounds(), got.Bounds(), stale, name)
		assert.Empty(t, differences(want, got), stale, name)
	}
}

// The sheets are compared, since compressed bytes may differ between versions of Go.
func TestCommittedRawFileIsWhatTheGeneratorDraws(t *testing.T) {
	const stale = "hero.aseprite is stale: run go generate ./assets"
	want, err := aseprite.Decode(bytes.NewReader(hero().raw()))
	require.NoError(t, err)
	got, err := aseprite.Load(assets.FS, "hero.aseprite")
	require.NoError(t, err)
	assert.Equal(t, want.Clips(), got.Clips(), stale)
	assert.Equal(t, want.Frames(), got.Frames(), stale)
	assert.Empty(t, differences(want.Image(), got.Image()), stale)
}

func differences(a, b image.Image) (points []image.Point) {
	for y := range a.Bounds().Dy() {
		for x := range a.Bounds().Dx() {
			if color.NRGBAModel.Convert(a.At(x, y)) != color.NRGBAModel.Convert(b.At(x, y)) {
				points = append(points, image.Pt(x, y))
			}
		}
	}
	return points
}
