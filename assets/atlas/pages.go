package atlas

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"slices"
	"strings"

	"github.com/stance/stance/internal/imagefile"
	"github.com/stance/stance/internal/pack"
)

// pageImage is the file that was found for a page.
type pageImage struct {
	name          string
	size          image.Point
	premultiplied bool
}

// loadPixels returns one image with every frame upright in it, and points the
// regions at that image.
func (a *atlas) loadPixels(fsys fs.FS) (image.Image, error) {
	images, err := a.findImages(fsys)
	if err != nil {
		return nil, err
	}
	anyTurned := slices.ContainsFunc(a.regions, func(r region) bool { return r.Turns != 0 })
	if len(images) == 1 && !anyTurned {
		return images[0].load(fsys)
	}
	return a.repack(fsys, images)
}

// findImages checks all that the images' headers can tell, before any is decoded.
func (a *atlas) findImages(fsys fs.FS) ([]pageImage, error) {
	images := make([]pageImage, len(a.pages))
	pixels := 0
	for i, p := range a.pages {
		found, err := p.find(fsys, a.isAloneInFile(p))
		if err != nil {
			return nil, err
		}
		images[i] = found
		pixels += found.size.X * found.size.Y
		if pixels > pack.MaxPixels {
			return nil, errors.New("the pages together are over the limit of 16384×8192 pixels")
		}
	}
	for _, r := range a.regions {
		on := images[r.page]
		if !r.Rect.In(image.Rectangle{Max: on.size}) {
			return nil, fmt.Errorf("frame %q, at %v, is outside the %d×%d image %s", r.name, r.Rect, on.size.X, on.size.Y, on.name)
		}
	}
	return images, nil
}

func (a *atlas) isAloneInFile(p page) bool {
	count := 0
	for _, other := range a.pages {
		if other.file == p.file {
			count++
		}
	}
	return count == 1
}

func (p page) find(fsys fs.FS, alone bool) (pageImage, error) {
	// Atlases for the web may carry a query, to get past a browser's cache.
	written, _, _ := strings.Cut(p.image, "?")
	if written == "" && !alone {
		return pageImage{}, errors.New("one of the pages names no image")
	}
	wanted := imagefile.Wanted{DataFile: p.file, Kind: "atlas", Written: written, Size: p.size, OneOfSeveral: !alone}
	name, size, err := wanted.Find(fsys)
	return pageImage{name, size, p.premultiplied}, err
}

func (p pageImage) load(fsys fs.FS) (image.Image, error) {
	img, err := imagefile.LoadOfSize(fsys, p.name, p.size)
	if err != nil {
		return nil, fmt.Errorf("image %s: %w", p.name, err)
	}
	if p.premultiplied {
		return unpremultiply(img), nil
	}
	return img, nil
}

// unpremultiply mends an image whose colours the packer multiplied by their
// alpha. A PNG cannot say so, and they would be multiplied again when drawn.
func unpremultiply(img image.Image) *image.NRGBA {
	straight := image.NewNRGBA(img.Bounds())
	pack.Copy(straight, straight.Rect, img, straight.Rect.Min)
	for rgba := range slices.Chunk(straight.Pix, 4) {
		alpha := int(rgba[3])
		if alpha == 0 {
			continue
		}
		for i, level := range rgba[:3] {
			rgba[i] = uint8(min((int(level)*255+alpha/2)/alpha, 255))
		}
	}
	return straight
}
