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
		flags(p.Fresh, p.done, p.ended, o.Still, o.FromEnd, o.HasBlend, o.Travel),
		int64(math.Float64bits(o.Speed)), int64(o.Mode), int64(o.Blend),
		int64(p.goal), int64(p.blend), p.left, p.rest,
		p.fade.left, int64(p.fade.ticks), int64(p.fade.frame), int64(p.unheard),
	} {
		dst = binary.AppendVarint(dst, n)
	}
	return p.heard.appendState(p.at.appendState(dst))
}

func (at *cursor) appendState(dst []byte) []byte {
	for _, n := range [...]int64{int64(at.clip), at.step, at.rate, flags(at.loop, at.backward)} {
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
