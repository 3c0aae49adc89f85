package machine

import (
	"slices"

	"github.com/stance/stance/internal/engine/chart"
)

// This file has what a host asks of a machine when it starts a state's clip.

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
