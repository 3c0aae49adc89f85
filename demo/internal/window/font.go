package window

import (
	"image"
	"image/color"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// Each block has a row of characters, and under each its picture.
const glyphs = `
A    B    C    D    E    F    G    H    I    J    K    L    M     N    O    P    Q    R
.##. ###. .### ###. #### #### .### #..# ###  ...# #..# #..  #...# #..# .##. ###. .##. ###.
#..# #..# #... #..# #... #... #... #..# .#.  ...# #.#. #..  ##.## ##.# #..# #..# #..# #..#
#### ###. #... #..# ###. ###. #.## #### .#.  ...# ##.. #..  #.#.# #.## #..# ###. #..# ###.
#..# #..# #... #..# #... #... #..# #..# .#.  #..# #.#. #..  #...# #..# #..# #... #.#. #.#.
#..# ###. .### ###. #### #... .### #..# ###  .##. #..# ###  #...# #..# .##. #... .#.# #..#

S    T     U    V     W     X     Y     Z    0   1   2   3   4   5   6   7   8   9
.### ##### #..# #...# #...# #...# #...# #### ### .#. ### ### #.# ### ### ### ### ###
#... ..#.. #..# #...# #...# .#.#. .#.#. ...# #.# ##. ..# ..# #.# #.. #.. ..# #.# #.#
.##. ..#.. #..# .#.#. #.#.# ..#.. ..#.. .##. #.# .#. ### .## ### ### ### ..# ### ###
...# ..#.. #..# .#.#. ##.## .#.#. ..#.. #... #.# .#. #.. ..# ..# ..# #.# .#. #.# ..#
###. ..#.. .##. ..#.. #...# #...# ..#.. #### ### ### ### ### ..# ### ### .#. ### ###

. ,  : ;  ! ?   ' "   -   _   /   (  )  <   >   =   &    +
. .. . .. # ##. # #.# ... ... ..# .# #. ..# #.. ... .#.. ...
. .. # .# # ..# # #.# ... ... ..# #. .# .#. .#. ### #.#. .#.
. .. . .. # .#. . ... ### ... .#. #. .# #.. ..# ... .#.# ###
. .# # .# . ... . ... ... ... #.. #. .# .#. .#. ### #.#. .#.
# #. . #. # .#. . ... ... ### #.. .# #. ..# #.. ... .#.# ...`

const spaceWidth = 3

// font has capitals that are five pixels high.
type font map[rune]*ebiten.Image

func newFont() font {
	f := font{}
	for block := range strings.SplitSeq(strings.TrimSpace(glyphs), "\n\n") {
		rows := strings.Split(block, "\n")
		for i, char := range strings.Fields(rows[0]) {
			img := image.NewAlpha(image.Rect(0, 0, len(strings.Fields(rows[1])[i]), len(rows)-1))
			for y, row := range rows[1:] {
				for x, dot := range strings.Fields(row)[i] {
					if dot == '#' {
						img.Set(x, y, color.Opaque)
					}
				}
			}
			f[rune(char[0])] = ebiten.NewImageFromImage(img)
		}
	}
	return f
}

// align is how many halves of a text's width lie left of its x.
type align int

const (
	centre align = iota + 1
	right
)

type style struct {
	color color.Color
	scale int // 0 is 1
	align align
}

// draw writes one line with an outline. What is in [brackets] is a key, and stands out.
func (f font) draw(screen *ebiten.Image, text string, x, y int, s style) {
	text, scale := strings.ToUpper(text), max(s.scale, 1)
	x -= f.width(text) * scale * int(s.align) / 2
	for _, d := range [...]image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {1, 1}, {1, 1 + scale/2}} {
		f.stamp(screen, text, x+d.X, y+d.Y, scale, ink, ink)
	}
	f.stamp(screen, text, x, y, scale, s.color, gold)
}

func (f font) centred(screen *ebiten.Image, y int, c color.Color, text string) {
	f.draw(screen, text, middle, y, style{color: c, align: centre})
}

func (f font) stamp(screen *ebiten.Image, text string, x, y, scale int, plain, key color.Color) {
	c := plain
	for _, char := range text {
		switch glyph := f[char]; {
		case char == '[':
			c = key
		case char == ']':
			c = plain
		case glyph != nil:
			var op ebiten.DrawImageOptions
			op.GeoM.Scale(float64(scale), float64(scale))
			op.GeoM.Translate(float64(x), float64(y))
			op.ColorScale.ScaleWithColor(c)
			screen.DrawImage(glyph, &op)
		}
		x += f.advance(char) * scale
	}
}

func (f font) advance(char rune) int {
	switch glyph := f[char]; {
	case char == '[' || char == ']':
		return 0
	case glyph != nil:
		return glyph.Bounds().Dx() + 1
	}
	return spaceWidth
}

func (f font) width(text string) (width int) {
	for _, char := range text {
		width += f.advance(char)
	}
	return width - 1
}
