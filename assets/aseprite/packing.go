package aseprite

import (
	"bytes"
	"hash/maphash"
	"image"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/pack"
)

// packFrames trims pictures and packs them into one image, where those that are
// alike share a place. It sets each frame's Rect and Offset.
func packFrames(pictures []*image.NRGBA) (*image.NRGBA, []component.Frame, error) {
	frames := make([]component.Frame, len(pictures))
	places := make([]int, len(pictures)) // in distinct.pictures
	distinct := pictureSet{byHash: map[uint64]int{}}
	for i, picture := range pictures {
		if i > 0 && picture == pictures[i-1] {
			frames[i], places[i] = frames[i-1], places[i-1]
			continue
		}
		trimmed := trim(picture)
		frames[i].Offset, places[i] = trimmed.Rect.Min, distinct.add(trimmed)
	}
	img, rects, err := pack.Images(distinct.pictures)
	if err != nil {
		return nil, nil, err
	}
	for i := range frames {
		frames[i].Rect = rects[places[i]]
	}
	return img, frames, nil
}

// trim cuts off a picture's clear edges.
func trim(picture *image.NRGBA) *image.NRGBA {
	var used image.Rectangle
	for y := range picture.Rect.Dy() {
		pixels := row(picture, y)
		left, right := 0, picture.Rect.Dx()
		for left < right && pixels[4*left+3] == 0 {
			left++
		}
		for left < right && pixels[4*right-1] == 0 {
			right--
		}
		used = used.Union(image.Rect(left, y, right, y+1))
	}
	return picture.SubImage(used.Add(picture.Rect.Min)).(*image.NRGBA)
}

// row returns a picture's bytes in one row, counted from its top.
func row(picture *image.NRGBA, y int) []byte {
	return picture.Pix[y*picture.Stride:][:4*picture.Rect.Dx()]
}

// pictureSet keeps pictures that differ in their pixels, wherever they lie.
type pictureSet struct {
	pictures []image.Image
	byHash   map[uint64]int
	hash     maphash.Hash
}

// add returns the place of the picture, or of an earlier one that is alike.
func (s *pictureSet) add(picture *image.NRGBA) int {
	s.hash.Reset()
	maphash.WriteComparable(&s.hash, picture.Rect.Size())
	for y := range picture.Rect.Dy() {
		_, _ = s.hash.Write(row(picture, y)) // it never fails
	}
	sum := s.hash.Sum64()
	place, seen := s.byHash[sum]
	if seen && alike(picture, s.pictures[place].(*image.NRGBA)) {
		return place
	}
	s.byHash[sum] = len(s.pictures)
	s.pictures = append(s.pictures, picture)
	return len(s.pictures) - 1
}

func alike(a, b *image.NRGBA) bool {
	same := a.Rect.Size() == b.Rect.Size()
	for y := 0; same && y < a.Rect.Dy(); y++ {
		same = bytes.Equal(row(a, y), row(b, y))
	}
	return same
}
