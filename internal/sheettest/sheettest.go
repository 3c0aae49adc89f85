// Package sheettest lets the tests of sheet readers write and read pictures as
// text. A picture is rows of letters with a space between them, and a pixel's
// red level is its letter. A dot is a transparent pixel.
package sheettest

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"strings"
	"testing/fstest"

	"github.com/stance/stance/component"
)

// Image makes a picture from its text.
func Image(picture string) *image.NRGBA {
	rows := strings.Fields(picture)
	img := image.NewNRGBA(image.Rect(0, 0, len(rows[0]), len(rows)))
	for y, row := range rows {
		for x, letter := range []byte(row) {
			if letter != '.' {
				img.SetNRGBA(x, y, color.NRGBA{R: letter, A: 255})
			}
		}
	}
	return img
}

// PNG makes a file of an image.
func PNG(img image.Image) *fstest.MapFile {
	var data bytes.Buffer
	if err := png.Encode(&data, img); err != nil {
		panic(err)
	}
	return &fstest.MapFile{Data: data.Bytes()}
}

// File makes a PNG file from a picture's text.
func File(picture string) *fstest.MapFile { return PNG(Image(picture)) }

// Clips returns the pictures of each of a sheet's clips, as they are stored.
func Clips(sheet *component.Sheet) map[string][]string {
	clips, frames := map[string][]string{}, sheet.Frames()
	for _, name := range sheet.Clips() {
		clip, _ := sheet.Clip(name)
		for _, i := range clip.Frames {
			clips[name] = append(clips[name], text(sheet.Image(), frames[i].Rect))
		}
	}
	return clips
}

func text(img image.Image, r image.Rectangle) string {
	var rows []string
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := bytes.Repeat([]byte("."), r.Dx())
		for x := range row {
			c := color.NRGBAModel.Convert(img.At(r.Min.X+x, y)).(color.NRGBA)
			if c.A > 0 {
				row[x] = c.R
			}
		}
		rows = append(rows, string(row))
	}
	return strings.Join(rows, " ")
}

// Damage returns copies of a file, each cut short or with a few bytes changed.
// They are the same in every run, and make the seeds of a fuzz target.
func Damage(data []byte, copies int) [][]byte {
	random := rand.New(rand.NewPCG(1, uint64(len(data))))
	damaged := make([][]byte, copies)
	for i := range damaged {
		damaged[i] = bytes.Clone(data)
		if i%4 == 0 {
			damaged[i] = damaged[i][:random.IntN(len(data))]
			continue
		}
		// Bytes from elsewhere in the file get further into a parser than noise.
		for range i % 4 {
			damaged[i][random.IntN(len(data))] = data[random.IntN(len(data))]
		}
	}
	return damaged
}
