package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stance/stance/internal/anim"
)

// cuts is the pictures of a sheet's frames, ready to draw.
type cuts struct {
	from source
	// parts has the frames and then each overlay's. One that is nil is not uploaded yet.
	parts [][]tile
	// byRect lets frames with the same pixels share one upload.
	byRect map[image.Rectangle][]tile
}

// tile is a frame's picture, or a piece of one that is too large for the GPU.
type tile struct {
	image *ebiten.Image
	// at is the tile's corner, from the corner of the frame's Rect.
	at image.Point
}

// maxEarlyUploads bounds the pause at a sheet's first draw, since Ebitengine
// takes longer to find room for an image the more it has.
const maxEarlyUploads = 1024

// cutWhole uploads a sheet as one image, and cuts the frames from that.
func cutWhole(sheet *anim.Sheet, from source) *cuts {
	whole, onGPU := from.image.(*ebiten.Image)
	if !onGPU || from.white {
		whole = from.upload(from.image.Bounds(), from.image.Bounds())
	}
	c := &cuts{}
	for _, r := range partRects(sheet) {
		c.parts = append(c.parts, []tile{{image: whole.SubImage(r).(*ebiten.Image)}})
	}
	return c
}

// cutApart uploads each frame by itself. It does so at once, so that drawing
// allocates nothing later. But frames may overlap, and add up to far more pixels
// than the sheet has: those past its area wait until they are drawn.
func cutApart(sheet *anim.Sheet, from source) *cuts {
	rects := partRects(sheet)
	c := &cuts{from: from, parts: make([][]tile, len(rects)), byRect: map[image.Rectangle][]tile{}}
	pixelsLeft := area(from.image.Bounds())
	for i, r := range rects {
		if _, uploaded := c.byRect[r]; !uploaded {
			pixelsLeft -= area(r)
		}
		if pixelsLeft < 0 || len(c.byRect) == maxEarlyUploads {
			break
		}
		c.tiles(i, r)
	}
	return c
}

// tiles returns the picture of a part, whose pixels are at r in the sheet.
func (c *cuts) tiles(part int, r image.Rectangle) []tile {
	if c.parts[part] == nil {
		if c.byRect[r] == nil {
			c.byRect[r] = c.from.uploadTiles(r)
		}
		c.parts[part] = c.byRect[r]
	}
	return c.parts[part]
}

func partRects(sheet *anim.Sheet) []image.Rectangle {
	var rects []image.Rectangle
	for _, layer := range append([][]anim.Frame{sheet.Frames}, sheet.Overlays...) {
		for _, f := range layer {
			rects = append(rects, f.Rect)
		}
	}
	return rects
}

func area(r image.Rectangle) int64 { return int64(r.Dx()) * int64(r.Dy()) }
