package anim

// cursor is a beat of a clip, and the way that the clip is being played.
type cursor struct {
	rate     int64 // flicks of clip time in a second
	step     int64 // beats since the start, or since the last wrap
	steps    int64 // beats until the end or the wrap
	clip     int32
	loop     bool
	backward bool
}

func (s *Sheet) begin(index int32, o Options) cursor {
	c := s.clips[index]
	at := cursor{
		clip:     index,
		rate:     o.rate(),
		loop:     o.Mode == Loop || o.Mode == AsSheet && c.Repeat == 0,
		backward: o.Speed < 0,
	}
	at.steps = c.span(at.loop)
	if o.FromEnd && !at.backward {
		at.step = at.steps - 1
		if at.loop {
			at.step = int64(len(c.Frames) - 1)
		}
	}
	return at
}

// span is the number of beats until the clip ends or wraps.
func (c *clip) span(loop bool) int64 {
	if loop {
		return int64(len(c.cycle))
	}
	return c.beats()
}

func (s *Sheet) beat(at *cursor) *beat {
	c := s.clips[at.clip]
	i, n := at.step, int64(len(c.cycle))
	switch {
	case at.backward && at.loop:
		i = int64(len(c.Frames)-1) + n - i
	case at.backward:
		i = at.steps - 1 - i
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
	case at.step+1 < at.steps:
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
