package atlas

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/asefile"
	"github.com/stance/stance/internal/imagefile"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Load reads the named atlas with its images, and the further files that a Pixi
// atlas lists. The sheet has one image in which every frame is upright: an atlas
// with several pages or with rotated frames is packed again.
//
// An image is looked for where the atlas says, then under that file name beside
// the atlas, then for a lone page under the atlas's own name with ".png", and
// last in the folders above, all in any letter case.
// It may be a PNG, or any format registered with package image.
func Load(fsys fs.FS, name string) (*component.Sheet, error) {
	sheet, err := load(fsys, name)
	if err != nil {
		return nil, fmt.Errorf("atlas: %s: %w", name, err)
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

// Decode reads one atlas file and nothing that it names. The sheet has no image,
// which is enough to play it. Each frame lies where the file says on its own page,
// turned as it is stored, so [component.Sheet.SetImage] suits an atlas of one page.
// Of a Pixi atlas in several files, it leaves out the animations that need another.
func Decode(r io.Reader) (*component.Sheet, error) {
	sheet, err := decode(r)
	if err != nil {
		return nil, fmt.Errorf("atlas: %w", err)
	}
	return sheet, nil
}

func decode(r io.Reader) (*component.Sheet, error) {
	data, err := imagefile.ReadAtMost(r, maxText)
	if err != nil {
		return nil, err
	}
	a, err := parse(data)
	if err != nil {
		return nil, err
	}
	return a.sheet()
}

func load(fsys fs.FS, name string) (*component.Sheet, error) {
	a, err := readWithRelated(fsys, name)
	if err != nil {
		return nil, err
	}
	// The clips are checked first, since they cost little beside the pixels.
	if _, err := a.clips(); err != nil {
		return nil, err
	}
	img, err := a.loadPixels(fsys)
	if err != nil {
		return nil, err
	}
	sheet, err := a.sheet()
	if err != nil {
		return nil, err
	}
	return sheet, sheet.SetImage(img)
}

// readWithRelated reads a file and all that it leads to. The files of a Pixi
// atlas list each other, so each is read only once.
func readWithRelated(fsys fs.FS, name string) (*atlas, error) {
	whole := &atlas{}
	files, seen := []string{name}, map[string]bool{name: true}
	text := 0
	for i := 0; i < len(files); i++ {
		part, size, err := read(fsys, files[i])
		if err != nil && i > 0 {
			err = fmt.Errorf("related file %s: %w", files[i], err)
		}
		if err != nil {
			return nil, err
		}
		text += size
		if text > maxText {
			return nil, fmt.Errorf("with its related files it is over the limit of %d MiB", maxText>>20)
		}
		if err := whole.merge(part, files[i]); err != nil {
			return nil, err
		}
		for _, related := range part.related {
			related = path.Join(path.Dir(files[i]), related)
			if !seen[related] {
				seen[related] = true
				files = append(files, related)
			}
		}
	}
	return whole, nil
}

func read(fsys fs.FS, name string) (a *atlas, size int, err error) {
	data, err := imagefile.ReadFile(fsys, name, maxText)
	if err != nil {
		return nil, 0, err
	}
	a, err = parse(data)
	return a, len(data), err
}

var (
	errAseprite = errors.New("this is an Aseprite file: read it with package aseprite, which knows its tags, slices and layers")
	errNoAtlas  = errors.New("this is not an atlas: expected TexturePacker JSON, Sparrow XML or libGDX text")
)

// parse hands a file to the parser for its format.
func parse(data []byte) (*atlas, error) {
	switch {
	case asefile.Is(data):
		return nil, errAseprite
	case bytes.HasPrefix(data, []byte("\x89PNG")):
		return nil, errors.New("this is an image: give the atlas's JSON, XML or text file, or cut the image with package sheets")
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, err
	}
	parser := parseGDX
	switch start := bytes.TrimSpace(text); {
	case bytes.HasPrefix(start, []byte("{")):
		parser = parseJSON
	case bytes.HasPrefix(start, []byte("<")):
		parser = parseSparrow
	}
	return parser(text)
}
