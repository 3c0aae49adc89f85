package atlas

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"path"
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

// find returns the first of the page's possible images that is of its size.
func (p page) find(fsys fs.FS, alone bool) (pageImage, error) {
	names := p.possibleImages(alone)
	if len(names) == 0 {
		return pageImage{}, errors.New("a page names no image")
	}
	var wrongSize error
	for _, name := range names {
		size, err := imagefile.Size(fsys, name)
		switch {
		case errors.Is(err, fs.ErrNotExist), errors.Is(err, fs.ErrInvalid):
			// Windows calls a path with a drive's letter inside it invalid.
			continue
		case err != nil:
			return pageImage{}, fmt.Errorf("image %s: %w", name, err)
		case p.size == image.Point{} || p.size == size:
			return pageImage{name, size, p.premultiplied}, nil
		case wrongSize == nil:
			wrongSize = fmt.Errorf("image %s: it is %d×%d, but the atlas is for one of %d×%d: export the two together",
				name, size.X, size.Y, p.size.X, p.size.Y)
		}
	}
	if wrongSize != nil {
		return pageImage{}, wrongSize
	}
	return pageImage{}, fmt.Errorf("image %s: %w", strings.Join(names, " or "), fs.ErrNotExist)
}

// possibleImages allows for files that were moved or renamed after the export,
// and for paths on the artist's disk.
func (p page) possibleImages(alone bool) []string {
	var names []string
	add := func(name string) {
		if fs.ValidPath(name) && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	if p.image != "" {
		// Atlases for the web may carry a query, to get past a browser's cache.
		written, _, _ := strings.Cut(withSlashes(p.image), "?")
		add(path.Join(path.Dir(p.file), written))
		add(path.Join(path.Dir(p.file), path.Base(written)))
	}
	if alone {
		add(strings.TrimSuffix(p.file, path.Ext(p.file)) + ".png")
	}
	return names
}

func withSlashes(name string) string { return strings.ReplaceAll(name, `\`, "/") }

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
