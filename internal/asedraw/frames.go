// Package asedraw puts the layers of an Aseprite file together into pictures,
// with the pixels that Aseprite gives.
package asedraw

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/stance/stance/internal/asefile"
)

// MaxWork is the most pixels that drawing a file may go through, counting each
// cel once for each picture that has it.
const MaxWork = 8 * asefile.MaxPixels

// Frames draws every frame, of the layers for which drawn is true. A picture's
// bounds are the part of the canvas that its cels cover, and may be empty. A
// frame whose cels are all linked to those of the frame before shares its picture.
//
// A file that would take too much memory or time is refused before any is drawn.
func Frames(file *asefile.File, drawn []bool) ([]*image.NRGBA, error) {
	p := newPlanner(file, drawn)
	if err := checkCost(p); err != nil {
		return nil, err
	}
	c := compositor{file: file, tiles: map[uint32][]byte{}}
	pictures := make([]*image.NRGBA, len(file.Frames))
	for i, frame := range file.Frames {
		if isHeld(file, i) {
			pictures[i] = pictures[i-1]
			continue
		}
		// Plans are made again, since keeping them all could outweigh the pictures.
		root, err := p.plan(frame)
		if err == nil {
			pictures[i], err = c.drawFrame(root, frame.Palette, p.filled)
		}
		if err != nil {
			return nil, fmt.Errorf("frame %d: %w", i, err)
		}
	}
	return pictures, nil
}

// isHeld reports whether a frame is the one before it over again.
func isHeld(file *asefile.File, i int) bool {
	return i > 0 && file.Frames[i].Palette == file.Frames[i-1].Palette && slices.Equal(file.Frames[i].Cels, file.Frames[i-1].Cels)
}

func checkCost(p planner) error {
	var kept, work int64
	for i, frame := range p.file.Frames {
		if isHeld(p.file, i) {
			continue
		}
		root, err := p.plan(frame)
		if err != nil {
			return fmt.Errorf("frame %d: %w", i, err)
		}
		if kept+root.memory() > asefile.MaxPixels {
			return errors.New("the frames are over the limit of 8192×8192 pixels in all: split the sprite into several files")
		}
		kept += asefile.Area(root.bounds.Size())
		work += root.work()
		if work > MaxWork {
			return fmt.Errorf("the layers of all frames are over the limit of %d pixels: merge or hide some", MaxWork)
		}
	}
	return nil
}

// memory is the most pixels that a step's pictures hold at one time.
func (s *step) memory() int64 {
	if s.cel != nil {
		return 0
	}
	var inner int64
	for _, next := range s.inner {
		inner = max(inner, next.memory())
	}
	return asefile.Area(s.bounds.Size()) + inner
}

// work is how many pixels the steps of a group unpack or blend.
func (s *step) work() int64 {
	var pixels int64
	for _, next := range s.inner {
		covered := asefile.Area(next.bounds.Size())
		if next.cel != nil {
			pixels += max(covered, asefile.Area(next.cel.Size))
		} else {
			pixels += covered + next.work()
		}
	}
	return pixels
}
