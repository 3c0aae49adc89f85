package diagram

import (
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/stance/stance/internal/layout"
)

// ruler measures text in the Go fonts, as the editor does. Helvetica and Arial, which a viewer
// is more likely to have, are nearly as wide.
type ruler struct {
	regular, bold *sfnt.Font
	scratch       sfnt.Buffer
}

func newRuler() *ruler { return &ruler{regular: builtIn(goregular.TTF), bold: builtIn(gobold.TTF)} }

func builtIn(ttf []byte) *sfnt.Font {
	f, err := sfnt.Parse(ttf)
	if err != nil {
		panic("stance: reading a built-in font: " + err.Error())
	}
	return f
}

// width is a [layout.Measure].
func (r *ruler) width(text string, title bool) float64 {
	f, size := r.regular, float64(layout.LabelSize)
	if title {
		f, size = r.bold, layout.TitleSize
	}
	total := 0.0
	for _, c := range text {
		total += r.advance(f, c) * size
	}
	return total
}

// advance returns the width of a character at size 1.
func (r *ruler) advance(f *sfnt.Font, c rune) float64 {
	const (
		em = 256
		// The viewer takes what these fonts lack from another, and Chinese characters and emoji are about square.
		unknown = 1.1
	)
	glyph, err := f.GlyphIndex(&r.scratch, c)
	if err != nil || glyph == 0 {
		return unknown
	}
	width, err := f.GlyphAdvance(&r.scratch, glyph, fixed.I(em), font.HintingNone)
	if err != nil {
		return unknown
	}
	return float64(width) / float64(fixed.I(em))
}
