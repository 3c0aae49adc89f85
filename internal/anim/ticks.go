package anim

import (
	"fmt"
	"time"
)

// MaxSnapTPS is the highest tick rate to which a sheet can be snapped.
const MaxSnapTPS = 10_000

// Snap rounds the duration of every frame, in the sheet and in its clips, to the
// nearest whole number of ticks, and at least one.
func (s *Sheet) Snap(tps int) error {
	switch {
	case s.clips == nil:
		return ErrNoSheet
	case tps < 1 || tps > MaxSnapTPS:
		return fmt.Errorf("%d ticks a second are not between 1 and %d", tps, MaxSnapTPS)
	}
	s.snapTPS = int64(tps)
	for i := range s.Frames {
		s.Frames[i].Duration = s.snapped(s.Frames[i].Duration)
	}
	for _, c := range s.clips {
		s.layOut(c)
	}
	return nil
}

// snapped returns a duration as the sheet plays it. Zero stands for none, and stays.
func (s *Sheet) snapped(d time.Duration) time.Duration {
	if s.snapTPS == 0 || d == 0 {
		return d
	}
	ticks := max(1, (int64(d)*s.snapTPS+int64(time.Second)/2)/int64(time.Second))
	return time.Duration(ticks * int64(time.Second) / s.snapTPS)
}

// FrameData is how the ticks of a clip fall around its active ones.
type FrameData struct {
	Startup  int64 // before the first active tick; all of them if there is none
	Active   int64 // from the first to the last, with any gaps
	Recovery int64 // after the last
}

// FrameData measures one round of a clip, played at speed 1. A tick is active if
// the frame that it shows has a slice whose name begins with prefix.
func (s *Sheet) FrameData(name, prefix string, tps int) FrameData {
	index, _ := s.find(name)
	c := s.clips[index]
	beats := uint32(len(c.cycle))
	if c.bounces() {
		beats = min(beats+1, c.beats) // It comes back to its first frame.
	}
	var data FrameData
	var clock, tick int64
	for i := range beats {
		b := c.cycle[int(i)%len(c.cycle)]
		clock += b.length
		next := scale(clock, int64(tps), second)
		if next > tick && s.showsSlice(int(b.frame), prefix) {
			if data.Active == 0 {
				data.Startup = tick
			}
			data.Active = next - data.Startup
		}
		tick = next
	}
	if data.Active == 0 {
		return FrameData{Startup: tick}
	}
	data.Recovery = tick - data.Startup - data.Active
	return data
}

func (s *Sheet) showsSlice(frame int, prefix string) bool {
	for _, slice := range s.slices {
		if slice.HasPrefix(prefix) && slice.At(frame) != nil {
			return true
		}
	}
	return false
}
