package anim

import (
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"
)

// Clip describes a run of frames. component.Clip documents its fields.
type Clip struct {
	Name              string
	Frames            []int
	Reverse, PingPong bool
	Repeat            int
	FrameDuration     time.Duration
}

type clip struct {
	Clip
	bareName string
	cycle    []beat              // one round: there, and for a ping-pong back without the ends
	period   int64               // the cycle's length
	beats    uint32              // how many it shows if it does not loop
	events   map[uint16][]string // by place
	sends    []bool              // by place, whether events has any; nil if it is empty
	incoming []hop
	routes   atomic.Pointer[routes]
}

// beat is one showing of a frame.
type beat struct {
	frame  uint16 // in the sheet
	place  uint16 // in Clip.Frames
	next   uint32 // the following beat of the cycle, or 0 after the last
	length int64
}

// AddClip adds a clip, with a copy of its Frames.
func (s *Sheet) AddClip(c Clip) error {
	if err := s.checkClip(c); err != nil {
		return fmt.Errorf("clip %q: %w", c.Name, err)
	}
	c.Frames = slices.Clone(c.Frames)
	h := foldedHash(c.Name)
	s.byName[h] = append(s.byName[h], uint16(len(s.clips)))
	h = bareHash(hashSeed, c.Name)
	s.byBareName[h] = append(s.byBareName[h], uint16(len(s.clips)))
	s.clips = append(s.clips, s.newClip(c))
	s.clipFrames += len(c.Frames)
	return nil
}

func (s *Sheet) checkClip(c Clip) error {
	i, taken := s.find(c.Name)
	switch {
	case s.clips == nil:
		return ErrNoSheet
	case c.Name == "":
		return errors.New("it needs a name")
	case taken && s.clips[i].Name == c.Name:
		return errors.New("the sheet has a clip of that name already")
	case len(c.Frames) == 0 || len(c.Frames) > MaxFrames:
		return fmt.Errorf("a clip has 1 to %d frames, not %d", MaxFrames, len(c.Frames))
	case c.Repeat < 0 || c.Repeat > MaxRepeat:
		return fmt.Errorf("repeat count %d is not between 0 and %d", c.Repeat, MaxRepeat)
	case len(s.clips) > MaxClips || s.clipFrames+len(c.Frames) > MaxClipFrames:
		return fmt.Errorf("a sheet has at most %d clips, of %d frames in all", MaxClips, MaxClipFrames)
	}
	for _, f := range c.Frames {
		if f < 0 || f >= len(s.Frames) {
			return fmt.Errorf("frame %d is not among the sheet's frames, 0 to %d", f, len(s.Frames)-1)
		}
	}
	if c.FrameDuration != 0 {
		return checkDuration(c.FrameDuration)
	}
	return nil
}

func (s *Sheet) newClip(spec Clip) *clip {
	c := &clip{Clip: spec, bareName: bare(spec.Name)}
	c.beats = c.countBeats()
	s.layOut(c)
	return c
}

// layOut works out a clip's cycle from the durations of its frames.
func (s *Sheet) layOut(c *clip) {
	s.revision++
	c.FrameDuration = s.snapped(c.FrameDuration)
	c.cycle, c.period = nil, 0
	for place, frame := range c.Frames {
		d := c.FrameDuration
		if d == 0 {
			d = s.Frames[frame].Duration
		}
		c.cycle = append(c.cycle, beat{frame: uint16(frame), place: uint16(place), length: length(d)})
	}
	if c.Reverse {
		slices.Reverse(c.cycle)
	}
	for i := len(c.Frames) - 2; c.PingPong && i > 0; i-- {
		c.cycle = append(c.cycle, c.cycle[i])
	}
	for i, b := range c.cycle {
		c.cycle[i].next = uint32((i + 1) % len(c.cycle))
		c.period += b.length
	}
}

// bounces reports a ping-pong that has somewhere to go.
func (c *clip) bounces() bool { return c.PingPong && len(c.Frames) > 1 }

// countBeats is how many frames the clip shows if it does not loop. MaxFrames
// times MaxRepeat fits in the result.
func (c *clip) countBeats() uint32 {
	n, passes := uint32(len(c.Frames)), uint32(c.Repeat)
	switch {
	case !c.bounces():
		return n * max(passes, 1)
	case passes == 0:
		passes = 2
	}
	return 1 + (n-1)*passes
}

// AddEvent makes a clip's frame send an event. With clip "", frame counts in
// the sheet and the event is sent in every clip that shows it.
func (s *Sheet) AddEvent(clip string, frame int, event string) error {
	i, err := s.need(clip)
	if err != nil {
		return err
	}
	c := s.clips[i]
	switch {
	case event == "":
		return errors.New("it needs a name")
	case frame < 0 || frame >= len(c.Frames):
		return fmt.Errorf("clip %q has frames 0 to %d, not %d", clip, len(c.Frames)-1, frame)
	case c.events == nil:
		c.events, c.sends = map[uint16][]string{}, make([]bool, len(c.Frames))
	}
	c.events[uint16(frame)] = append(c.events[uint16(frame)], event)
	c.sends[frame], s.hasEvents = true, true
	s.revision++
	return nil
}
