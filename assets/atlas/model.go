package atlas

import (
	"errors"
	"fmt"
	"image"
	"math"
	"strconv"
	"strings"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/anim"
	"github.com/stance/stance/internal/framename"
)

const (
	maxText  = 16 << 20
	maxPages = 256
	// maxNumber keeps sums of positions and sizes within 32 bits.
	maxNumber = 1 << 24
)

var errTooManyPages = fmt.Errorf("the atlas is over the limit of %d pages", maxPages)

// The values of Frame.Turns for the ways in which packers store a frame.
const (
	clockwise        = 1
	upsideDown       = 2
	counterClockwise = -1
)

// atlas is what every format comes down to.
type atlas struct {
	pages      []page
	regions    []region
	animations []animation
	// related names the files that hold further pages, and that were not read.
	related []string
	// indexed says that the format numbers frames apart from their names, so
	// digits at the end of a name are part of it.
	indexed bool
}

type page struct {
	// file is the atlas file that names the page. Only Load knows it.
	file  string
	image string
	// size is zero where the file does not give it.
	size          image.Point
	premultiplied bool
}

// region is a frame as it is stored on a page.
type region struct {
	component.Frame
	name string
	// number is the digits of its index in an indexed atlas, or "" for none.
	number string
	page   int
}

type animation struct {
	name   string
	frames []string
}

func (a *atlas) addPage(p page) error {
	if len(a.pages) == maxPages {
		return errTooManyPages
	}
	a.pages = append(a.pages, p)
	return nil
}

// addRegion checks a region and fills in its defaults.
func (a *atlas) addRegion(r region) error {
	switch {
	case len(a.regions) == anim.MaxFrames:
		return fmt.Errorf("the atlas is over the limit of %d frames", anim.MaxFrames)
	case min(r.Rect.Min.X, r.Rect.Min.Y, r.Rect.Dx(), r.Rect.Dy(), r.Canvas.X, r.Canvas.Y) < 0:
		return errors.New("it has a negative position or size")
	}
	if r.Duration == 0 {
		r.Duration = framename.DefaultDuration
	}
	a.regions = append(a.regions, r)
	return nil
}

// merge adds the contents of a file.
func (a *atlas) merge(part *atlas, file string) error {
	firstPage := len(a.pages)
	for _, p := range part.pages {
		p.file = file
		if err := a.addPage(p); err != nil {
			return err
		}
	}
	for _, r := range part.regions {
		r.page += firstPage
		if err := a.addRegion(r); err != nil {
			return err
		}
	}
	a.animations = append(a.animations, part.animations...)
	a.indexed = part.indexed
	return nil
}

// stored is the rectangle that an upright picture covers on its page. Unlike
// image.Rect it keeps a negative size, for addRegion to refuse.
func stored(corner, upright image.Point, turns int) image.Rectangle {
	return image.Rectangle{Min: corner, Max: corner.Add(turned(upright, turns))}
}

// turned is a size after some quarter turns, either way.
func turned(size image.Point, turns int) image.Point {
	if turns%2 != 0 {
		return image.Pt(size.Y, size.X)
	}
	return size
}

// parseNumber reads a position or a size, which some tools give with a fraction.
func parseNumber(text string) (float64, error) {
	n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || math.IsNaN(n) || math.Abs(n) > maxNumber {
		return 0, fmt.Errorf("%.40q is not a number from -%d to %d", text, maxNumber, maxNumber)
	}
	return n, nil
}

// pixel rounds a point to whole pixels.
func pixel[F ~float64](x, y F) image.Point {
	return image.Pt(int(math.Round(float64(x))), int(math.Round(float64(y))))
}
