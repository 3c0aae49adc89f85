package aseprite_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stance/stance/assets/aseprite"
	"github.com/stance/stance/internal/asefile"
	"github.com/stance/stance/internal/asewrite"
	"github.com/stretchr/testify/require"
)

// walker is a file of 64×64 pixels with three layers, in which no two frames are alike.
func walker(frames int) []byte {
	file := sprite(64, plainLayers("shadow", "body", "glow"), make([][]asefile.Cel, frames)...)
	file.Size.Y, file.Layers[2].Blend = 64, asefile.Screen
	for i := range file.Frames {
		for layer := range file.Layers {
			picture := image.NewNRGBA(image.Rect(0, 0, 48, 48).Add(image.Pt(8*layer, 8*layer)))
			for p := range 48 * 48 {
				c := color.NRGBA{R: uint8(i), G: uint8(i>>8 + p/96*8), B: uint8(p % 48 / 4 * 16), A: uint8(255 - 60*layer)}
				picture.SetNRGBA(picture.Rect.Min.X+p%48, picture.Rect.Min.Y+p/48, c)
			}
			file.Frames[i].Cels = append(file.Frames[i].Cels, asewrite.Cel(layer, picture))
		}
	}
	return asewrite.Encode(file)
}

// walkerFiles has that sprite as a raw file and as an export.
func walkerFiles(b *testing.B, frames int) fstest.MapFS {
	files := fstest.MapFS{"raw": {Data: walker(frames)}}
	sheet := aseprite.MustLoad(files, "raw")
	var img bytes.Buffer
	require.NoError(b, png.Encode(&img, sheet.Image()))
	var entries []string
	for i, f := range sheet.Frames() {
		entries = append(entries, fmt.Sprintf(`"walker %d.aseprite":{"frame":{"x":%d,"y":%d,"w":%d,"h":%d},"duration":100}`,
			i, f.Rect.Min.X, f.Rect.Min.Y, f.Rect.Dx(), f.Rect.Dy()))
	}
	files["export"] = &fstest.MapFile{Data: []byte(`{"frames":{` + strings.Join(entries, ",") + `}}`)}
	files["export.png"] = &fstest.MapFile{Data: img.Bytes()}
	return files
}

// BenchmarkLoad shows that time and memory grow in proportion to the frames.
func BenchmarkLoad(b *testing.B) {
	for _, frames := range []int{100, 1000} {
		files := walkerFiles(b, frames)
		for _, name := range []string{"raw", "export"} {
			b.Run(fmt.Sprintf("%s/%d", name, frames), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					aseprite.MustLoad(files, name)
				}
			})
		}
	}
}
