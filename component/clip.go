package component

import (
	"fmt"
	"slices"
	"time"

	"github.com/stance/stance/internal/anim"
)

// Clip is a named run of a sheet's frames: what Aseprite calls a tag.
type Clip struct {
	Name string
	// Frames are places in the sheet, from 0, in any order.
	Frames []int
	// Reverse starts at the last of Frames and goes towards the first.
	Reverse bool
	// PingPong turns round at each end, without showing the end frame twice.
	PingPong bool
	// Repeat is how many times the clip plays, at most 65,535, and 0 loops it.
	// Each one-way pass of a ping-pong counts as one.
	Repeat int
	// FrameDuration, unless it is 0, replaces the duration of each frame.
	FrameDuration time.Duration
}

// AddClip adds a clip under a name that the sheet does not have yet.
func (s *Sheet) AddClip(c Clip) error {
	return sheetError(s.latest().AddClip(anim.Clip(c)))
}

// Clips returns the names of the clips, in the order they were added.
func (s *Sheet) Clips() []string { return s.latest().ClipNames() }

// Clip returns a copy of the clip of that name, or else of the first whose name
// differs only in letter case. Clips are found in this way everywhere.
func (s *Sheet) Clip(name string) (Clip, bool) {
	c, ok := s.latest().Clip(name)
	c.Frames = slices.Clone(c.Frames)
	return Clip(c), ok
}

// AddEvent makes a frame of a clip send an event to the machine that plays it,
// each time the frame is reached or passed over. frame is a place in the clip's
// Frames, from 0. With the clip "" it is a place in the sheet, and the event is
// sent in every clip that has the frame.
func (s *Sheet) AddEvent(clip string, frame int, event string) error {
	if err := s.latest().AddEvent(clip, frame, event); err != nil {
		return sheetError(fmt.Errorf("event %q: %w", event, err))
	}
	return nil
}

// ClipSwitch says when a travel follows a link.
type ClipSwitch uint8

const (
	// SwitchAtOnce cuts the clip short.
	SwitchAtOnce ClipSwitch = iota
	// SwitchAtEnd waits for the clip to end, or for a looping one to come round.
	SwitchAtEnd
)

// String returns "at once" or "at end".
func (c ClipSwitch) String() string {
	if c == SwitchAtEnd {
		return "at end"
	}
	return "at once"
}

// AddLink lets [Travel] go from one clip to another, in that direction only.
// It replaces an earlier link between them.
func (s *Sheet) AddLink(from, to string, when ClipSwitch) error {
	if err := s.latest().AddLink(from, to, when == SwitchAtEnd); err != nil {
		return sheetError(fmt.Errorf("link %s → %s: %w", from, to, err))
	}
	return nil
}
