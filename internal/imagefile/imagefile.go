// Package imagefile reads the files of the sheet readers, and refuses one that
// is over a limit before it allocates for it. Its errors leave it to the caller
// to name the file.
package imagefile

import (
	"bufio"
	"errors"
	"fmt"
	"image"
	_ "image/png" // the format that sprite tools write by default
	"io"
	"io/fs"
)

// Limits of an image file.
const (
	MaxBytes  = 256 << 20
	MaxPixels = 8192 * 8192
)

// Size reads only an image's header. It refuses an image that [Load] would
// refuse for its size.
func Size(fsys fs.FS, name string) (image.Point, error) {
	file, err := open(fsys, name, MaxBytes)
	if err != nil {
		return image.Point{}, err
	}
	defer func() { _ = file.Close() }()
	c, _, err := image.DecodeConfig(bufio.NewReader(io.LimitReader(file, MaxBytes)))
	switch {
	case errors.Is(err, image.ErrFormat):
		return image.Point{}, fmt.Errorf("%w: export a PNG, or import the format's package", err)
	case err != nil:
		return image.Point{}, err
	case int64(c.Width)*int64(c.Height) > MaxPixels:
		return image.Point{}, fmt.Errorf("%d×%d pixels are over the limit of 8192×8192", c.Width, c.Height)
	}
	return image.Pt(c.Width, c.Height), nil
}

// Load decodes a PNG, or any format registered with package image, of up to
// [MaxPixels] in area.
func Load(fsys fs.FS, name string) (image.Image, error) {
	if _, err := Size(fsys, name); err != nil {
		return nil, err
	}
	file, err := open(fsys, name, MaxBytes)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	img, _, err := image.Decode(io.LimitReader(file, MaxBytes))
	return img, err
}

// LoadOfSize is [Load] for a caller that has made room for the image by its
// [Size]. An artist may save the file between the two calls.
func LoadOfSize(fsys fs.FS, name string, size image.Point) (image.Image, error) {
	img, err := Load(fsys, name)
	if err != nil {
		return nil, err
	}
	if img.Bounds() != (image.Rectangle{Max: size}) {
		return nil, fmt.Errorf("its pixels cover %v, but its header said %d×%d", img.Bounds(), size.X, size.Y)
	}
	return img, nil
}

// ReadFile reads a whole file of at most limit bytes, a whole number of MiB.
func ReadFile(fsys fs.FS, name string, limit int) ([]byte, error) {
	file, err := open(fsys, name, limit)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return ReadAtMost(file, limit)
}

// ReadAtMost is [ReadFile] for a reader.
func ReadAtMost(r io.Reader, limit int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if len(data) > limit {
		return nil, overLimit(limit)
	}
	return data, err
}

func open(fsys fs.FS, name string, limit int) (fs.File, error) {
	file, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	// A file that cannot tell its size is still cut off at the limit when it is read.
	info, err := file.Stat()
	if err == nil && info.Size() > int64(limit) {
		_ = file.Close()
		return nil, overLimit(limit)
	}
	return file, nil
}

func overLimit(limit int) error {
	return fmt.Errorf("the file is over the limit of %d MiB", limit>>20)
}
