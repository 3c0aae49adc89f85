package aseprite

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"strings"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/anim"
	"github.com/yohamta/donburi/features/math"
)

func (m *meta) addSlices(sheet *component.Sheet, t timeline) error {
	if t.reordered && len(m.Slices) > anim.MaxClipFrames/len(t.moments) {
		return fmt.Errorf("%d slices are too many for %d frames: turn off Split Tags (--split-tags)", len(m.Slices), len(t.moments))
	}
	for _, s := range m.Slices {
		keys := s.sortedKeys()
		if t.reordered {
			keys = keysByFrame(keys, t)
		}
		// Aseprite keeps the keys of frames that were deleted.
		keys = slices.DeleteFunc(keys, func(k component.SliceKey) bool { return k.Frame >= len(t.moments) })
		if err := sheet.AddSlice(s.Name, keys...); err != nil {
			return err
		}
	}
	return nil
}

func (s slice) sortedKeys() []component.SliceKey {
	keys := make([]component.SliceKey, len(s.Keys))
	for i, k := range s.Keys {
		keys[i] = component.SliceKey{Frame: k.Frame, Bounds: k.Bounds.rectangle()}
		if k.Pivot != nil {
			keys[i].Pivot, keys[i].HasPivot = math.NewVec2(k.Pivot.X, k.Pivot.Y), true
		}
	}
	slices.SortStableFunc(keys, func(a, b component.SliceKey) int { return cmp.Compare(a.Frame, b.Frame) })
	return keys
}

// keyAt is the index of the key that holds at a moment, or -1.
func keyAt(keys []component.SliceKey, moment int) int {
	return sort.Search(len(keys), func(i int) bool { return keys[i].Frame > moment }) - 1
}

// keysByFrame turns keys that count moments into keys that count frames.
func keysByFrame(keys []component.SliceKey, t timeline) []component.SliceKey {
	var moved []component.SliceKey
	last := -1
	for frame, moment := range t.moments {
		i := keyAt(keys, moment)
		if i == last {
			continue
		}
		var key component.SliceKey
		last = i
		if i >= 0 {
			key = keys[i]
		}
		key.Frame = frame
		moved = append(moved, key)
	}
	return moved
}

// setPivots reads the slice named "pivot": its own pivot, or else its centre.
// It also holds where that slice is hidden, or the sprite would jump.
func (m *meta) setPivots(frames []component.Frame, t timeline) {
	i := slices.IndexFunc(m.Slices, func(s slice) bool { return strings.EqualFold(s.Name, "pivot") })
	if i < 0 {
		return
	}
	keys := slices.DeleteFunc(m.Slices[i].sortedKeys(), func(k component.SliceKey) bool { return k.Bounds.Empty() })
	if len(keys) == 0 {
		return
	}
	for frame, moment := range t.moments {
		k := keys[max(keyAt(keys, moment), 0)]
		if !k.HasPivot {
			k.Pivot = math.NewVec2(float64(k.Bounds.Dx())/2, float64(k.Bounds.Dy())/2)
		}
		frames[frame].Pivot = k.Pivot.Add(math.NewVec2(float64(k.Bounds.Min.X), float64(k.Bounds.Min.Y)))
		frames[frame].HasPivot = true
	}
}
