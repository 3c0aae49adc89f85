package ui

import (
	"math"

	"github.com/ebitenui/ebitenui/image"
	"github.com/ebitenui/ebitenui/widget"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"github.com/stance/stance/ecs/lens/internal/paint"
)

const radius = 5

// theme is the dark ebitenui theme, made for one scale.
type theme struct {
	widget.Theme
	plain, on, flat *widget.ButtonImage
}

func newTheme(fonts *paint.Fonts, scale float64) *theme {
	slice := func(fill, border paint.Color) *image.NineSlice { return rounded(fill, border, scale) }
	button := func(idle, border, hover, pressed paint.Color) *widget.ButtonImage {
		return &widget.ButtonImage{
			Idle: slice(idle, border), Hover: slice(hover, hover.Mix(paint.Text, 0.12)),
			Pressed: slice(pressed, pressed), Disabled: slice(idle.Fade(0.4), border.Fade(0.4)),
		}
	}
	lit := paint.Panel.Mix(paint.Accent, 0.28)
	t := &theme{
		plain: button(paint.Raised, paint.Hovered, paint.Hovered, paint.Backdrop),
		on:    button(lit, lit.Mix(paint.Accent, 0.5), lit.Mix(paint.Accent, 0.2), paint.Backdrop),
		flat:  button(0, 0, paint.Hovered, paint.Backdrop),
	}
	face := fonts.Face(paint.Regular, math.Floor(13*scale))
	t.Theme = widget.Theme{
		DefaultFace: &face, DefaultTextColor: paint.Text,
		ButtonTheme: &widget.ButtonParams{Image: t.plain},
	}
	return t
}

// rounded returns a rounded rectangle with a border, which stretches to any size.
func rounded(fill, border paint.Color, scale float64) *image.NineSlice {
	r := int(math.Round(radius * scale))
	img := ebiten.NewImage(2*r+1, 2*r+1)
	center := float32(r) + 0.5
	vector.FillCircle(img, center, center, center, border, true)
	vector.FillCircle(img, center, center, center-float32(max(1, math.Floor(scale))), fill, true)
	return image.NewNineSliceSimple(img, r, 1)
}
