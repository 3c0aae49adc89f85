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
	if !t.drawable {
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
		r.drawLayers(screen, t.sheet, t.cutsFor(r.Filter, false), f, canvas, tint)
	}
	if s.Flash > 0 {
		var white ebiten.ColorScale
		white.ScaleAlpha(tint.A() * min(s.Flash, 1))
		r.drawLayers(screen, t.sheet, t.cutsFor(r.Filter, true), f, canvas, white)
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
		stored := placeStored(canvas, part)
		for _, t := range from.tiles(layer*len(sheet.Frames)+f.Index, part.Rect) {
			corner := stored.Apply(float64(t.at.X), float64(t.at.Y))
			o.GeoM.SetElement(0, 0, stored.A)
			o.GeoM.SetElement(0, 1, stored.B)
			o.GeoM.SetElement(0, 2, corner.X)
			o.GeoM.SetElement(1, 0, stored.C)
			o.GeoM.SetElement(1, 1, stored.D)
			o.GeoM.SetElement(1, 2, corner.Y)
			o.GeoM.Concat(r.Camera)
			screen.DrawImage(t.image, o)
		}
	}
}

// placeStored maps a frame's pixels to the world, given the map of its canvas. It
// turns them back if they are stored turned.
func placeStored(canvas anim.Affine, f *anim.Frame) anim.Affine {
	m, size := canvas, f.Size()
	// This is where on the canvas the top left corner of the stored pixels belongs.
	origin := f.Offset
	switch f.Turns & 3 { // The mask makes -1 the same as 3.
	case 1:
		m.A, m.B, m.C, m.D = -canvas.B, canvas.A, -canvas.D, canvas.C
		origin.Y += size.Y
	case 2:
		m.A, m.B, m.C, m.D = -canvas.A, -canvas.B, -canvas.C, -canvas.D
		origin = origin.Add(size)
	case 3:
		m.A, m.B, m.C, m.D = canvas.B, -canvas.A, canvas.D, -canvas.C
		origin.X += size.X
	}
	corner := canvas.Apply(float64(origin.X), float64(origin.Y))
	m.X, m.Y = corner.X, corner.Y
	return m
}
