package aseprite_test

import (
	"bytes"
	"image"
	"image/color"
	"testing"
	"time"
	"unsafe"

	"github.com/stance/stance/assets/aseprite"
	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/anim"
	"github.com/stance/stance/internal/asefile"
	"github.com/stance/stance/internal/asewrite"
	"github.com/stretchr/testify/require"
)

// levels returns a sheet's frames and then each overlay, which only the renderer sees.
func levels(sheet *component.Sheet) [][]anim.Frame {
	data := (*anim.Sheet)(unsafe.Pointer(sheet))
	return append([][]anim.Frame{data.Frames}, data.Overlays...)
}

// entries says which entry of an export each level shows in each frame, or -1.
// The entries must lie in one row, each of the given width.
func entries(sheet *component.Sheet, width int) (all [][]int) {
	for _, level := range levels(sheet) {
		var row []int
		for _, frame := range level {
			if frame.Rect.Empty() {
				row = append(row, -1)
			} else {
				row = append(row, frame.Rect.Min.X/width)
			}
		}
		all = append(all, row)
	}
	return all
}

// pixels lists a picture's colours row by row, with all clear ones alike.
func pixels(picture image.Image) (all []color.NRGBA) {
	b := picture.Bounds()
	for y := b.Min.Y; y < b.Max.Y; y++ {
		for x := b.Min.X; x < b.Max.X; x++ {
			c := color.NRGBAModel.Convert(picture.At(x, y)).(color.NRGBA)
			if c.A == 0 {
				c = color.NRGBA{}
			}
			all = append(all, c)
		}
	}
	return all
}

// canvas returns the pixels of a frame of a sheet without overlays.
func canvas(sheet *component.Sheet, frame int) []color.NRGBA {
	f := sheet.Frames()[frame]
	picture := image.NewNRGBA(image.Rectangle{Max: f.Canvas})
	for y := range f.Rect.Dy() {
		for x := range f.Rect.Dx() {
			picture.Set(f.Offset.X+x, f.Offset.Y+y, sheet.Image().At(f.Rect.Min.X+x, f.Rect.Min.Y+y))
		}
	}
	return pixels(picture)
}

var (
	none  = color.NRGBA{}
	red   = color.NRGBA{R: 255, A: 255}
	green = color.NRGBA{G: 255, A: 255}
	blue  = color.NRGBA{B: 255, A: 255}
)

// strip is a cel one pixel high, which starts at x.
func strip(layer, x int, colors ...color.NRGBA) asefile.Cel {
	picture := image.NewNRGBA(image.Rect(x, 0, x+len(colors), 1))
	for i, c := range colors {
		picture.SetNRGBA(x+i, 0, c)
	}
	return asewrite.Cel(layer, picture)
}

// sprite is an RGBA file one pixel high, with a list of cels for each frame.
func sprite(width int, layers []asefile.Layer, frames ...[]asefile.Cel) *asefile.File {
	file := &asefile.File{Size: image.Pt(width, 1), Mode: asefile.RGBA, Layers: layers}
	for _, cels := range frames {
		file.Frames = append(file.Frames, asefile.Frame{Duration: 100 * time.Millisecond, Cels: cels})
	}
	return file
}

func plainLayers(names ...string) (layers []asefile.Layer) {
	for _, name := range names {
		layers = append(layers, asewrite.Layer(name))
	}
	return layers
}

func decodeFile(t *testing.T, file *asefile.File) *component.Sheet {
	t.Helper()
	sheet, err := aseprite.Decode(bytes.NewReader(asewrite.Encode(file)))
	require.NoError(t, err)
	return sheet
}
