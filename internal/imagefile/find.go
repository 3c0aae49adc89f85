package imagefile

import (
	"cmp"
	"fmt"
	"image"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// Wanted is what a data file says about its image. The name goes stale when files
// are renamed or moved, and some tools write the path on the artist's disk.
type Wanted struct {
	DataFile string
	// Kind is what errors call the data file, such as "atlas".
	Kind    string
	Written string
	// Size is zero where the data file does not give it.
	Size image.Point
	// OneOfSeveral says that the data file names other images too, so that its own
	// name is no clue to this one.
	OneOfSeveral bool
}

// Find returns the likeliest image that is there and has the wanted size. Its
// errors name the image.
func (w Wanted) Find(fsys fs.FS) (name string, size image.Point, err error) {
	places := w.places()
	var wrongSize error
	for _, name := range places {
		if _, err := fs.Stat(fsys, name); err != nil {
			name = otherCase(fsys, name)
		}
		if name == "" {
			continue
		}
		size, err := Size(fsys, name)
		if err != nil {
			return "", image.Point{}, fmt.Errorf("image %s: %w", name, err)
		}
		if w.Size == (image.Point{}) || size == w.Size {
			return name, size, nil
		}
		if wrongSize == nil {
			wrongSize = fmt.Errorf("image %s: it is %d×%d, but the %s is for one of %d×%d: export the two together",
				name, size.X, size.Y, w.Kind, w.Size.X, w.Size.Y)
		}
	}
	likeliest := w.Written
	if len(places) > 0 {
		likeliest = places[0]
	}
	missing := fmt.Errorf("image %s: %w: put it beside the %s, under the name that the %[3]s gives", likeliest, fs.ErrNotExist, w.Kind)
	return "", image.Point{}, cmp.Or(wrongSize, missing)
}

// maxFolders bounds the search: so many folders of the written path are tried,
// from so many above the data file.
const maxFolders = 4

// places lists where the image may be, the likeliest first.
func (w Wanted) places() []string {
	dataFile, written := w.DataFile, w.Written
	folder := path.Dir(dataFile)
	ownName := strings.TrimSuffix(dataFile, path.Ext(dataFile)) + ".png"
	if written == "" {
		return []string{ownName}
	}
	written = strings.ReplaceAll(written, `\`, "/")
	places := []string{path.Join(folder, written), path.Join(folder, path.Base(written))}
	if !w.OneOfSeveral {
		places = append(places, ownName)
	}
	parts := strings.Split(written, "/")
	for length := min(len(parts), 1+maxFolders); length > 0; length-- {
		end := path.Join(parts[len(parts)-length:]...)
		for up, above := 0, folder; up <= maxFolders; up, above = up+1, path.Dir(above) {
			places = append(places, path.Join(above, end))
		}
	}
	var distinct []string
	for _, place := range places {
		usable := place == ownName || fs.ValidPath(place) && place != folder && place != "."
		if usable && !slices.Contains(distinct, place) {
			distinct = append(distinct, place)
		}
	}
	return distinct
}

// otherCase returns the file whose name differs only in letter case, or "". An
// artist on Windows never sees the difference, but embed.FS does.
func otherCase(fsys fs.FS, name string) string {
	// A folder that cannot be listed has no such file to offer.
	entries, _ := fs.ReadDir(fsys, path.Dir(name))
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), path.Base(name)) {
			return path.Join(path.Dir(name), entry.Name())
		}
	}
	return ""
}
