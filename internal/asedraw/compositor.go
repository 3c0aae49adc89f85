package asedraw

import (
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/stance/stance/internal/asefile"
)

// compositor carries out plans. It unpacks one cel at a time, so the memory it
// needs does not grow with the number of layers.
type compositor struct {
	file     *asefile.File
	palette  *asefile.Palette // of the frame being drawn
	inflater asefile.Inflater
	tiles    map[uint32][]byte // the tilesets that have been unpacked
	colors   []byte            // the result of toRGBA
	tileRow  []byte
}

func (c *compositor) drawFrame(root *step, palette *asefile.Palette, filled bool) (*image.NRGBA, error) {
	c.palette = palette
	picture := image.NewNRGBA(root.bounds)
	if filled {
		fill := palette[c.file.Transparent]
		for pixel := range slices.Chunk(picture.Pix, 4) {
			pixel[0], pixel[1], pixel[2], pixel[3] = fill.R, fill.G, fill.B, fill.A
		}
	}
	return picture, c.drawSteps(picture, root.inner)
}

func (c *compositor) drawSteps(picture *image.NRGBA, steps []*step) error {
	for _, s := range steps {
		layer := c.file.Layers[s.layer]
		p := paint{mode: layer.Blend, opacity: int(layer.Opacity)}
		if c.file.Mode == asefile.Grayscale {
			p.mode = grayMode(p.mode)
		}
		if s.cel == nil {
			if err := c.drawGroup(picture, s, p); err != nil {
				return err
			}
			continue
		}
		p.opacity = times(p.opacity, int(s.cel.Opacity))
		draw := c.drawImage
		if layer.Kind == asefile.TilemapLayer {
			draw = c.drawTilemap
		}
		if err := draw(picture, s, p); err != nil {
			return fmt.Errorf("layer %q: %w", layer.Name, err)
		}
	}
	return nil
}

func (c *compositor) drawGroup(picture *image.NRGBA, s *step, p paint) error {
	group := image.NewNRGBA(s.bounds)
	if err := c.drawSteps(group, s.inner); err != nil {
		return err
	}
	for y := s.bounds.Min.Y; y < s.bounds.Max.Y; y++ {
		p.row(rowOf(picture, s.bounds, y), rowOf(group, s.bounds, y))
	}
	return nil
}

func (c *compositor) drawImage(picture *image.NRGBA, s *step, p paint) error {
	pixelBytes := int(c.file.Mode)
	pixels, err := c.inflater.Inflate(s.cel.Grid, pixelBytes)
	if err != nil {
		return err
	}
	for y := s.bounds.Min.Y; y < s.bounds.Max.Y; y++ {
		first := (y-s.cel.At.Y)*s.cel.Size.X + s.bounds.Min.X - s.cel.At.X
		row := pixels[first*pixelBytes:][:s.bounds.Dx()*pixelBytes]
		p.row(rowOf(picture, s.bounds, y), c.toRGBA(row))
	}
	return nil
}

// rowOf returns the bytes of one row of a picture, as far as they are within bounds.
func rowOf(picture *image.NRGBA, bounds image.Rectangle, y int) []byte {
	return picture.Pix[picture.PixOffset(bounds.Min.X, y):][:4*bounds.Dx()]
}

// toRGBA turns pixels of the file's colour mode into pixels of 4 bytes. They are
// valid until the next call.
func (c *compositor) toRGBA(pixels []byte) []byte {
	if c.file.Mode == asefile.RGBA {
		return pixels
	}
	colors := c.colors[:0]
	for i := 0; i < len(pixels); i += int(c.file.Mode) {
		var pixel color.NRGBA
		switch level := pixels[i]; {
		case c.file.Mode == asefile.Grayscale:
			pixel = color.NRGBA{R: level, G: level, B: level, A: pixels[i+1]}
		case level != c.file.Transparent:
			pixel = c.palette[level]
		}
		colors = append(colors, pixel.R, pixel.G, pixel.B, pixel.A)
	}
	c.colors = colors
	return colors
}
