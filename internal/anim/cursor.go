package anim

// cursor is a beat of a clip, and the way that the clip is being played.
// With at most four fields, the compiler keeps it in registers.
type cursor struct {
	step uint32 // beats since the start, or since the last wrap
	clip uint16
	way
	rate int64 // flicks of clip time in a second, before SetSpeed
}

type way struct{ loop, backward bool }

// begin returns the cursor at which a clip of the player's sheet starts.
func (p *Player) begin(index uint16, o *manner) cursor {
	c := p.sheet.clips[index]
	at := cursor{clip: index, rate: o.rate(), way: way{loop: o.loops(c), backward: o.speed < 0}}
	if p.reversed() && !o.still {
		at.backward = !at.backward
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

// position is how many beats come before the cursor's when its clip plays forwards.
func (s *Sheet) position(at *cursor) uint32 {
	if !at.backward {
		return at.step
	}
	return s.clips[at.clip].countBack(at.step, at.loop)
}

// setPosition moves a cursor to a position, or to the last that its clip has.
func (s *Sheet) setPosition(at *cursor, position uint32) {
	at.step = min(position, s.steps(at)-1)
	at.step = s.position(at)
}

// countBack turns a step of a backward play into a position, and the other way
// round. A backward loop starts on the last frame, which in a ping-pong is not
// the last beat of the cycle.
func (c *clip) countBack(n uint32, loop bool) uint32 {
	if !loop {
		return c.beats - 1 - n
	}
	round := uint32(len(c.cycle))
	return (uint32(len(c.Frames)-1) + round - n) % round
}

func (s *Sheet) beat(at *cursor) *beat {
	cycle, i := s.clips[at.clip].cycle, s.position(at)
	if i >= uint32(len(cycle)) {
		i %= uint32(len(cycle))
	}
	return &cycle[i]
}

// isLast reports whether a cursor is on the last beat of the goal, or of a round of it.
func (p *Player) isLast(at *cursor) bool { return at.clip == p.goal && at.step+1 == p.sheet.steps(at) }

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
