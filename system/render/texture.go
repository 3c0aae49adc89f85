package render

import (
	"image"
	"log/slog"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stance/stance/internal/anim"
)

// texture is a sheet on the GPU. The sheet holds it, so both are freed together.
//
// A sheet goes there whole where it can, since that is one upload, and an
// *ebiten.Image needs none. Its frames go apart, each as an image of its own, if
// it is larger than the GPU allows, or if the filter reads around a pixel. A gap
// between frames would not do for that, because a shrunken sprite is drawn from
// mipmaps, which blur far across any gap. Ebitengine puts the separate images on
// its own atlas, so they still batch.
type texture struct {
	sheet    *anim.Sheet
	drawable bool
	tooLarge bool
	// Each of these is made when it is first drawn from.
	whole, apart struct{ plain, white *cuts }
}

func textureOf(sheet *anim.Sheet) *texture {
	if t, ok := sheet.Texture.(*texture); ok {
		return t
	}
	t := &texture{sheet: sheet}
	sheet.Texture = t
	if sheet.Image == nil {
		slog.Warn("stance: a sheet has no image, so its sprites are not drawn: use a reader's Load, or Sheet.SetImage", "clips", sheet.ClipNames())
		return t
	}
	bounds := sheet.Image.Bounds()
	t.drawable = !bounds.Empty()
	t.tooLarge = !fitsGPU(bounds)
	return t
}

// cutsFor returns the frames for drawing with a filter: as they are, or as the
// white silhouettes of a flash.
func (t *texture) cutsFor(filter ebiten.Filter, white bool) *cuts {
	kind, cut := &t.whole, cutWhole
	if t.tooLarge || filter != ebiten.FilterNearest {
		kind, cut = &t.apart, cutApart
	}
	slot := &kind.plain
	if white {
		slot = &kind.white
	}
	if *slot == nil {
		*slot = cut(t.sheet, source{t.sheet.Image, white})
	}
	return *slot
}

// largestSide is the most pixels that an image may have each way. Until the game
// starts the GPU's limit is unknown, and a size that all of them allow stands in.
func largestSide() int {
	if side := ebiten.MaxImageSize(); side > 0 {
		return side
	}
	return 4096
}

func fitsGPU(r image.Rectangle) bool { return max(r.Dx(), r.Dy()) <= largestSide() }
