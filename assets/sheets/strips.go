package sheets

import (
	"fmt"
	"image"
	"io/fs"
	"regexp"
	"strconv"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/anim"
	"github.com/stance/stance/internal/framename"
)

// LoadStrips packs images of one clip each into a sheet. An image has its frames
// side by side, each width pixels wide, and its name is the clip's: run.png is
// "run", and left/run.png is "left/run". The pattern is a folder or a glob, as for
// [LoadFrames].
//
// With a width of 0, frames are square, unless the file's name ends in their size
// or their number, as "Run (32x48).png" and "run_strip8.png" do. That ending is
// never part of the clip's name.
//
// Clips loop, and a frame shows for 100 ms; see [component.Sheet.SetFrameDuration].
func LoadStrips(fsys fs.FS, pattern string, width int) (*component.Sheet, error) {
	sheet, err := loadStrips(fsys, pattern, width)
	if err != nil {
		return nil, fmt.Errorf("sheets: %s: %w", pattern, err)
	}
	return sheet, nil
}

// strip is how one image is cut.
type strip struct {
	clip          string
	grid          Grid
	columns, rows int
}

func loadStrips(fsys fs.FS, pattern string, width int) (*component.Sheet, error) {
	f, err := openFolder(fsys, pattern)
	if err != nil {
		return nil, err
	}
	strips := make([]strip, len(f.names))
	total := 0
	for i, name := range f.names {
		strips[i], err = newStrip(f.belowRoot(name), f.sizes[i], width)
		if err != nil {
			return nil, fmt.Errorf("image %s: %w", name, err)
		}
		total += strips[i].columns * strips[i].rows
		if total > anim.MaxFrames {
			return nil, errTooManyFrames
		}
	}
	packed, places, err := f.pack()
	if err != nil {
		return nil, err
	}
	var frames []component.Frame
	var clips []component.Clip
	for i, s := range strips {
		clips = append(clips, component.Clip{Name: s.clip, Frames: series(len(frames), 1, s.columns*s.rows)})
		frames = append(frames, s.grid.frames(places[i].Min, s.columns, s.rows)...)
	}
	return newSheet(packed, frames, clips)
}

// Asset packs put a frame's size in the name, and GameMaker the number of frames.
var (
	endsInSize  = regexp.MustCompile(`^(.+?)[ _-]*\((\d{1,6})x(\d{1,6})\)$`)
	endsInCount = regexp.MustCompile(`(?i)^(.+)_strip_?([1-9]\d{0,5})$`)
)

func newStrip(file string, size image.Point, width int) (strip, error) {
	s := strip{clip: framename.TrimExtension(file), grid: Grid{Width: size.Y, Height: size.Y}}
	// The patterns admit only short numbers, so Atoi cannot fail.
	if parts := endsInSize.FindStringSubmatch(s.clip); parts != nil {
		s.clip = parts[1]
		s.grid.Width, _ = strconv.Atoi(parts[2])
		s.grid.Height, _ = strconv.Atoi(parts[3])
	} else if parts := endsInCount.FindStringSubmatch(s.clip); parts != nil {
		count, _ := strconv.Atoi(parts[2])
		s.clip, s.grid.Width = parts[1], size.X/count
	}
	if width != 0 {
		s.grid = Grid{Width: width, Height: size.Y}
	}
	if s.grid.Width <= 0 || s.grid.Height <= 0 || size.X%s.grid.Width != 0 || size.Y%s.grid.Height != 0 {
		return strip{}, fmt.Errorf("its %d×%d pixels are not a whole number of %d×%d frames: give the frames' width",
			size.X, size.Y, s.grid.Width, s.grid.Height)
	}
	var err error
	s.columns, s.rows, err = s.grid.count(size)
	return s, err
}
