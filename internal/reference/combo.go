package reference

import (
	"slices"

	"github.com/stance/stance/component"
)

// reading is one event of a buffered press.
type reading struct {
	press *waiting
	event string
}

// preferBuffered returns the move of an AtEnd edge that takes a buffered event and is ahead of
// the AtEnd edge of mv, which needs no request. It returns nil if there is none.
func (c *choice) preferBuffered(mv *move) *move {
	all := edgesFrom(mv.From, (*State).allEdges)
	ahead := all[:slices.Index(all, mv.edge)]
	for _, press := range slices.Clone(c.buffers) {
		for _, event := range press.Readings {
			if slices.ContainsFunc(c.preferred, func(r reading) bool { return r.press == press && r.event != event }) {
				continue // Another region has taken another reading.
			}
			for _, e := range ahead {
				if e.On != event || !e.AtEnd || e.After != nil || !slices.Contains(c.buffers, press) { // A handler may have dropped it.
					continue
				}
				if combo := c.tryCombo(e, mv.From, press); combo != nil {
					c.preferred = append(c.preferred, reading{press, event})
					return combo
				}
			}
		}
	}
	return nil
}

func (m *Machine) tryCombo(e *Edge, leaf *State, press *waiting) *move {
	q := press.reading(e.On)
	res := m.newResult(q)
	res.Event, res.Cause = e.On, component.CauseEvent
	mv := m.moveAlong(e, leaf, res.Transition)
	if !press.announced {
		press.announced = true
		m.run.trying = mv.Transition
		m.callEventHandlers(q)
	}
	c := choice{Machine: m, trigger: byEvent, request: q, res: &res}
	return c.try(mv)
}

// spendPresses drops the presses whose moves are to be made.
func (c *choice) spendPresses(moves []*move) {
	for _, r := range c.preferred {
		if slices.ContainsFunc(moves, func(mv *move) bool { return mv.edge.On == r.event }) {
			c.buffers = slices.DeleteFunc(c.buffers, func(press *waiting) bool { return press == r.press })
		}
	}
}
