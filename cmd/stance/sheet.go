package main

import (
	"unsafe"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/anim"
	"github.com/stance/stance/internal/anysheet"
)

// readSheet reads any kind of sheet file.
func readSheet(path string) (*anim.Sheet, error) {
	sheet, err := anysheet.Open(path)
	return innerSheet(sheet), err
}

// innerSheet returns a sheet's only field.
func innerSheet(s *component.Sheet) *anim.Sheet { return (*anim.Sheet)(unsafe.Pointer(s)) }
