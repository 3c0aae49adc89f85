package paint

import (
	"bytes"
	"math"
	"strings"

	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/stance/stance/internal/geom"
)

// Font is one of the Go fonts. They have Latin, Greek and Cyrillic letters, and a few signs such as → • × … ►.
type Font uint8

// The fonts.
const (
	Regular Font = iota
	Bold
	Mono
)

// Align is where text sits in its rectangle, from left to right.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Center
	Right
)

// Style is how text looks. The zero Style is regular, 13 units, in the colour Text, on the left.
type Style struct {
	Font  Font
	Size  float64
	Color Color
	Align Align
}

func (s Style) size() float64 {
	if s.Size == 0 {
		return 13
	}
	return s.Size
}

// Fonts measures text, with no window.
type Fonts struct {
	sources [3]*text.GoTextFaceSource
	widths  [3]map[rune]float64 // at size 1
}

// NewFonts reads the Go fonts.
func NewFonts() *Fonts {
	f := &Fonts{}
	for i, ttf := range [][]byte{goregular.TTF, gobold.TTF, gomono.TTF} {
		source, err := text.NewGoTextFaceSource(bytes.NewReader(ttf))
		if err != nil {
			panic("lens: reading a built-in font: " + err.Error())
		}
		f.sources[i], f.widths[i] = source, map[rune]float64{}
	}
	return f
}

// Face returns a font at a size in pixels.
func (f *Fonts) Face(font Font, size float64) text.Face {
	return &text.GoTextFace{Source: f.sources[font], Size: size}
}

func (f *Fonts) advance(r rune, style Style) float64 {
	width, ok := f.widths[style.Font][r]
	if !ok {
		width = text.AdvanceAt(string(r), len(string(r)), f.Face(style.Font, 256)) / 256
		f.widths[style.Font][r] = width
	}
	return width * style.size()
}

// Width returns the width of s on one line.
func (f *Fonts) Width(s string, style Style) float64 {
	total := 0.0
	for _, r := range s {
		total += f.advance(r, style)
	}
	return total
}

// prefix returns how many bytes of s fit in width.
func (f *Fonts) prefix(s string, width float64, style Style) int {
	for i, r := range s {
		width -= f.advance(r, style)
		if width < -0.01 {
			return i
		}
	}
	return len(s)
}

// Fit returns s, cut short with an ellipsis if it is wider than width.
func (f *Fonts) Fit(s string, width float64, style Style) string {
	if f.prefix(s, width, style) == len(s) {
		return s
	}
	return s[:f.prefix(s, width-f.advance('…', style), style)] + "…"
}

// Wrap breaks s into lines no wider than width, at spaces where it can.
func (f *Fonts) Wrap(s string, width float64, style Style) []string {
	var lines []string
	width = max(width, 2*style.size())
	for rest := range strings.SplitSeq(s, "\n") {
		for n := f.prefix(rest, width, style); n < len(rest); n = f.prefix(rest, width, style) {
			if space := strings.LastIndexByte(rest[:n+1], ' '); space > 0 {
				n = space
			}
			lines, rest = append(lines, rest[:n]), strings.TrimLeft(rest[n:], " ")
		}
		lines = append(lines, rest)
	}
	return lines
}

// Text draws s on one line, centred from top to bottom in r and cut short if it is too wide.
func (p *Painter) Text(r geom.Rect, s string, style Style) {
	if s == "" || r.W <= 0 {
		return
	}
	s = strings.Map(func(r rune) rune { return max(r, ' ') }, p.Fit(s, r.W, style))
	// The shaper spaces letters for whole sizes only. They also keep zooming from filling the glyph cache.
	pixels := max(1, math.Floor(style.size()*p.Scale+0.01))
	style.Size = pixels / p.Scale
	face := p.Face(style.Font, pixels)
	x := (r.X + (r.W-p.Width(s, style))*float64(style.Align)/2) * p.Scale
	baseline := math.Round(r.Center().Y*p.Scale + pixels*0.35)
	if style.Color == 0 {
		style.Color = Text
	}
	op := &text.DrawOptions{}
	op.GeoM.Translate(math.Round(x), baseline-face.Metrics().HAscent)
	op.ColorScale.ScaleWithColor(style.Color)
	text.Draw(p.Flush(), s, face, op)
}
