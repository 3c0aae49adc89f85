package editor

import (
	"math"

	"github.com/stance/stance/ecs/lens/internal/draft"
	"github.com/stance/stance/internal/geom"
	"github.com/stance/stance/internal/layout"
)

// spot returns the position in a parent, or at the top, for a box whose corner is near a point of the canvas.
func (e *Editor) spot(parent *layout.Box, corner geom.Point) geom.Point {
	if e.snap {
		corner = geom.Pt(math.Round(corner.X/draft.Grid)*draft.Grid, math.Round(corner.Y/draft.Grid)*draft.Grid)
	}
	return fence(parent, corner.Sub(origin(parent)))
}

// fence keeps a position off its parent's name and left border.
func fence(parent *layout.Box, p geom.Point) geom.Point {
	if parent == nil {
		return p
	}
	least := parent.Head.H + layout.Padding/2
	if len(parent.Kids) == 0 {
		least = parent.Head.H + layout.Padding
	}
	return geom.Pt(max(p.X, layout.Padding), max(p.Y, least))
}

func origin(parent *layout.Box) geom.Point {
	if parent == nil {
		return geom.Point{}
	}
	return parent.Rect.Min()
}

func idOf(parent *layout.Box) string {
	if parent == nil {
		return draft.Root
	}
	return parent.ID
}

// unfold shows the inside of a box that is about to gain a state. The box may be nil.
func (e *Editor) unfold(b *layout.Box) {
	if b != nil {
		e.canvas.SetFolded(b.ID, false)
	}
}
