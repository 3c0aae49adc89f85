package pack

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
)

// MaxPixels is the largest area of a packed image. It is twice that of an image
// file, which leaves room for gaps and for the ends of rows.
const MaxPixels = 2 * 8192 * 8192

// Images packs pictures into one image, and says where each went. Straight
// alpha is kept exactly. A picture that is nil or empty gets the zero rectangle.
func Images(pictures []image.Image) (*image.NRGBA, []image.Rectangle, error) {
	sizes := make([]image.Point, len(pictures))
	for i, picture := range pictures {
		if picture != nil {
			sizes[i] = picture.Bounds().Size()
		}
	}
	packed, places, err := Blank(sizes)
	if err != nil {
		return nil, nil, err
	}
	for i, picture := range pictures {
		if picture != nil {
			Copy(packed, places[i], picture, picture.Bounds().Min)
		}
	}
	return packed, places, nil
}

// Blank returns a transparent image with a place for a picture of each size, for
// a caller that makes its pictures one at a time. It checks [MaxPixels] before
// it allocates.
func Blank(sizes []image.Point) (*image.NRGBA, []image.Rectangle, error) {
	area := 0.0
	for _, size := range sizes {
		area += float64(max(size.X, 0)) * float64(max(size.Y, 0))
	}
	if area > MaxPixels {
		return nil, nil, tooLarge(area)
	}
	places, pages := Layout(sizes, math.MaxInt32)
	var size image.Point
	if len(pages) > 0 {
		size = pages[0].Size
	}
	area = float64(size.X) * float64(size.Y)
	if area > MaxPixels {
		return nil, nil, tooLarge(area)
	}
	return image.NewNRGBA(image.Rectangle{Max: size}), places, nil
}

func tooLarge(area float64) error {
	return fmt.Errorf("the frames need an image of %.0f pixels, which is over the limit of 16384×8192: split them into several sheets", area)
}

// Copy fills a place in dst from src, starting at the point from. Both
// rectangles must lie within their images.
func Copy(dst *image.NRGBA, place image.Rectangle, src image.Image, from image.Point) {
	if place.Empty() {
		return
	}
	// Package draw goes through premultiplied colour, a pixel at a time, which is
	// slow and rounds translucent pixels. So the usual kinds of PNG are copied here.
	switch src := src.(type) {
	case *image.NRGBA:
		for y := range place.Dy() {
			row := dst.Pix[dst.PixOffset(place.Min.X, place.Min.Y+y):][:4*place.Dx()]
			copy(row, src.Pix[src.PixOffset(from.X, from.Y+y):])
		}
	case *image.Paletted:
		var palette [256]color.NRGBA
		for i, c := range src.Palette[:min(len(src.Palette), len(palette))] {
			palette[i] = color.NRGBAModel.Convert(c).(color.NRGBA)
		}
		for y := range place.Dy() {
			for x := range place.Dx() {
				dst.SetNRGBA(place.Min.X+x, place.Min.Y+y, palette[src.ColorIndexAt(from.X+x, from.Y+y)])
			}
		}
	default:
		draw.Draw(dst, place, src, from, draw.Src)
	}
}
