package aseprite

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/asefile"
)

// Load reads the named file, which it knows by its content: an .aseprite or .ase
// file of at most 128 MiB, or an export's JSON of at most 16 MiB.
//
// An export's image is the first of these that is there and has the size that the
// JSON gives: the path that the JSON names; that file name beside the JSON; the
// JSON's own name with ".png"; the end of that path from a folder above the JSON.
// It may be a PNG, or any format registered with package image, of up to
// 8192×8192 pixels in area.
func Load(fsys fs.FS, name string) (*component.Sheet, error) { return Layers{}.Load(fsys, name) }

// MustLoad is [Load] for embedded files. It panics on an error.
func MustLoad(fsys fs.FS, name string) *component.Sheet { return Layers{}.MustLoad(fsys, name) }

// Decode is [Load] for a stream. An .aseprite file holds its pixels, so its sheet
// has an image. An export's sheet has none, which is enough to play it; see
// [component.Sheet.SetImage].
func Decode(r io.Reader) (*component.Sheet, error) { return Layers{}.Decode(r) }

// Load is the function [Load], with these layers.
func (l Layers) Load(fsys fs.FS, name string) (*component.Sheet, error) {
	sheet, err := l.load(fsys, name)
	if err != nil {
		return nil, fmt.Errorf("aseprite: %s: %w", name, err)
	}
	return sheet, nil
}

// MustLoad is the function [MustLoad], with these layers.
func (l Layers) MustLoad(fsys fs.FS, name string) *component.Sheet {
	sheet, err := l.Load(fsys, name)
	if err != nil {
		panic(err)
	}
	return sheet
}

// Decode is the function [Decode], with these layers.
func (l Layers) Decode(r io.Reader) (*component.Sheet, error) {
	sheet, _, err := l.decode(r)
	if err != nil {
		return nil, fmt.Errorf("aseprite: %w", err)
	}
	return sheet, nil
}

func (l Layers) load(fsys fs.FS, name string) (*component.Sheet, error) {
	file, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	sheet, e, err := l.decode(file)
	if err != nil || e == nil {
		return sheet, err
	}
	img, err := loadImage(fsys, name, e.Meta)
	if err != nil {
		return nil, err
	}
	return sheet, sheet.SetImage(img)
}

// decode also returns the export, if the file is one and so lacks its image.
func (l Layers) decode(r io.Reader) (*component.Sheet, *export, error) {
	buffered := bufio.NewReader(r)
	start, err := buffered.Peek(asefile.SignatureBytes)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, nil, err
	}
	if asefile.Is(start) {
		if err := asefile.CheckSize(start); err != nil {
			return nil, nil, err
		}
		sheet, err := decodeRaw(buffered, l)
		return sheet, nil, err
	}
	e, err := parse(buffered)
	if err != nil {
		return nil, nil, err
	}
	sheet, err := e.sheet(l)
	return sheet, e, err
}
