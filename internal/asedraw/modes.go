package asedraw

import (
	"image/color"
	"math"

	"github.com/stance/stance/internal/asefile"
)

// The modes are those of W3C Compositing and Blending, with Addition, Subtract
// and Divide. A float64 conversion around a product keeps the compiler from
// fusing it with a sum, which on some processors would round another way.

// mix is the colour that a mode gives, with the source's alpha.
func mix(mode asefile.Blend, backdrop, source color.NRGBA) color.NRGBA {
	switch mode {
	case asefile.Hue, asefile.Saturation, asefile.Color, asefile.Luminosity:
		c := mixWhole(mode, fractions(backdrop), fractions(source))
		return color.NRGBA{R: uint8(int(255 * c[0])), G: uint8(int(255 * c[1])), B: uint8(int(255 * c[2])), A: source.A}
	}
	level := func(b, s uint8) uint8 { return uint8(mixLevel(mode, int(b), int(s))) }
	return color.NRGBA{R: level(backdrop.R, source.R), G: level(backdrop.G, source.G), B: level(backdrop.B, source.B), A: source.A}
}

// mixLevel is a mode that takes each channel by itself. b is the backdrop's level
// and s the source's.
func mixLevel(mode asefile.Blend, b, s int) int {
	switch mode {
	case asefile.Multiply:
		return times(b, s)
	case asefile.Screen:
		return screen(b, s)
	case asefile.Overlay:
		return hardLight(s, b)
	case asefile.Darken:
		return min(b, s)
	case asefile.Lighten:
		return max(b, s)
	case asefile.ColorDodge:
		return divide(b, 255-s)
	case asefile.ColorBurn:
		return 255 - divide(255-b, s)
	case asefile.HardLight:
		return hardLight(b, s)
	case asefile.SoftLight:
		return int(float64(255*softLight(float64(b)/255, float64(s)/255)) + 0.5)
	case asefile.Difference:
		return max(b-s, s-b)
	case asefile.Exclusion:
		return b + s - 2*times(b, s)
	case asefile.Addition:
		return min(b+s, 255)
	case asefile.Subtract:
		return max(b-s, 0)
	case asefile.Divide:
		return divide(b, s)
	}
	return s
}

func screen(b, s int) int { return b + s - times(b, s) }

func hardLight(b, s int) int {
	if s < 128 {
		return times(b, 2*s)
	}
	return screen(b, 2*s-255)
}

// divide divides two fractions of 255, with 0 for 0 over 0 and at most 255.
func divide(a, b int) int {
	if a == 0 {
		return 0
	}
	if a >= b {
		return 255
	}
	return (a*255 + b/2) / b
}

func softLight(b, s float64) float64 {
	if s <= 0.5 {
		return b - float64((1-2*s)*b*(1-b))
	}
	lightest := math.Sqrt(b)
	if b <= 0.25 {
		lightest = float64((float64((16*b-12)*b) + 4) * b)
	}
	return b + float64((2*s-1)*(lightest-b))
}

// rgb has levels from 0 to 1.
type rgb [3]float64

func fractions(c color.NRGBA) rgb {
	return rgb{float64(c.R) / 255, float64(c.G) / 255, float64(c.B) / 255}
}

// mixWhole is a mode that takes hue, saturation and luminosity each from one side.
func mixWhole(mode asefile.Blend, backdrop, source rgb) rgb {
	switch mode {
	case asefile.Hue:
		return source.withSaturation(backdrop.saturation()).withLuminosity(backdrop.luminosity())
	case asefile.Saturation:
		return backdrop.withSaturation(source.saturation()).withLuminosity(backdrop.luminosity())
	case asefile.Color:
		return source.withLuminosity(backdrop.luminosity())
	}
	return backdrop.withLuminosity(source.luminosity())
}

func (c rgb) lowest() float64     { return min(c[0], c[1], c[2]) }
func (c rgb) highest() float64    { return max(c[0], c[1], c[2]) }
func (c rgb) saturation() float64 { return c.highest() - c.lowest() }

func (c rgb) luminosity() float64 {
	return float64(0.3*c[0]) + float64(0.59*c[1]) + float64(0.11*c[2])
}

func (c rgb) withSaturation(want float64) rgb {
	low, has := c.lowest(), c.saturation()
	if has == 0 {
		return rgb{}
	}
	for i := range c {
		c[i] = (c[i] - low) * want / has
	}
	return c
}

func (c rgb) withLuminosity(want float64) rgb {
	shift := want - c.luminosity()
	for i := range c {
		c[i] += shift
	}
	// Levels that left the range are drawn back toward the gray of that luminosity.
	gray, low, high := c.luminosity(), c.lowest(), c.highest()
	for i := range c {
		if low < 0 {
			c[i] = gray + (c[i]-gray)*gray/(gray-low)
		}
		if high > 1 {
			c[i] = gray + (c[i]-gray)*(1-gray)/(high-gray)
		}
	}
	return c
}
