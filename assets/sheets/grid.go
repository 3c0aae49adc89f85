package sheets

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"time"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/anim"
	"github.com/stance/stance/internal/framename"
	"github.com/stance/stance/internal/imagefile"
)

// Grid describes an image whose frames are cells of one size. The cells are the
// sheet's frames, counted from 0, row by row from the top left. Partial cells at
// the right and bottom are left out.
type Grid struct {
	// Width and Height are a cell's size in pixels.
	Width, Height int
	// Margin is the pixels above and to the left of the first cell, and Spacing
	// those between two cells.
	Margin, Spacing int
	// FrameDuration is how long a frame shows, unless its clip says otherwise with
	// [Clip.FrameDuration]. The default is 100 ms.
	FrameDuration time.Duration
	// Clips may be empty. A sprite then loops all the cells.
	Clips []Clip
}

// Load reads the named image and cuts it.
func (g Grid) Load(fsys fs.FS, name string) (*component.Sheet, error) {
	sheet, err := g.load(fsys, name)
	if err != nil {
		return nil, fmt.Errorf("sheets: %s: %w", name, err)
	}
	return sheet, nil
}

// Cut cuts an image, which may be an *ebiten.Image. Only its bounds are read, so
// an [image.Rectangle] will do where nothing is drawn.
func (g Grid) Cut(img image.Image) (*component.Sheet, error) {
	if img == nil {
		return nil, errors.New("sheets: a grid needs an image")
	}
	sheet, err := g.cut(img)
	if err != nil {
		return nil, fmt.Errorf("sheets: %w", err)
	}
	return sheet, nil
}

// Must returns the sheet, or panics on an error. It is for embedded files:
//
//	var hero = sheets.Must(sheets.LoadFrames(art, "hero"))
func Must(sheet *component.Sheet, err error) *component.Sheet {
	if err != nil {
		panic(err)
	}
	return sheet
}

func (g Grid) load(fsys fs.FS, name string) (*component.Sheet, error) {
	size, err := imagefile.Size(fsys, name)
	if err != nil {
		return nil, err
	}
	// The grid is checked against the header before the pixels are decoded.
	sheet, err := g.cut(image.Rectangle{Max: size})
	if err != nil {
		return nil, err
	}
	img, err := imagefile.LoadOfSize(fsys, name, size)
	if err != nil {
		return nil, err
	}
	return sheet, sheet.SetImage(img)
}

func (g Grid) cut(img image.Image) (*component.Sheet, error) {
	columns, rows, err := g.count(img.Bounds().Size())
	if err != nil {
		return nil, err
	}
	sheet, err := component.NewSheet(img, g.frames(img.Bounds().Min, columns, rows))
	if err != nil {
		return nil, err
	}
	all := boxes{cells: map[box][]int{}}
	for _, c := range g.Clips {
		clip, err := c.within(columns, rows)
		if err != nil {
			return nil, err
		}
		if err := sheet.AddClip(clip); err != nil {
			return nil, err
		}
		if err := all.add(c, clip.Frames); err != nil {
			return nil, err
		}
	}
	return sheet, all.addTo(sheet, columns*rows)
}

// count returns how many whole cells an image of that size has each way.
func (g Grid) count(size image.Point) (columns, rows int, err error) {
	switch {
	case g.Width <= 0 || g.Height <= 0:
		return 0, 0, fmt.Errorf("a grid needs a Width and a Height above 0, not %d×%d", g.Width, g.Height)
	case g.Margin < 0 || g.Spacing < 0 || g.Spacing > max(size.X, size.Y):
		return 0, 0, fmt.Errorf("a margin of %d and a spacing of %d do not suit a %d×%d image", g.Margin, g.Spacing, size.X, size.Y)
	case g.Width > size.X-g.Margin || g.Height > size.Y-g.Margin:
		return 0, 0, fmt.Errorf("no %d×%d cell fits in a %d×%d image with a margin of %d", g.Width, g.Height, size.X, size.Y, g.Margin)
	}
	// The last cell needs no spacing after it.
	columns = (size.X - g.Margin + g.Spacing) / (g.Width + g.Spacing)
	rows = (size.Y - g.Margin + g.Spacing) / (g.Height + g.Spacing)
	if columns > anim.MaxFrames/rows {
		return 0, 0, fmt.Errorf("%d×%d cells are over the limit of %d frames", columns, rows, anim.MaxFrames)
	}
	return columns, rows, nil
}

// frames returns the cells of an image whose top left corner is at origin.
func (g Grid) frames(origin image.Point, columns, rows int) []component.Frame {
	first := image.Rect(0, 0, g.Width, g.Height).Add(origin).Add(image.Pt(g.Margin, g.Margin))
	frames := make([]component.Frame, columns*rows)
	for i := range frames {
		step := image.Pt(i%columns*(g.Width+g.Spacing), i/columns*(g.Height+g.Spacing))
		frames[i] = component.Frame{Rect: first.Add(step), Duration: cmp.Or(g.FrameDuration, framename.DefaultDuration)}
	}
	return frames
}
