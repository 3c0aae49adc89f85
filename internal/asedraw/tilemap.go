package asedraw

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"math/bits"

	"github.com/stance/stance/internal/asefile"
)

// tile is one entry of a tilemap.
type tile struct {
	pixels                     []byte
	size                       image.Point
	flipX, flipY, flipDiagonal bool
}

func (c *compositor) drawTilemap(picture *image.NRGBA, s *step, p paint) error {
	id := c.file.Layers[s.layer].Tileset
	set, masks := c.file.Tilesets[id], s.cel.Masks
	tiles, err := c.tilesOf(id)
	if err != nil {
		return err
	}
	entries, err := c.inflater.Inflate(s.cel.Grid, asefile.TileBytes)
	if err != nil {
		return err
	}
	size, count := set.TileSize, set.Size.Y/set.TileSize.Y
	inCel := s.bounds.Sub(s.cel.At)
	for row := inCel.Min.Y / size.Y; row*size.Y < inCel.Max.Y; row++ {
		for column := inCel.Min.X / size.X; column*size.X < inCel.Max.X; column++ {
			entry := binary.LittleEndian.Uint32(entries[(row*s.cel.Size.X+column)*asefile.TileBytes:])
			number := (entry & masks.Number) >> bits.TrailingZeros32(masks.Number)
			// Aseprite keeps the numbers of tiles that were deleted, and draws nothing for them.
			if number >= uint32(count) || number == 0 && set.ZeroIsEmpty {
				continue
			}
			t := tile{
				pixels: tiles[int(number)*(len(tiles)/count):], size: size,
				flipX: entry&masks.FlipX != 0, flipY: entry&masks.FlipY != 0, flipDiagonal: entry&masks.FlipDiagonal != 0,
			}
			c.drawTile(picture, t, s.cel.At.Add(image.Pt(column*size.X, row*size.Y)), p)
		}
	}
	return nil
}

func (c *compositor) tilesOf(id uint32) ([]byte, error) {
	if tiles, ok := c.tiles[id]; ok {
		return tiles, nil
	}
	tiles, err := c.inflater.Inflate(c.file.Tilesets[id].Grid, int(c.file.Mode))
	if err != nil {
		return nil, fmt.Errorf("tileset %d: %w", id, err)
	}
	c.tiles[id] = bytes.Clone(tiles)
	return c.tiles[id], nil
}

func (c *compositor) drawTile(picture *image.NRGBA, t tile, at image.Point, p paint) {
	pixelBytes := int(c.file.Mode)
	bounds := t.covered().Add(at).Intersect(picture.Rect)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		c.tileRow = c.tileRow[:0]
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			c.tileRow = append(c.tileRow, t.pixels[t.source(x-at.X, y-at.Y)*pixelBytes:][:pixelBytes]...)
		}
		p.row(rowOf(picture, bounds, y), c.toRGBA(c.tileRow))
	}
}

// covered is the part of its cell that a tile draws. That is all of it, except
// that only a square can be flipped about its diagonal.
func (t tile) covered() image.Rectangle {
	if !t.flipDiagonal {
		return image.Rectangle{Max: t.size}
	}
	side := min(t.size.X, t.size.Y)
	var corner image.Point
	if t.flipX {
		corner.X = t.size.X - side
	}
	if t.flipY {
		corner.Y = t.size.Y - side
	}
	return image.Rect(0, 0, side, side).Add(corner)
}

// source is the number of the pixel that a tile shows at a place in its cell.
func (t tile) source(x, y int) int {
	if t.flipX {
		x = t.size.X - 1 - x
	}
	if t.flipY {
		y = t.size.Y - 1 - y
	}
	if t.flipDiagonal {
		x, y = y, x
	}
	return y*t.size.X + x
}
