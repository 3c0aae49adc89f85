package anim

import (
	"encoding/binary"
	"math"
)

// AppendState appends all that decides future playback, apart from Link, as
// bytes that are the same on every machine.
func (p *Player) AppendState(dst []byte) []byte {
	o := &p.options
	for _, n := range [...]int64{
		flags(p.Fresh, p.done, p.ended, o.still, o.fromEnd, o.hasBlend(), o.travel),
		int64(math.Float64bits(o.speed)), int64(o.mode), int64(o.blend()),
		int64(p.goal), int64(p.blend), p.timeLeft(), int64(p.rest),
		p.fade.left, int64(p.fade.ticks), int64(p.fade.frame), int64(p.unheard),
	} {
		dst = binary.AppendVarint(dst, n)
	}
	return p.heard.appendState(p.at.appendState(dst))
}

func (at *cursor) appendState(dst []byte) []byte {
	for _, n := range [...]int64{int64(at.clip), int64(at.step), at.rate, flags(at.loop, at.backward)} {
		dst = binary.AppendVarint(dst, n)
	}
	return dst
}

func flags(bits ...bool) (n int64) {
	for i, set := range bits {
		if set {
			n |= 1 << i
		}
	}
	return n
}
