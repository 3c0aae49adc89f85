package component

import (
	"fmt"
	"image"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/math"

	"github.com/stance/stance/internal/anim"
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
// share a name, the first that shows in a frame is the one that
// [SpriteData.Slice] gives there; [SpriteData.AppendSlices] gives them all.
func (s *Sheet) AddSlice(name string, keys ...SliceKey) error {
	own := make([]anim.SliceKey, len(keys))
	for i, k := range keys {
		own[i] = anim.SliceKey(k)
	}
	if err := s.latest().AddSlice(name, own); err != nil {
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

// NamedSlice is a [Slice] with its name in the sheet.
type NamedSlice struct {
	Name string
	Slice
}

// Slice returns the slice of exactly that name, if the frame on show has it.
// It is placed as the picture is: by the pivot, flips and offset, and then by the
// entry's transform. A rotated slice gives the upright box around it. With a nil
// entry, or one without a transform, the entity is at the origin.
//
// A name that no frame of the sheet has is logged once, with the nearest name.
func (s *SpriteData) Slice(entry *donburi.Entry, name string) (Slice, bool) {
	if !s.current().Loaded() {
		return Slice{}, false
	}
	for _, slice := range s.player.Sheet().SlicesNamed(name) {
		if key := slice.At(s.player.Frame().Index); key != nil {
			return placeSlice(key, s.canvas(entry)), true
		}
	}
	return Slice{}, false
}

// AppendSlices is [SpriteData.Slice] for a frame with several slices of one name.
// It appends them in the sheet's order, and allocates nothing if dst has room.
func (s *SpriteData) AppendSlices(dst []Slice, entry *donburi.Entry, name string) []Slice {
	if !s.current().Loaded() {
		return dst
	}
	s.eachSlice(entry, s.player.Sheet().SlicesNamed(name), "", func(placed NamedSlice) {
		dst = append(dst, placed.Slice)
	})
	return dst
}

// AppendSlicesWithPrefix appends the slices of the frame on show whose names
// begin with prefix, in any letter case: "hit" finds hitbox and Hit2, and "" finds
// all. They come in the sheet's order. It allocates nothing if dst has room, and
// logs nothing if the sheet has no such slice.
func (s *SpriteData) AppendSlicesWithPrefix(dst []NamedSlice, entry *donburi.Entry, prefix string) []NamedSlice {
	if !s.current().Loaded() {
		return dst
	}
	s.eachSlice(entry, s.player.Sheet().Slices(), prefix, func(placed NamedSlice) {
		dst = append(dst, placed)
	})
	return dst
}

// eachSlice places those of the candidates that have the prefix and show in this frame.
func (s *SpriteData) eachSlice(entry *donburi.Entry, candidates []*anim.Slice, prefix string, found func(NamedSlice)) {
	// Most frames have no hitbox, so the transform is read only for the first that shows.
	var canvas anim.Affine
	haveCanvas := false
	for _, slice := range candidates {
		if !slice.HasPrefix(prefix) {
			continue
		}
		key := slice.At(s.player.Frame().Index)
		if key == nil {
			continue
		}
		if !haveCanvas {
			canvas, haveCanvas = s.canvas(entry), true
		}
		found(NamedSlice{slice.Name, placeSlice(key, canvas)})
	}
}

// canvas maps the canvas of the frame on show to the world.
func (s *SpriteData) canvas(entry *donburi.Entry) anim.Affine {
	return s.inner().World(entry, Sprite).Place(s.player.Frame(), s.Offset, s.FlipX, s.FlipY)
}

func placeSlice(key *anim.SliceKey, m anim.Affine) Slice {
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
	return slice
}
