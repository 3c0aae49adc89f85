package sheets

import (
	"fmt"
	"image"
	"slices"

	"github.com/stance/stance/component"
)

// box is a slice in one place.
type box struct {
	name   string
	bounds image.Rectangle
}

// clipSlice is a box on some of a clip's frames, or with none on all.
type clipSlice struct {
	box
	frames []int
}

// Slice returns the clip with a slice, such as a hitbox, on some of its frames, or with none given
// on all. They count from 0 within the clip, and bounds is measured from a cell's top left corner.
// A slice belongs to its cells, so other clips that show those have it too.
func (c Clip) Slice(name string, bounds image.Rectangle, frames ...int) Clip {
	c.slices = append(slices.Clip(c.slices), clipSlice{box{name, bounds}, slices.Clone(frames)})
	return c
}

// boxes gathers the slices of a grid's clips. A box that several clips put on one cell is there once.
type boxes struct {
	order []box
	cells map[box][]int
}

// add takes the slices of a clip whose frames are cells.
func (b *boxes) add(c Clip, cells []int) error {
	for _, s := range c.slices {
		if b.cells[s.box] == nil {
			b.order = append(b.order, s.box)
		}
		if len(s.frames) == 0 {
			b.cells[s.box] = append(b.cells[s.box], cells...)
		}
		for _, frame := range s.frames {
			if frame < 0 || frame >= len(cells) {
				return fmt.Errorf("clip %q: slice %q is on frame %d, but the clip has frames 0 to %d", c.spec.Name, s.name, frame, len(cells)-1)
			}
			b.cells[s.box] = append(b.cells[s.box], cells[frame])
		}
	}
	return nil
}

// addTo gives the slices to a sheet of so many cells.
func (b *boxes) addTo(sheet *component.Sheet, count int) error {
	for _, box := range b.order {
		cells := slices.Compact(slices.Sorted(slices.Values(b.cells[box])))
		var keys []component.SliceKey
		for i, cell := range cells {
			keys = append(keys, component.SliceKey{Frame: cell, Bounds: box.bounds})
			// A key holds until the next, so an empty one ends each run of cells.
			endsRun := i+1 == len(cells) || cells[i+1] != cell+1
			if endsRun && cell+1 < count {
				keys = append(keys, component.SliceKey{Frame: cell + 1})
			}
		}
		if err := sheet.AddSlice(box.name, keys...); err != nil {
			return err
		}
	}
	return nil
}
