package sheets

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/anim"
	"github.com/stance/stance/internal/framename"
	"github.com/stance/stance/internal/imagefile"
	"github.com/stance/stance/internal/pack"
)

// folder is the images that a pattern chooses, known by their headers.
type folder struct {
	fsys fs.FS
	// root is the deepest folder that the pattern names with no wildcard.
	root  string
	names []string
	sizes []image.Point
}

// openFolder finds the images of a folder or a glob, in the order of their names.
func openFolder(fsys fs.FS, pattern string) (*folder, error) {
	root, matches, err := match(fsys, path.Clean(pattern))
	if err != nil {
		return nil, err
	}
	f := &folder{fsys: fsys, root: root}
	for _, name := range matches {
		if err := f.addImagesUnder(name); err != nil {
			return nil, err
		}
	}
	if len(f.names) == 0 {
		return nil, errors.New("it has no images")
	}
	slices.SortStableFunc(f.names, framename.Compare)
	for _, name := range f.names {
		size, err := imagefile.Size(fsys, name)
		if err != nil {
			return nil, fmt.Errorf("image %s: %w", name, err)
		}
		f.sizes = append(f.sizes, size)
	}
	return f, nil
}

// match takes a pattern as a plain name first, since a name may hold brackets.
func match(fsys fs.FS, pattern string) (root string, matches []string, err error) {
	info, err := fs.Stat(fsys, pattern)
	wildcard := strings.IndexAny(pattern, "*?[")
	switch {
	case err == nil && info.IsDir():
		return pattern, []string{pattern}, nil
	case err == nil:
		return path.Dir(pattern), []string{pattern}, nil
	case wildcard < 0:
		return "", nil, err
	}
	matches, err = fs.Glob(fsys, pattern)
	return path.Dir(pattern[:wildcard]), matches, err
}

// addImagesUnder adds a file, or the files in and below a folder. It leaves out
// what is not an image, and hidden files such as the "._run.png" of macOS.
func (f *folder) addImagesUnder(top string) error {
	return fs.WalkDir(f.fsys, top, func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		hidden := name != f.root && strings.HasPrefix(path.Base(name), ".")
		switch {
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden || entry.IsDir() || !framename.IsImage(name):
			return nil
		case len(f.names) == anim.MaxFrames:
			return errTooManyFrames
		}
		f.names = append(f.names, name)
		return nil
	})
}

var errTooManyFrames = fmt.Errorf("it is over the limit of %d frames", anim.MaxFrames)

// belowRoot is a name as seen from the root.
func (f *folder) belowRoot(name string) string { return strings.TrimPrefix(name, f.root+"/") }

// pack puts the images into one, and says where each went. It holds one of them
// in memory at a time.
func (f *folder) pack() (image.Image, []image.Rectangle, error) {
	packed, places, err := pack.Blank(f.sizes)
	if err != nil {
		return nil, nil, err
	}
	for i, name := range f.names {
		img, err := imagefile.LoadOfSize(f.fsys, name, f.sizes[i])
		if err != nil {
			return nil, nil, fmt.Errorf("image %s: %w", name, err)
		}
		pack.Copy(packed, places[i], img, image.Point{})
	}
	return packed, places, nil
}

func newSheet(img image.Image, frames []component.Frame, clips []component.Clip) (*component.Sheet, error) {
	sheet, err := component.NewSheet(img, frames)
	if err != nil {
		return nil, err
	}
	for _, clip := range clips {
		if err := sheet.AddClip(clip); err != nil {
			return nil, err
		}
	}
	return sheet, nil
}
