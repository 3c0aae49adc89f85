package render

import (
	"unsafe"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/anim"
)

// inner gives a sprite as package anim knows it.
func inner(s *component.SpriteData) *anim.Sprite { return (*anim.Sprite)(unsafe.Pointer(s)) }

func player(s *component.SpriteData) *anim.Player { return &inner(s).Player }

func visible(s *component.SpriteData) bool { return !s.Hidden && player(s).Loaded() }

func (r *Renderer) draw(screen *ebiten.Image, s *component.SpriteData, world anim.Affine) {
	p := player(s)
	p.Refresh()
	t := textureOf(p.Sheet())
	if t.plain.whole == nil {
		return
	}
	opacity := float32(1)
	if old, share := p.Fading(); old != nil {
		// One of the two is always opaque, so that the background never shows
		// through where they overlap.
		r.drawFrame(screen, s, t, old, world, min(1, 2*share))
		opacity = min(1, 2*(1-share))
	}
	r.drawFrame(screen, s, t, p.Frame(), world, opacity)
}

func (r *Renderer) drawFrame(screen *ebiten.Image, s *component.SpriteData, t *texture, f *anim.Frame, world anim.Affine, opacity float32) {
	canvas := world.Place(f, s.Offset, s.FlipX, s.FlipY)
	var tint ebiten.ColorScale
	if s.Tint != nil {
		tint.ScaleWithColor(s.Tint)
	}
	tint.ScaleAlpha(opacity)
	if s.Flash < 1 {
		r.drawLayers(screen, t.sheet, &t.plain, f, canvas, tint)
	}
	if s.Flash > 0 {
		var white ebiten.ColorScale
		white.ScaleAlpha(tint.A() * min(s.Flash, 1))
		r.drawLayers(screen, t.sheet, t.silhouette(), f, canvas, white)
	}
}

// drawLayers draws a frame and its overlays.
func (r *Renderer) drawLayers(screen *ebiten.Image, sheet *anim.Sheet, from *cuts, f *anim.Frame, canvas anim.Affine, scale ebiten.ColorScale) {
	o := &r.options
	o.ColorScale, o.Filter = scale, r.Filter
	for layer := 0; layer <= len(sheet.Overlays); layer++ {
		part := f
		if layer > 0 {
			part = &sheet.Overlays[layer-1][f.Index]
		}
		if part.Rect.Empty() {
			continue
		}
		corner := canvas.Apply(float64(part.Offset.X), float64(part.Offset.Y))
		o.GeoM.SetElement(0, 0, canvas.A)
		o.GeoM.SetElement(0, 1, canvas.B)
		o.GeoM.SetElement(0, 2, corner.X)
		o.GeoM.SetElement(1, 0, canvas.C)
		o.GeoM.SetElement(1, 1, canvas.D)
		o.GeoM.SetElement(1, 2, corner.Y)
		o.GeoM.Concat(r.Camera)
		screen.DrawImage(from.parts[layer*len(sheet.Frames)+f.Index], o)
	}
}
