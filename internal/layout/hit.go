package layout

import (
	"slices"

	"github.com/stance/stance/internal/geom"
)

// Hit is what lies under a point: a box, an arrow, or with both nil the bare canvas.
type Hit struct {
	Box   *Box
	Arrow *Arrow
}

// At returns what is drawn at p. Labels come first, then boxes with no children, then arrows within
// reach of p, then the innermost parent.
func (l *Layout) At(p geom.Point, reach float64) Hit {
	var nearest *Arrow
	for _, a := range l.Arrows {
		if !a.Bounds.Grow(reach).Has(p) {
			continue
		}
		if a.Plate.Has(p) {
			return Hit{Arrow: a}
		}
		if d := a.Path.Distance(p); d <= reach {
			nearest, reach = a, d
		}
	}
	box := l.BoxAt(p, nil)
	if nearest != nil && (box == nil || len(box.Kids) > 0) {
		return Hit{Arrow: nearest}
	}
	return Hit{Box: box}
}

// BoxAt returns the topmost box at p, or nil. It passes over those for which skip, if not nil, returns true.
func (l *Layout) BoxAt(p geom.Point, skip func(*Box) bool) *Box {
	for _, b := range slices.Backward(l.Boxes) {
		if b.Rect.Has(p) && (skip == nil || !skip(b)) {
			return b
		}
	}
	return nil
}

// Within returns the boxes that a rubber band takes: those with no children that it touches, and parents that it holds.
func (l *Layout) Within(band geom.Rect) []*Box {
	var found []*Box
	for _, b := range l.Boxes {
		if band.Holds(b.Rect) || len(b.Kids) == 0 && band.Overlaps(b.Rect) {
			found = append(found, b)
		}
	}
	return found
}
