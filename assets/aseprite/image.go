package aseprite

import (
	"fmt"
	"image"
	"io/fs"

	"github.com/stance/stance/internal/imagefile"
)

// loadImage finds and reads the image of an export.
func loadImage(fsys fs.FS, jsonName string, m meta) (image.Image, error) {
	wanted := imagefile.Wanted{DataFile: jsonName, Kind: "JSON", Written: m.Image, Size: image.Pt(m.Size.W, m.Size.H)}
	name, size, err := wanted.Find(fsys)
	if err != nil {
		return nil, err
	}
	img, err := imagefile.LoadOfSize(fsys, name, size)
	if err != nil {
		return nil, fmt.Errorf("image %s: %w", name, err)
	}
	return img, nil
}
