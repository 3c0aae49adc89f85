package asedraw_test

import (
	"encoding/binary"
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/stance/stance/internal/asedraw"
	"github.com/stance/stance/internal/asefile"
	"github.com/stance/stance/internal/asewrite"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// cel is one pixel at the canvas's corner, in any colour mode.
func cel(layer int, pixel ...byte) asefile.Cel {
	return asefile.Cel{Layer: layer, Opacity: 255, Content: &asefile.Content{Grid: asefile.Grid{Size: image.Pt(1, 1), Data: pixel}}}
}

// dot is a sprite of one pixel and one frame.
func dot(mode asefile.ColorMode, layers int, cels ...asefile.Cel) *asefile.File {
	return &asefile.File{
		Size: image.Pt(1, 1), Mode: mode, Frames: []asefile.Frame{{Cels: cels}},
		Layers: slices.Repeat([]asefile.Layer{asewrite.Layer("a")}, layers),
	}
}

// draw takes a file through the writer and the parser, and draws its visible layers.
func draw(t *testing.T, file *asefile.File) ([]*image.NRGBA, error) {
	t.Helper()
	parsed, err := asefile.Parse(asewrite.Encode(file))
	require.NoError(t, err)
	var drawn []bool
	for _, layer := range parsed.Layers {
		drawn = append(drawn, !layer.Hidden)
	}
	return asedraw.Frames(parsed, drawn)
}

func colorOf(t *testing.T, file *asefile.File) color.NRGBA {
	t.Helper()
	pictures, err := draw(t, file)
	require.NoError(t, err)
	return pictures[len(pictures)-1].NRGBAAt(0, 0)
}

func TestEachModeOnOpaqueColors(t *testing.T) {
	for mode, want := range map[asefile.Blend][3]uint8{
		asefile.Normal: {51, 204, 102}, asefile.Multiply: {41, 82, 0}, asefile.Screen: {214, 224, 102},
		asefile.Overlay: {173, 163, 0}, asefile.Darken: {51, 102, 0}, asefile.Lighten: {204, 204, 102},
		asefile.ColorDodge: {255, 255, 0}, asefile.ColorBurn: {0, 64, 0}, asefile.HardLight: {82, 194, 0},
		asefile.SoftLight: {180, 138, 0}, asefile.Difference: {153, 102, 102}, asefile.Exclusion: {173, 142, 102},
		asefile.Addition: {255, 255, 102}, asefile.Subtract: {153, 0, 0}, asefile.Divide: {255, 128, 0},
		asefile.Hue: {0, 193, 64}, asefile.Saturation: {183, 106, 30}, asefile.Color: {25, 178, 76}, asefile.Luminosity: {229, 127, 25},
	} {
		file := dot(asefile.RGBA, 2, cel(0, 204, 102, 0, 255), cel(1, 51, 204, 102, 255))
		file.Layers[1].Blend = mode
		assert.Equal(t, color.NRGBA{want[0], want[1], want[2], 255}, colorOf(t, file), "mode %d", mode)
	}
}

func TestOpacityKeepsStraightColorOverNothing(t *testing.T) {
	file := dot(asefile.RGBA, 1, cel(0, 201, 77, 3, 40))
	file.Layers[0].Blend, file.Layers[0].Opacity, file.Frames[0].Cels[0].Opacity = asefile.Multiply, 128, 128
	assert.Equal(t, color.NRGBA{201, 77, 3, 10}, colorOf(t, file))
}

func TestGrayscaleHasItsOwnModes(t *testing.T) {
	for mode, want := range map[asefile.Blend]uint8{asefile.Hue: 51, asefile.Addition: 173, asefile.Multiply: 41} {
		file := dot(asefile.Grayscale, 2, cel(0, 204, 255), cel(1, 51, 255))
		file.Layers[1].Blend = mode
		assert.Equal(t, color.NRGBA{want, want, want, 255}, colorOf(t, file), "mode %d", mode)
	}
}

func TestTheTransparentIndexShowsOnlyOnABackground(t *testing.T) {
	first, later := asefile.Palette{{1, 0, 0, 255}, {2, 0, 0, 255}}, asefile.Palette{{3, 0, 0, 255}, {4, 0, 0, 255}}
	file := dot(asefile.Indexed, 1, cel(0, 1))
	file.Transparent, file.Frames[0].Palette = 1, &first
	assert.Zero(t, colorOf(t, file))
	file.Layers[0].Background = true
	assert.Equal(t, first[1], colorOf(t, file))
	file.Frames = append(file.Frames, asefile.Frame{Palette: &later, Cels: file.Frames[0].Cels})
	assert.Equal(t, later[1], colorOf(t, file), "a linked cel takes the palette of its own frame")
	file.Layers[0].Hidden = true
	assert.Zero(t, colorOf(t, file))
}

func TestZIndexCountsHiddenLayersAndSparesTheBackground(t *testing.T) {
	for _, c := range []struct {
		zIndex     int
		background bool
		top        uint8
	}{{-1, false, 2}, {-2, false, 1}, {-9, true, 2}} {
		file := dot(asefile.Grayscale, 3, cel(0, 1, 255), cel(2, 2, 255))
		file.Layers[0].Background, file.Layers[1].Hidden, file.Frames[0].Cels[1].ZIndex = c.background, true, c.zIndex
		assert.Equal(t, c.top, colorOf(t, file).R, "%+v", c)
	}
}

func TestAnIsolatedGroupIsBlendedAsAWhole(t *testing.T) {
	file := dot(asefile.RGBA, 5, cel(0, 100, 0, 0, 255), cel(3, 0, 200, 0, 255), cel(4, 0, 0, 200, 255))
	file.Layers[1].Kind, file.Layers[1].Opacity = asefile.GroupLayer, 51
	file.Layers[2].Kind, file.Layers[2].Parent = asefile.GroupLayer, 1
	file.Layers[3].Parent, file.Layers[4].Parent = 2, 2
	file.Layers[3].Blend, file.Layers[4].Blend = asefile.Addition, asefile.Addition
	assert.Equal(t, color.NRGBA{100, 200, 200, 255}, colorOf(t, file))
	file.IsolateGroups = true
	assert.Equal(t, color.NRGBA{80, 40, 40, 255}, colorOf(t, file))
}

const flipX, flipY, flipDiagonal = 1 << 30, 1 << 29, 1 << 28

// tilemap is an indexed row of tiles, in which index i has the red level i. Tile 1
// has the indices from 1 up, and tile 0 is all 9.
func tilemap(tileSize image.Point, entries ...uint32) *asefile.File {
	var palette asefile.Palette
	tiles := slices.Repeat([]byte{9}, tileSize.X*tileSize.Y)
	for i := range palette {
		palette[i] = color.NRGBA{R: uint8(i), A: 255}
	}
	for i := range tileSize.X * tileSize.Y {
		tiles = append(tiles, uint8(1+i))
	}
	c := cel(0)
	c.Size.X, c.Masks = len(entries), asefile.TileMasks{Number: 0xFFFF, FlipX: flipX, FlipY: flipY, FlipDiagonal: flipDiagonal}
	for _, entry := range entries {
		c.Data = binary.LittleEndian.AppendUint32(c.Data, entry)
	}
	file := dot(asefile.Indexed, 1, c)
	file.Size, file.Frames[0].Palette, file.Layers[0].Kind = image.Pt(tileSize.X*len(entries), tileSize.Y), &palette, asefile.TilemapLayer
	file.Tilesets = map[uint32]asefile.Tileset{0: {
		TileSize: tileSize, ZeroIsEmpty: true, Grid: asefile.Grid{Size: image.Pt(tileSize.X, 2*tileSize.Y), Data: tiles},
	}}
	return file
}

func reds(t *testing.T, file *asefile.File) (rows []string) {
	pictures, err := draw(t, file)
	require.NoError(t, err)
	rows = make([]string, file.Size.Y)
	for y := range rows {
		for x := range file.Size.X {
			rows[y] += string(rune('0' + pictures[0].NRGBAAt(x, y).R))
		}
	}
	return rows
}

func TestTilesFlipAndClip(t *testing.T) {
	file := tilemap(image.Pt(2, 2), 1, 1|flipX, 1|flipY, 1|flipDiagonal, 1|flipDiagonal|flipX, 0, 5)
	assert.Equal(t, []string{"12213413310000", "34431224420000"}, reds(t, file))
	file.Frames[0].Cels[0].At = image.Pt(-3, -1)
	assert.Equal(t, []string{"31224420000000", "00000000000000"}, reds(t, file))
	assert.Equal(t, []string{"140041", "250052"}, reds(t, tilemap(image.Pt(3, 2), 1|flipDiagonal, 1|flipDiagonal|flipX)))
}

func TestATilesetInAnotherFileIsRefusedOnlyIfItShows(t *testing.T) {
	file := tilemap(image.Pt(1, 1), 1)
	file.Tilesets[0] = asefile.Tileset{TileSize: image.Pt(1, 1), External: true}
	_, err := draw(t, file)
	assert.ErrorContains(t, err, `frame 0: layer "a": its tileset, 0, is in another file`)
	file.Layers[0].Hidden = true
	assert.Zero(t, colorOf(t, file))
}
