// Package aseprite reads the sprite sheets that Aseprite and LibreSprite export:
// a JSON file, as a hash or an array, and its image.
//
// Tags become clips and slices stay slices. A slice named "pivot" is the frames'
// pivot, and a cel whose user data is "event:footstep" makes its frame send that
// event. Split layers are drawn over each other. An export whose tags do not
// match its frames is refused, with the export option to change.
//
// Its functions are safe for use by several goroutines.
package aseprite

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/png" // the format that Aseprite exports by default
	"io"
	"io/fs"
	"path"
	"strings"

	"github.com/stance/stance/component"
)

const (
	maxJSON       = 16 << 20
	maxImageBytes = 256 << 20
	maxPixels     = 8192 * 8192
)

// Decode reads an export's JSON, of at most 16 MiB. The sheet has no image, which
// is enough to play it; see [Load] and [component.Sheet.SetImage].
func Decode(r io.Reader) (*component.Sheet, error) {
	sheet, _, err := decode(r)
	if err != nil {
		return nil, fmt.Errorf("aseprite: %w", err)
	}
	return sheet, nil
}

func decode(r io.Reader) (*component.Sheet, *export, error) {
	e, err := parse(r)
	if err != nil {
		return nil, nil, err
	}
	sheet, err := e.sheet()
	return sheet, e, err
}

// Load reads the export whose JSON is the named file, with its image. The image
// is looked for where the JSON says, then under that file name beside the JSON.
// If the JSON names none, it is the JSON's own name with ".png". It may be a PNG,
// or any format registered with package image, of up to 8192×8192 pixels in area.
func Load(fsys fs.FS, name string) (*component.Sheet, error) {
	sheet, err := load(fsys, name)
	if err != nil {
		return nil, fmt.Errorf("aseprite: %s: %w", name, err)
	}
	return sheet, nil
}

// MustLoad is [Load] for embedded files. It panics on an error.
func MustLoad(fsys fs.FS, name string) *component.Sheet {
	sheet, err := Load(fsys, name)
	if err != nil {
		panic(err)
	}
	return sheet
}

func load(fsys fs.FS, name string) (*component.Sheet, error) {
	file, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	sheet, e, err := decode(file)
	if err != nil {
		return nil, err
	}
	imageName := imagePath(fsys, name, e.Meta.Image)
	img, err := loadImage(fsys, imageName, image.Pt(e.Meta.Size.W, e.Meta.Size.H))
	if err != nil {
		return nil, fmt.Errorf("image %s: %w", imageName, err)
	}
	return sheet, sheet.SetImage(img)
}

// imagePath allows for old versions, which write the path on the artist's disk.
func imagePath(fsys fs.FS, jsonName, written string) string {
	if written == "" {
		return strings.TrimSuffix(jsonName, path.Ext(jsonName)) + ".png"
	}
	written = strings.ReplaceAll(written, `\`, "/")
	asWritten := path.Join(path.Dir(jsonName), written)
	if _, err := fs.Stat(fsys, asWritten); err == nil {
		return asWritten
	}
	return path.Join(path.Dir(jsonName), path.Base(written))
}

func loadImage(fsys fs.FS, name string, want image.Point) (image.Image, error) {
	file, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	data, err := readAtMost(file, maxImageBytes)
	if err != nil {
		return nil, err
	}
	c, _, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case errors.Is(err, image.ErrFormat):
		return nil, fmt.Errorf("%w: export a PNG, or import the format's package", err)
	case err != nil:
		return nil, err
	case int64(c.Width)*int64(c.Height) > maxPixels:
		return nil, fmt.Errorf("%d×%d pixels are over the limit of 8192×8192", c.Width, c.Height)
	case want != image.Point{} && want != image.Pt(c.Width, c.Height):
		return nil, fmt.Errorf("it is %d×%d, but the JSON is for one of %d×%d: export the two together",
			c.Width, c.Height, want.X, want.Y)
	}
	img, _, err := image.Decode(bytes.NewReader(data))
	return img, err
}

func readAtMost(r io.Reader, limit int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if len(data) > limit {
		return nil, fmt.Errorf("the file is over the limit of %d MiB", limit>>20)
	}
	return data, err
}
