package component

import (
	"fmt"
	"image"

	"github.com/stance/stance/internal/anim"
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/math"
)

// SliceKey places a slice, a named rectangle such as a hitbox, from one frame
// of a sheet until the next key.
type SliceKey struct {
	// Frame is a place in the sheet, from 0.
	Frame int
	// Bounds is on the frame's canvas. An empty one hides the slice.
	Bounds image.Rectangle
	// Pivot, if HasPivot, is a point measured from the top left corner of Bounds.
	Pivot    math.Vec2
	HasPivot bool
}

// AddSlice adds a slice, which is hidden before its first key. Of slices that
// share a name, the first that shows in a frame is the one that counts there.
func (s *Sheet) AddSlice(name string, keys ...SliceKey) error {
	own := make([]anim.SliceKey, len(keys))
	for i, k := range keys {
		own[i] = anim.SliceKey(k)
	}
	if err := s.data.AddSlice(name, own); err != nil {
		return sheetError(fmt.Errorf("slice %q: %w", name, err))
	}
	return nil
}

// Slice is where a sheet's slice is in the world. The zero value is empty.
type Slice struct {
	// Min and Max are the top left and bottom right corners.
	Min, Max math.Vec2
	// Pivot is the slice's pivot, or its centre if it has none.
	Pivot math.Vec2
}

// Overlaps reports whether two slices share some area. Touching is not enough,
// and an empty slice overlaps nothing.
func (s Slice) Overlaps(t Slice) bool {
	return max(s.Min.X, t.Min.X) < min(s.Max.X, t.Max.X) && max(s.Min.Y, t.Min.Y) < min(s.Max.Y, t.Max.Y)
}

// Slice returns the slice of exactly that name, if the frame on show has it.
// It is placed as the picture is: by the pivot, flips and offset, and then by the
// entry's transform. A rotated slice gives the upright box around it. With a nil
// entry, or one without a transform, the entity is at the origin.
func (s *SpriteData) Slice(entry *donburi.Entry, name string) (Slice, bool) {
	if !s.player.Loaded() {
		return Slice{}, false
	}
	frame := s.player.Frame()
	key, ok := s.player.Sheet().Slice(name, frame.Index)
	if !ok {
		return Slice{}, false
	}
	m := anim.World(entry).Place(frame, s.Offset, s.FlipX, s.FlipY)
	x0, y0 := float64(key.Bounds.Min.X), float64(key.Bounds.Min.Y)
	x1, y1 := float64(key.Bounds.Max.X), float64(key.Bounds.Max.Y)
	a, b, c, d := m.Apply(x0, y0), m.Apply(x1, y0), m.Apply(x0, y1), m.Apply(x1, y1)
	slice := Slice{
		Min:   math.NewVec2(min(a.X, b.X, c.X, d.X), min(a.Y, b.Y, c.Y, d.Y)),
		Max:   math.NewVec2(max(a.X, b.X, c.X, d.X), max(a.Y, b.Y, c.Y, d.Y)),
		Pivot: m.Apply((x0+x1)/2, (y0+y1)/2),
	}
	if key.HasPivot {
		slice.Pivot = m.Apply(x0+key.Pivot.X, y0+key.Pivot.Y)
	}
	return slice, true
}
