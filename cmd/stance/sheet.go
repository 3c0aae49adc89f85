package main

import (
	"errors"
	"os"
	"unsafe"

	"github.com/stance/stance/assets/aseprite"
	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/anim"
)

// readSheet reads a sheet without its image.
func readSheet(path string) (*anim.Sheet, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	sheet, err := aseprite.Decode(f)
	return innerSheet(sheet), errors.Join(err, f.Close())
}

// innerSheet returns a sheet's only field.
func innerSheet(s *component.Sheet) *anim.Sheet { return (*anim.Sheet)(unsafe.Pointer(s)) }
