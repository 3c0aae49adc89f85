package render

import (
	"image"
	"image/draw"
	"log/slog"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stance/stance/internal/anim"
)

// texture is a sheet on the GPU. The sheet holds it, so both are freed together.
type texture struct {
	sheet        *anim.Sheet
	plain, white cuts
}

// cuts is an image and its frames, layer after layer.
type cuts struct {
	whole *ebiten.Image
	parts []*ebiten.Image
}

func textureOf(sheet *anim.Sheet) *texture {
	if t, ok := sheet.Texture.(*texture); ok {
		return t
	}
	t := &texture{sheet: sheet}
	sheet.Texture = t
	switch img := sheet.Image.(type) {
	case nil:
		slog.Warn("stance: a sheet has no image, so its sprites are not drawn: use aseprite.Load or Sheet.SetImage", "clips", sheet.ClipNames())
	case *ebiten.Image:
		t.plain = cut(sheet, img)
	default:
		if !img.Bounds().Empty() {
			t.plain = cut(sheet, upload(img))
		}
	}
	return t
}

// silhouette is the sheet in white, made at its first flash. It is uploaded, not
// drawn, so that it shares an atlas with the sheet and a flash breaks no batch.
func (t *texture) silhouette() *cuts {
	if t.white.whole == nil {
		bounds := t.sheet.Image.Bounds()
		white := image.NewRGBA(bounds)
		draw.DrawMask(white, bounds, image.White, image.Point{}, t.sheet.Image, bounds.Min, draw.Src)
		t.white = cut(t.sheet, upload(white))
	}
	return &t.white
}

func upload(img image.Image) *ebiten.Image {
	return ebiten.NewImageFromImageWithOptions(img, &ebiten.NewImageFromImageOptions{PreserveBounds: true})
}

func cut(sheet *anim.Sheet, whole *ebiten.Image) cuts {
	c := cuts{whole: whole}
	for _, layer := range append([][]anim.Frame{sheet.Frames}, sheet.Overlays...) {
		for _, f := range layer {
			c.parts = append(c.parts, whole.SubImage(f.Rect).(*ebiten.Image))
		}
	}
	return c
}
