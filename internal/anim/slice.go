package anim

import (
	"fmt"
	"image"
	"sort"

	"github.com/yohamta/donburi/features/math"
)

// SliceKey is a slice's place from one frame on. component.SliceKey documents
// its fields.
type SliceKey struct {
	Frame    int
	Bounds   image.Rectangle
	Pivot    math.Vec2
	HasPivot bool
}

// AddSlice adds a slice, and keeps its keys.
func (s *Sheet) AddSlice(name string, keys []SliceKey) error {
	if s.clips == nil {
		return ErrNoSheet
	}
	for _, k := range keys {
		if k.Frame < 0 || k.Frame >= len(s.Frames) {
			return fmt.Errorf("frame %d is not among the sheet's frames, 0 to %d", k.Frame, len(s.Frames)-1)
		}
	}
	sort.SliceStable(keys, func(i, j int) bool { return keys[i].Frame < keys[j].Frame })
	s.slices[name] = append(s.slices[name], keys)
	return nil
}

// Slice returns the key that holds in a frame, for the first slice of that name
// that shows there.
func (s *Sheet) Slice(name string, frame int) (SliceKey, bool) {
	for _, keys := range s.slices[name] {
		i := sort.Search(len(keys), func(i int) bool { return keys[i].Frame > frame })
		if i > 0 && !keys[i-1].Bounds.Empty() {
			return keys[i-1], true
		}
	}
	return SliceKey{}, false
}
