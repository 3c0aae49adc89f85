package sheets

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/stance/stance/component"
)

// Clip is a named choice of a [Grid]'s cells. Make one with [Row], [Column],
// [Range] or [Cells]. It loops, unless [Clip.Once] says otherwise.
type Clip struct {
	// spec lacks its Frames, which depend on how many columns the image has.
	spec   component.Clip
	cells  func(columns, rows int) ([]int, error)
	slices []clipSlice
}

// Row is a clip of the first count cells of a row. The top row is 0.
func Row(name string, row, count int) Clip {
	return newClip(name, func(columns, rows int) ([]int, error) {
		if row < 0 || row >= rows || count < 1 || count > columns {
			return nil, fmt.Errorf("it asks for %d cells of row %d", count, row)
		}
		return series(row*columns, 1, count), nil
	})
}

// Column is a clip of the first count cells of a column, from the top. The left
// column is 0.
func Column(name string, column, count int) Clip {
	return newClip(name, func(columns, rows int) ([]int, error) {
		if column < 0 || column >= columns || count < 1 || count > rows {
			return nil, fmt.Errorf("it asks for %d cells of column %d", count, column)
		}
		return series(column, columns, count), nil
	})
}

// Range is a clip of the cells from first to last, both included, which may span
// rows. It runs backwards if last is the lower.
func Range(name string, first, last int) Clip {
	return newClip(name, func(columns, rows int) ([]int, error) {
		if min(first, last) < 0 || max(first, last) >= columns*rows {
			return nil, fmt.Errorf("it asks for cells %d to %d", first, last)
		}
		if last < first {
			return series(first, -1, first-last+1), nil
		}
		return series(first, 1, last-first+1), nil
	})
}

// Cells is a clip of any cells, in any order. A cell may come more than once.
func Cells(name string, cells ...int) Clip {
	cells = slices.Clone(cells)
	return newClip(name, func(columns, rows int) ([]int, error) {
		for _, cell := range cells {
			if cell < 0 || cell >= columns*rows {
				return nil, fmt.Errorf("it asks for cell %d", cell)
			}
		}
		return cells, nil
	})
}

// FrameDuration returns the clip with its own duration for each frame.
func (c Clip) FrameDuration(duration time.Duration) Clip {
	c.spec.FrameDuration = duration
	return c
}

// Once returns a clip that plays once and rests on its last frame. With
// [Clip.PingPong] it goes there and back.
func (c Clip) Once() Clip {
	c.spec.Repeat = 1
	return c
}

// PingPong returns a clip that turns round at each end.
func (c Clip) PingPong() Clip {
	c.spec.PingPong = true
	return c
}

func newClip(name string, cells func(columns, rows int) ([]int, error)) Clip {
	return Clip{spec: component.Clip{Name: name}, cells: cells}
}

// within returns the clip for a grid of that size.
func (c Clip) within(columns, rows int) (component.Clip, error) {
	if c.cells == nil {
		return component.Clip{}, errors.New("a clip is empty: make it with Row, Column, Range or Cells")
	}
	cells, err := c.cells(columns, rows)
	if err != nil {
		return component.Clip{}, fmt.Errorf("clip %q: %w, but the grid has rows 0 to %d and columns 0 to %d, which are cells 0 to %d",
			c.spec.Name, err, rows-1, columns-1, columns*rows-1)
	}
	clip := c.spec
	clip.Frames = cells
	if clip.PingPong {
		clip.Repeat *= 2 // Repeat counts each way as one.
	}
	return clip, nil
}

// series returns count numbers that are step apart.
func series(first, step, count int) []int {
	numbers := make([]int, count)
	for i := range numbers {
		numbers[i] = first + i*step
	}
	return numbers
}
