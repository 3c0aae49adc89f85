package anim

import (
	"fmt"
	"image"
	"sort"

	"github.com/stance/stance/internal/suggest"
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

// Slice is a named rectangle that may move or hide from frame to frame.
type Slice struct {
	Name string
	keys []SliceKey // by frame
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
	slice := &Slice{name, keys}
	s.slices = append(s.slices, slice)
	s.slicesNamed[name] = append(s.slicesNamed[name], slice)
	return nil
}

// Slices returns all the slices, in the order they were added. The list is shared.
func (s *Sheet) Slices() []*Slice { return s.slices }

// SlicesNamed returns the slices of exactly that name. If there are none, it
// logs that once. The list is shared.
func (s *Sheet) SlicesNamed(name string) []*Slice {
	named := s.slicesNamed[name]
	if named == nil {
		s.warnings.once(mistake{kind: "slice", name: name}, func() string { return s.unknownSlice(name) })
	}
	return named
}

func (s *Sheet) unknownSlice(name string) string {
	if len(s.slices) == 0 {
		return fmt.Sprintf("unknown slice %q: the sheet has no slices", name)
	}
	names := make([]string, len(s.slices))
	for i, slice := range s.slices {
		names[i] = slice.Name
	}
	return fmt.Sprintf("unknown slice %q%s", name, suggest.Hint(name, names))
}

// HasPrefix reports whether the slice's name begins with prefix, in any letter case.
func (s *Slice) HasPrefix(prefix string) bool { return hasPrefixFold(s.Name, prefix) }

// At returns the key that holds in a frame, or nil if the slice is hidden there.
func (s *Slice) At(frame int) *SliceKey {
	i := sort.Search(len(s.keys), func(i int) bool { return s.keys[i].Frame > frame })
	if i == 0 || s.keys[i-1].Bounds.Empty() {
		return nil
	}
	return &s.keys[i-1]
}
