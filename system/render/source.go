package render

import (
	"image"
	"image/draw"

	"github.com/hajimehoshi/ebiten/v2"
)

// source is a sheet's image, or its silhouette in white.
type source struct {
	image image.Image
	white bool
}

// uploadTiles uploads a frame, in one tile unless the GPU cannot hold that.
func (s source) uploadTiles(frame image.Rectangle) []tile {
	// A tile has a rim for a filter to read. It is transparent at the frame's edge,
	// and elsewhere has the next tile's pixels, so that no seam shows.
	const rim = 1
	side := largestSide() - 2*rim
	var tiles []tile
	for y := frame.Min.Y; y < frame.Max.Y; y += side {
		for x := frame.Min.X; x < frame.Max.X; x += side {
			r := image.Rect(x, y, x+side, y+side).Intersect(frame)
			withRim := s.upload(r.Inset(-rim), frame)
			tiles = append(tiles, tile{withRim.SubImage(r).(*ebiten.Image), r.Min.Sub(frame.Min)})
		}
	}
	return tiles
}

// upload makes an image with those bounds. It has the source's pixels within
// keep, and is transparent elsewhere.
func (s source) upload(bounds, keep image.Rectangle) *ebiten.Image {
	keep = keep.Intersect(bounds)
	uploaded := ebiten.NewImageWithOptions(bounds, nil)
	if onGPU, ok := s.image.(*ebiten.Image); ok && !s.white {
		var options ebiten.DrawImageOptions
		options.GeoM.Translate(float64(keep.Min.X), float64(keep.Min.Y))
		uploaded.DrawImage(onGPU.SubImage(keep).(*ebiten.Image), &options)
		return uploaded
	}
	pixels := image.NewRGBA(bounds)
	if s.white {
		// The silhouette is uploaded, not drawn, so that it shares an atlas with the
		// sheet and a flash breaks no batch.
		draw.DrawMask(pixels, keep, image.White, image.Point{}, s.image, keep.Min, draw.Src)
	} else {
		draw.Draw(pixels, keep, s.image, keep.Min, draw.Src)
	}
	uploaded.WritePixels(pixels.Pix)
	return uploaded
}
