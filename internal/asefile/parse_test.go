package asefile_test

import (
	"encoding/binary"
	"image"
	"image/color"
	"slices"
	"testing"
	"time"

	"github.com/stance/stance/internal/asefile"
	"github.com/stance/stance/internal/asewrite"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// These tests spell out the chunks that package asewrite never writes.

// words writes numbers of 16 bits. One of 32 bits is two of them, the low one first.
func words(values ...int) (data []byte) {
	for _, v := range values {
		data = binary.LittleEndian.AppendUint16(data, uint16(v))
	}
	return data
}

func chunk(kind int, parts ...[]byte) []byte { return asewrite.Chunk(kind, slices.Concat(parts...)) }

// layer is a visible one named "a", in the Multiply mode, with an opacity of 9.
func layer(kind asefile.LayerKind, flags int) []byte {
	return chunk(asefile.ChunkLayer, words(asefile.LayerVisible|flags, int(kind), 0, 0, 0, 1, 9, 0, 1), []byte("a"))
}

func cel(kind int, rest ...[]byte) []byte {
	return chunk(asefile.ChunkCel, words(0, -3, 2), []byte{255}, words(kind, -1), make([]byte, 5), slices.Concat(rest...))
}

func userData(text string) []byte {
	return chunk(asefile.ChunkUserData, words(asefile.UserDataHasText, 0, len(text)), []byte(text))
}

// indexedFile has a frame for each list of chunks.
func indexedFile(flags byte, frames ...[][]byte) []byte {
	header := asefile.File{Size: image.Pt(4, 4), Mode: asefile.Indexed, Frames: make([]asefile.Frame, len(frames))}
	data := asewrite.Encode(&header)[:asefile.HeaderBytes]
	data[14] = flags
	for _, chunks := range frames {
		data = append(data, asewrite.Frame(0, chunks...)...)
	}
	return data
}

func parse(t *testing.T, flags byte, frames ...[][]byte) *asefile.File {
	t.Helper()
	file, err := asefile.Parse(indexedFile(flags, frames...))
	require.NoError(t, err)
	return file
}

func TestAnOldFileHasPlainCelsOneCountAndTheHeadersSpeed(t *testing.T) {
	data := indexedFile(0, [][]byte{chunk(0x7777, words(1)), layer(asefile.ImageLayer, 0), cel(asefile.CelUncompressed, words(2, 1), []byte{5, 6})})
	clear(data[asefile.HeaderBytes+12:][:4])
	file, err := asefile.Parse(data)
	require.NoError(t, err)
	assert.Equal(t, 100*time.Millisecond, file.Frames[0].Duration)
	got := file.Frames[0].Cels[0]
	assert.Equal(t, image.Pt(-3, 2), got.At)
	assert.Equal(t, -1, got.ZIndex)
	pixels, err := new(asefile.Inflater).Inflate(got.Grid, 1)
	require.NoError(t, err)
	assert.Equal(t, []byte{5, 6}, pixels)
}

func TestOpacityAndBlendCountOnlyWhereTheHeaderSays(t *testing.T) {
	layers := [][]byte{layer(asefile.ImageLayer, asefile.LayerBackground), layer(asefile.ImageLayer, 0), layer(asefile.GroupLayer, 0)}
	for flags, want := range map[byte][][2]int{
		0: {{0, 255}, {1, 255}, {0, 255}},
		1: {{0, 255}, {1, 9}, {0, 255}},
		7: {{0, 255}, {1, 9}, {1, 9}},
	} {
		var got [][2]int
		for _, l := range parse(t, flags, layers).Layers {
			got = append(got, [2]int{int(l.Blend), int(l.Opacity)})
		}
		assert.Equal(t, want, got, "flags %d", flags)
	}
}

func TestUserDataGoesToTheCelJustRead(t *testing.T) {
	pixel, extra := cel(asefile.CelUncompressed, words(1, 1), []byte{1}), chunk(0x2006, make([]byte, 36))
	tags := chunk(asefile.ChunkTags, words(0, 0, 0, 0, 0))
	file := parse(t, 0,
		[][]byte{layer(asefile.ImageLayer, 0), userData("of the layer"), pixel, extra, userData("of the cel")},
		[][]byte{cel(asefile.CelLinked, words(0))},
		[][]byte{pixel, tags, userData("of a tag")})
	for frame, want := range []string{"of the cel", "of the cel", ""} {
		assert.Equal(t, want, file.Frames[frame].Cels[0].UserData)
	}
}

func TestALinkToNothingIsRefused(t *testing.T) {
	_, err := asefile.Parse(indexedFile(0, [][]byte{layer(asefile.ImageLayer, 0), cel(asefile.CelLinked, words(3))}))
	assert.EqualError(t, err, `frame 0: layer "a": its cel is linked to frame 3, which has no earlier cel`)
}

func TestOldPalettesOfEightAndSixBits(t *testing.T) {
	for kind, want := range map[int]color.NRGBA{4: {63, 16, 0, 255}, 11: {255, 65, 0, 255}, 0x11: {255, 65, 0, 255}} {
		file := parse(t, 0, [][]byte{chunk(kind, words(1), []byte{2, 1, 63, 16, 0})})
		assert.Equal(t, want, file.Frames[0].Palette[2], "chunk %d", kind)
	}
}

func TestAPaletteHoldsFromItsFrameAndOverrulesTheOldChunk(t *testing.T) {
	named := slices.Concat(words(1), []byte{1, 2, 3, 4}, words(3), []byte("sky"))
	plain := slices.Concat(words(0), []byte{5, 6, 7, 8})
	file := parse(t, 0,
		[][]byte{
			chunk(asefile.ChunkPalette, words(3, 0, 1, 0, 2, 0), make([]byte, 8), named, plain),
			chunk(asefile.ChunkOldPalette, words(1), []byte{1, 1, 9, 9, 9}),
		},
		nil,
		[][]byte{chunk(asefile.ChunkPalette, words(3, 0, 1, 0, 1, 0), make([]byte, 8), plain)})
	assert.Equal(t, []color.NRGBA{{1, 2, 3, 4}, {5, 6, 7, 8}, {}}, file.Frames[1].Palette[1:4])
	assert.Equal(t, []color.NRGBA{{5, 6, 7, 8}, {5, 6, 7, 8}, {}}, file.Frames[2].Palette[1:4])
}

func TestSlicesOfTheBetasAndWithACentre(t *testing.T) {
	key := words(1, 0, -2, -1, 3, 0, 4, 0, 5, 0)
	slice := slices.Concat(words(1, 0, asefile.SliceHasCenter|asefile.SliceHasPivot, 0, 0, 0, 1), []byte("s"), key, make([]byte, 16), words(6, 0, 7, 0))
	want := asefile.Slice{Name: "s", HasPivot: true, Keys: []asefile.SliceKey{{Frame: 1, At: image.Pt(-2, 3), Size: image.Pt(4, 5), Pivot: image.Pt(6, 7)}}}
	file := parse(t, 0, [][]byte{chunk(asefile.ChunkSlice, slice), chunk(0x2021, words(1, 0), make([]byte, 8), slice)})
	assert.Equal(t, []asefile.Slice{want, want}, file.Slices)
}
