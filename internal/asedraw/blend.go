package asedraw

import (
	"image/color"

	"github.com/stance/stance/internal/asefile"
)

// Aseprite blends 8-bit colours with straight alpha. Every rounding here is the
// one that it makes, since any other differs by a level in some pixels. That is
// why package image/draw, which premultiplies, is of no use.

// times multiplies two fractions of 255. The first may be negative.
func times(a, b int) int {
	t := a*b + 128
	return (t + t>>8) >> 8
}

// paint is how a picture is put on what lies under it.
type paint struct {
	mode    asefile.Blend
	opacity int
}

// row blends a row of pixels, of 4 bytes each, onto one of the same length.
func (p paint) row(backdrop, source []byte) {
	for i := 0; i+4 <= len(source); i += 4 {
		under, top := backdrop[i:i+4:i+4], source[i:i+4:i+4]
		if top[3] == 0 {
			continue
		}
		c := p.pixel(color.NRGBA{under[0], under[1], under[2], under[3]}, color.NRGBA{top[0], top[1], top[2], top[3]})
		under[0], under[1], under[2], under[3] = c.R, c.G, c.B, c.A
	}
}

func (p paint) pixel(backdrop, source color.NRGBA) color.NRGBA {
	source.A = uint8(times(int(source.A), p.opacity))
	switch {
	case source.A == 0:
		return backdrop
	case backdrop.A == 0, p.mode == asefile.Normal && source.A == 255:
		return source
	case p.mode == asefile.Normal:
		return over(backdrop, source)
	}
	// A mode has its full effect only where the backdrop is opaque.
	plain, mixed := over(backdrop, source), over(backdrop, mix(p.mode, backdrop, source))
	partly := toward(plain, mixed, int(backdrop.A))
	return toward(partly, mixed, times(int(backdrop.A), int(source.A)))
}

// over is the normal mode, for a backdrop that is not clear.
func over(backdrop, source color.NRGBA) color.NRGBA {
	share := int(source.A)
	alpha := share + int(backdrop.A) - times(share, int(backdrop.A))
	level := func(b, s uint8) uint8 { return uint8(int(b) + (int(s)-int(b))*share/alpha) }
	return color.NRGBA{R: level(backdrop.R, source.R), G: level(backdrop.G, source.G), B: level(backdrop.B, source.B), A: uint8(alpha)}
}

// toward moves between two colours of the same alpha, by a fraction of 255.
func toward(from, to color.NRGBA, by int) color.NRGBA {
	level := func(a, b uint8) uint8 { return uint8(int(a) + times(int(b)-int(a), by)) }
	return color.NRGBA{R: level(from.R, to.R), G: level(from.G, to.G), B: level(from.B, to.B), A: from.A}
}

// grayMode is the mode that Aseprite really uses in a grayscale sprite.
func grayMode(mode asefile.Blend) asefile.Blend {
	switch mode {
	case asefile.Hue, asefile.Saturation, asefile.Color, asefile.Luminosity:
		return asefile.Normal
	case asefile.Addition:
		return asefile.Exclusion
	}
	return mode
}
