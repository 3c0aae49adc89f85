package anim

import (
	"encoding/binary"
	"math"
)

// AppendState appends all that decides future playback, apart from Link and Cue, as
// bytes that are the same on every machine.
func (p *Player) AppendState(dst []byte) []byte {
	o := &p.options
	for _, n := range [...]int64{
		flags(p.Fresh, p.done, p.ended, o.still, o.fromEnd, o.hasBlend(), o.travel),
		int64(math.Float64bits(o.speed)), int64(o.mode), int64(o.blend()),
		int64(p.goal), int64(p.blend), p.timeLeft(), int64(p.rest),
		p.fade.left, int64(p.fade.ticks), int64(p.fade.frame), int64(p.unheard), int64(p.origin),
	} {
		dst = binary.AppendVarint(dst, n)
	}
	dst = p.heard.appendState(p.at.appendState(dst))
	if later := p.saveAdditions(); later.any() {
		dst = later.appendState(dst)
	}
	return dst
}

func (a *Additions) appendState(dst []byte) []byte {
	dst = appendText(appendText(appendText(dst, a.Variant), a.Asked), a.SheetOf)
	for _, n := range [...]int64{
		int64(math.Float64bits(a.Speed)), flags(a.Held, a.ByAge, a.Lent), int64(len(a.Events)), int64(len(a.Bookmarks)),
	} {
		dst = binary.AppendVarint(dst, n)
	}
	for _, event := range a.Events {
		dst = appendText(dst, event)
	}
	for _, mark := range a.Bookmarks {
		dst = appendText(appendText(dst, mark.State), mark.Clip)
		for _, n := range [...]int64{int64(mark.Position), mark.Elapsed, flags(mark.Done, mark.Ended, mark.Unheard)} {
			dst = binary.AppendVarint(dst, n)
		}
	}
	return dst
}

func appendText(dst []byte, text string) []byte {
	return append(binary.AppendVarint(dst, int64(len(text))), text...)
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
