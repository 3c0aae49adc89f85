package anim

import "time"

// SetFrameDuration gives each frame of a clip one duration. With the clip "" it
// does so for the sheet's frames, which a clip's own duration still overrides.
func (s *Sheet) SetFrameDuration(name string, each time.Duration) error {
	i, err := s.need(name)
	if err != nil {
		return err
	}
	if err := checkDuration(each); err != nil {
		return err
	}
	if name != "" {
		s.clips[i].FrameDuration = each
		s.layOut(s.clips[i])
		return nil
	}
	for f := range s.Frames {
		s.Frames[f].Duration = s.snapped(each)
	}
	for _, c := range s.clips {
		s.layOut(c)
	}
	return nil
}
