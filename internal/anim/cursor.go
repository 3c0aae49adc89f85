package anim

// cursor is a beat of a clip, and the way that the clip is being played.
type cursor struct {
	rate     int64  // flicks of clip time in a second
	step     uint32 // beats since the start, or since the last wrap
	clip     uint16
	loop     bool
	backward bool
}

func (s *Sheet) begin(index uint16, o *manner) cursor {
	c := s.clips[index]
	at := cursor{
		clip:     index,
		rate:     o.rate(),
		loop:     o.mode == Loop || o.mode == AsSheet && c.Repeat == 0,
		backward: o.speed < 0,
	}
	if o.fromEnd && !at.backward {
		at.step = c.beats - 1
		if at.loop {
			at.step = uint32(len(c.Frames) - 1)
		}
	}
	return at
}

// span is the number of beats until the clip ends or wraps.
func (c *clip) span(loop bool) uint32 {
	if loop {
		return uint32(len(c.cycle))
	}
	return c.beats
}

// steps is the span of a cursor's clip.
func (s *Sheet) steps(at *cursor) uint32 { return s.clips[at.clip].span(at.loop) }

func (s *Sheet) beat(at *cursor) *beat {
	c := s.clips[at.clip]
	i, n := at.step, uint32(len(c.cycle))
	switch {
	case at.backward && at.loop:
		i = uint32(len(c.Frames)-1) + n - i
	case at.backward:
		i = c.beats - 1 - i
	}
	if i >= n {
		i %= n
	}
	return &c.cycle[i]
}

// follow moves at to the next beat, in its own clip or the next of a travel.
// At the end of the goal, if that does not loop, it returns false.
func (p *Player) follow(at *cursor) bool {
	switch {
	case at.step+1 < p.sheet.steps(at):
		at.step++
	case at.clip != p.goal:
		*at = p.leave(at.clip)
	case at.loop:
		at.step = 0
	default:
		return false
	}
	return true
}
