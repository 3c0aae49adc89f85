package anim

import (
	"errors"
	"fmt"
	"image"
	"strings"
	"time"

	"github.com/stance/stance/internal/suggest"
	"github.com/yohamta/donburi/features/math"
)

// Limits of a sheet.
const (
	MaxFrames     = 65_536
	MaxClips      = 10_000
	MaxClipFrames = 1 << 20 // of all clips together
	MaxRepeat     = 65_535
	MaxDuration   = time.Hour
)

// Frame is one picture of a sheet. component.Frame documents its fields.
type Frame struct {
	Index    int
	Rect     image.Rectangle
	Offset   image.Point
	Canvas   image.Point
	Pivot    math.Vec2
	HasPivot bool
	Duration time.Duration
	Turns    int
}

// Size is the size of the frame's pixels once they are upright.
func (f *Frame) Size() image.Point {
	if f.Turns%2 != 0 {
		return image.Pt(f.Rect.Dy(), f.Rect.Dx())
	}
	return f.Rect.Size()
}

// Sheet is frames and what is known about them. Once it is set up, any number
// of goroutines may play it.
type Sheet struct {
	Public   any // the *component.Sheet around this one
	Image    image.Image
	Texture  any // the renderer's copy of Image, touched only while drawing
	Frames   []Frame
	Overlays [][]Frame // further layers, bottom first, each as long as Frames

	clips       []*clip // the first has no name and is the whole sheet
	byName      map[uint64][]uint16
	byBareName  map[uint64][]uint16
	clipFrames  int
	revision    uint32   // changes whenever a name may come to stand for another clip, or a clip may start otherwise
	slices      []*Slice // in the order they were added
	slicesNamed map[string][]*Slice
	links       map[[2]uint16]int // by its two ends, a link's place in the incoming of the second
	linksAdded  int
	snapTPS     int64 // the tick rate that durations are rounded to, or 0
	*lineage
	hasEvents bool
}

// Init gives an empty sheet its frames, which it keeps.
func (s *Sheet) Init(frames []Frame) error {
	if len(frames) == 0 || len(frames) > MaxFrames {
		return fmt.Errorf("a sheet has 1 to %d frames, not %d", MaxFrames, len(frames))
	}
	all := make([]int, len(frames))
	for i := range frames {
		f := &frames[i]
		if err := checkDuration(f.Duration); err != nil {
			return fmt.Errorf("frame %d: %w", i, err)
		}
		if f.Canvas == (image.Point{}) {
			f.Canvas = f.Offset.Add(f.Size())
		}
		f.Index, all[i] = i, i
	}
	s.Frames = frames
	s.byName = map[uint64][]uint16{}
	s.slicesNamed = map[string][]*Slice{}
	s.links = map[[2]uint16]int{}
	s.byBareName = map[uint64][]uint16{}
	s.lineage = &lineage{}
	s.latest.Store(s)
	s.clips = []*clip{s.newClip(Clip{Frames: all})}
	return nil
}

func checkDuration(d time.Duration) error {
	if d <= 0 || d > MaxDuration {
		return fmt.Errorf("duration %v must be above 0 and at most %v", d, MaxDuration)
	}
	return nil
}

// ClipNames lists the clips in the order they were added.
func (s *Sheet) ClipNames() []string {
	var names []string
	for _, c := range s.clips {
		if c.Name != "" {
			names = append(names, c.Name)
		}
	}
	return names
}

// Clip returns the clip that Start would play for a name. Its Frames are shared.
func (s *Sheet) Clip(name string) (Clip, bool) {
	i, ok := s.find(name)
	if !ok {
		return Clip{}, false
	}
	return s.clips[i].Clip, true
}

// find looks for a named clip: exactly, else ignoring case.
func (s *Sheet) find(name string) (index uint16, ok bool) {
	for _, i := range s.byName[foldedHash(name)] {
		switch has := s.clips[i].Name; {
		case has == name:
			return i, true
		case !ok && strings.EqualFold(has, name):
			index, ok = i, true
		}
	}
	return index, ok
}

// HasClips reports whether the sheet has any clip with a name.
func (s *Sheet) HasClips() bool { return len(s.clips) > 1 }

// ErrNoSheet is the answer of a sprite or sheet that was never set up.
var ErrNoSheet = errors.New("there is no sheet: make one with NewSheet, NewGridSheet or package aseprite, and the sprite with NewSprite")

// need is find with an error, in which "" is the whole sheet.
func (s *Sheet) need(name string) (uint16, error) {
	if s == nil || s.clips == nil {
		return 0, ErrNoSheet
	}
	i, ok := s.find(name)
	if !ok && name != "" {
		return 0, s.UnknownClip(name, "")
	}
	return i, nil
}

// UnknownClip says why lookUp finds nothing.
func (s *Sheet) UnknownClip(name, variant string) error {
	what := fmt.Sprintf("unknown clip %q", name)
	if variant != "" {
		what += fmt.Sprintf(" in variant %q", variant)
	}
	if !s.HasClips() {
		return errors.New(what + ": the sheet has no clips")
	}
	if variants := s.Variants(name); variants != nil {
		return fmt.Errorf("%s: the sheet has it only in the variants %q", what, variants[:min(len(variants), 16)])
	}
	return errors.New(what + suggest.Hint(name+variant, s.ClipNames()))
}
