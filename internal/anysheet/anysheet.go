// Package anysheet reads a sheet file of any kind, for tools that are handed a
// path: a raw Aseprite file, Aseprite's JSON, or an atlas.
package anysheet

import (
	"bytes"
	"os"
	"path/filepath"

	"github.com/stance/stance/assets/aseprite"
	"github.com/stance/stance/assets/atlas"
	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/asefile"
	"github.com/stance/stance/internal/imagefile"
)

// Open reads a file on disk. The sheet has its image if that can be loaded, and
// otherwise none, since clips and slices are of use without it. Errors leave it
// to the caller to name the file.
func Open(path string) (*component.Sheet, error) {
	folder, name := os.DirFS(filepath.Dir(path)), filepath.Base(path)
	data, err := imagefile.ReadFile(folder, name, imagefile.MaxBytes)
	if err != nil {
		return nil, err
	}
	sheet, err := either(data,
		func() (*component.Sheet, error) { return aseprite.Load(folder, name) },
		func() (*component.Sheet, error) { return atlas.Load(folder, name) })
	if err == nil {
		return sheet, nil
	}
	return either(data,
		func() (*component.Sheet, error) { return aseprite.Decode(bytes.NewReader(data)) },
		func() (*component.Sheet, error) { return atlas.Decode(bytes.NewReader(data)) })
}

type reader func() (*component.Sheet, error)

// either returns the sheet of the first reader that takes a file. If neither
// does, the error is from the one that the file seems meant for.
func either(data []byte, asAseprite, asAtlas reader) (*component.Sheet, error) {
	sheet, asepriteErr := asAseprite()
	if asepriteErr == nil {
		return sheet, nil
	}
	sheet, atlasErr := asAtlas()
	if atlasErr == nil {
		return sheet, nil
	}
	if asefile.Is(data) || bytes.Contains(data, []byte(`"duration"`)) {
		return nil, asepriteErr
	}
	return nil, atlasErr
}
