package machine

import (
	"slices"
	"unsafe"

	"github.com/stance/stance/internal/anim"
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/locate"
)

// This file has all that this package knows of sprites: the tick of one that only counts down or goes on
// to its next frame, and what a host asks of a machine when it starts a state's clip.

// onlySprite returns the sprite of a machine whose entity has exactly one, or else nil.
func (m *Machine) onlySprite() *anim.Player {
	if m.flags&detached != 0 {
		return nil
	}
	place, columns := locate.Of(m.entry), m.group.crowd.OnlySprites
	if !columns.Has(place) {
		return nil
	}
	return (*anim.Player)(columns.At(place))
}

func (m *Machine) drives(p *anim.Player) bool { return p.Link.Owner == unsafe.Pointer(m) }

// stepSpriteQuickly returns false, and changes nothing, if the tick of the machine's sprites takes the host.
func (m *Machine) stepSpriteQuickly() bool {
	p, config := m.onlySprite(), m.config
	if p == nil || !m.drives(p) {
		return false
	}
	if p.CountsDown(config.TPS) {
		p.CountDown()
		return true
	}
	return p.QuickBeat(config.TPS, config.AwaitsEnd)
}

func (r *run) noteReturned(memory *Memory) {
	for _, held := range memory.States {
		if held.State.Clips != nil {
			r.returned = append(r.returned, held.State)
		}
	}
}

// IsReturningTo reports whether a Pop or a history brings s back in the step that is being made.
func (m *Machine) IsReturningTo(s *chart.State) bool {
	return m.flags&running != 0 && slices.Contains(m.run().returned, s)
}

// ChooseClip calls choose as a handler of s, which is active. After a panic it calls nothing, and returns "".
func (m *Machine) ChooseClip(s *chart.State, choose func(chart.Self) string) string {
	if m.flags&running != 0 && m.run().broken {
		return ""
	}
	c := m.group.crowd
	depth := len(c.visitors)
	c.visitors = append(c.visitors, visitor{m: m})
	outer := *m.focus()
	defer func() { *m.focus(), c.visitors = outer, c.visitors[:depth] }()
	*m.focus() = m.stayIn(s)
	return choose(m.self())
}
