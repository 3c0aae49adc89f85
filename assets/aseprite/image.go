package aseprite

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/stance/stance/internal/imagefile"
)

// loadImage finds an export's image. The JSON's word for it goes stale when files
// are renamed or moved, and old versions write the path on the artist's disk.
func loadImage(fsys fs.FS, jsonName string, m meta) (image.Image, error) {
	want := image.Pt(m.Size.W, m.Size.H)
	places := imagePlaces(jsonName, m.Image)
	var wrongSize error
	for _, name := range places {
		if _, err := fs.Stat(fsys, name); err != nil {
			name = otherCase(fsys, name)
		}
		if name == "" {
			continue
		}
		size, err := imagefile.Size(fsys, name)
		if err != nil {
			return nil, fmt.Errorf("image %s: %w", name, err)
		}
		if want == (image.Point{}) || size == want {
			img, err := imagefile.Load(fsys, name)
			if err != nil {
				return nil, fmt.Errorf("image %s: %w", name, err)
			}
			return img, nil
		}
		if wrongSize == nil {
			wrongSize = fmt.Errorf("image %s: it is %d×%d, but the JSON is for one of %d×%d: export the two together",
				name, size.X, size.Y, want.X, want.Y)
		}
	}
	if wrongSize != nil {
		return nil, wrongSize
	}
	return nil, missingImage(fsys, places)
}

func missingImage(fsys fs.FS, places []string) error {
	_, err := fs.Stat(fsys, places[0])
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		err = fs.ErrNotExist
	}
	return fmt.Errorf("image %s: %w: put it beside the JSON, under the name that the JSON gives or the JSON's own", places[0], err)
}

// maxFolders bounds the search: so many folders of the written path are tried,
// from so many above the JSON.
const maxFolders = 4

// imagePlaces lists where the image may be, the likeliest first. It is never empty.
func imagePlaces(jsonName, written string) []string {
	folder := path.Dir(jsonName)
	ownName := strings.TrimSuffix(jsonName, path.Ext(jsonName)) + ".png"
	if written == "" {
		return []string{ownName}
	}
	written = strings.ReplaceAll(written, `\`, "/")
	places := []string{path.Join(folder, written), path.Join(folder, path.Base(written)), ownName}
	parts := strings.Split(written, "/")
	for length := min(len(parts), 1+maxFolders); length > 0; length-- {
		end := path.Join(parts[len(parts)-length:]...)
		for up, above := 0, folder; up <= maxFolders; up, above = up+1, path.Dir(above) {
			places = append(places, path.Join(above, end))
		}
	}
	var distinct []string
	for _, place := range places {
		if (place == ownName || fs.ValidPath(place) && place != folder && place != ".") && !slices.Contains(distinct, place) {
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
