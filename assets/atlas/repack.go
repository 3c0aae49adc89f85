package atlas

import (
	"image"
	"io/fs"

	"github.com/stance/stance/internal/pack"
)

// picture is some pixels on a page. Packers let equal frames share one.
type picture struct {
	page  int
	rect  image.Rectangle
	turns int
}

func (r region) picture() picture { return picture{r.page, r.Rect, r.Turns} }

// repack copies every picture upright into one new image, and points the regions
// there. It holds one page in memory at a time.
func (a *atlas) repack(fsys fs.FS, images []pageImage) (image.Image, error) {
	var sizes []image.Point
	indices := map[picture]int{}
	byPage := make([][]picture, len(images))
	for _, r := range a.regions {
		p := r.picture()
		if _, seen := indices[p]; !seen {
			indices[p] = len(sizes)
			sizes = append(sizes, turned(p.rect.Size(), p.turns))
			byPage[p.page] = append(byPage[p.page], p)
		}
	}
	packed, places, err := pack.Blank(sizes)
	if err != nil {
		return nil, err
	}
	for i, pictures := range byPage {
		img, err := images[i].load(fsys)
		if err != nil {
			return nil, err
		}
		for _, p := range pictures {
			p.copyUpright(packed, places[indices[p]], img)
		}
	}
	for i := range a.regions {
		r := &a.regions[i]
		r.Rect, r.Turns, r.page = places[indices[r.picture()]], 0, 0
	}
	return packed, nil
}

// copyUpright fills a place in dst with the picture, which lies in src.
func (p picture) copyUpright(dst *image.NRGBA, place image.Rectangle, src image.Image) {
	if p.turns == 0 || place.Empty() {
		pack.Copy(dst, place, src, p.rect.Min)
		return
	}
	asStored := image.NewNRGBA(image.Rectangle{Max: p.rect.Size()})
	pack.Copy(asStored, asStored.Rect, src, p.rect.Min)
	w, h := place.Dx(), place.Dy()
	for y := range h {
		for x := range w {
			var from image.Point
			switch p.turns {
			case clockwise:
				from = image.Pt(h-1-y, x)
			case counterClockwise:
				from = image.Pt(y, w-1-x)
			case upsideDown:
				from = image.Pt(w-1-x, h-1-y)
			}
			dst.SetNRGBA(place.Min.X+x, place.Min.Y+y, asStored.NRGBAAt(from.X, from.Y))
		}
	}
}
