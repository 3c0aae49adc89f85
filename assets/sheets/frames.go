package sheets

import (
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/framename"
)

// LoadFrames packs images of one frame each into a sheet. The pattern is a folder,
// which is read with all the folders below it, or a glob such as "art/hero_*.png".
// Hidden files, and those whose extension is not an image's, are passed over.
//
// Files whose names differ only in the number at the end are a clip, in the order
// of those numbers: run_1.png to run_10.png are "run". A file with no number is a
// clip of one frame. A subfolder that holds one clip gives it its own name, so
// run/frame_1.png is in "run". One that holds several goes in front of theirs, so
// left/run_1.png is in "left/run".
//
// Clips loop, and a frame shows for 100 ms; see [component.Sheet.SetFrameDuration].
func LoadFrames(fsys fs.FS, pattern string) (*component.Sheet, error) {
	sheet, err := loadFrames(fsys, pattern)
	if err != nil {
		return nil, fmt.Errorf("sheets: %s: %w", pattern, err)
	}
	return sheet, nil
}

func loadFrames(fsys fs.FS, pattern string) (*component.Sheet, error) {
	f, err := openFolder(fsys, pattern)
	if err != nil {
		return nil, err
	}
	packed, places, err := f.pack()
	if err != nil {
		return nil, err
	}
	frames := make([]component.Frame, len(places))
	for i, place := range places {
		frames[i] = component.Frame{Rect: place, Duration: framename.DefaultDuration}
	}
	return newSheet(packed, frames, f.clipsOfFrames())
}

func (f *folder) clipsOfFrames() []component.Clip {
	names := make([]string, len(f.names))
	for i, name := range f.names {
		names[i] = f.belowRoot(name)
	}
	runs := framename.Runs(names)
	folderOf := func(run framename.Run) string { return path.Dir(names[run.Frames[0]]) }
	runsIn, taken := map[string]int{}, map[string]bool{}
	for _, run := range runs {
		runsIn[folderOf(run)]++
		taken[run.Name] = true
	}
	var clips []component.Clip
	for _, run := range runs {
		name := run.Name
		switch sub := folderOf(run); {
		case name == "" && f.root != "." && !taken[path.Base(f.root)]:
			// The files are named only by numbers.
			name = path.Base(f.root)
		case runsIn[sub] == 1 && strings.HasPrefix(name, sub+"/") && !taken[sub]:
			name = sub
		}
		taken[name] = true
		if name != "" {
			clips = append(clips, component.Clip{Name: name, Frames: run.Frames})
		}
	}
	return clips
}
