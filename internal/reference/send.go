package reference

import (
	"cmp"

	"github.com/stance/stance/component"
)

// announce tells the Event handlers of the event of a request, if it has one.
func (m *Machine) announce(q Request) {
	if q.Name == "" {
		return
	}
	m.run.trying = m.newResult(q).Transition
	m.run.trying.Event, m.run.trying.Cause = q.Name, component.CauseEvent
	m.callEventHandlers(q)
}

func (m *Machine) callEventHandlers(q Request) {
	for _, s := range m.activeStates() {
		for _, hear := range s.Event {
			m.as(s, func() { hear(m, q.Name, q.Data) })
		}
	}
}

// send takes the edges of an event, or of an input if the request names no event.
func (m *Machine) send(q Request, res *Result) {
	res.Event, res.Cause = q.Name, component.CauseEvent
	c := choice{Machine: m, trigger: byInput, request: q, res: res}
	if q.Name != "" {
		c.trigger = byEvent
		if !m.chart.hasEvent(q.Name) {
			res.refuse(component.UnknownEvent, q.Name)
			return
		}
	}
	moves := c.choose()
	if len(moves) > 0 {
		*res = m.makeStep(&step{moves: moves})
	} else if !res.isBlocked() {
		res.refuse(component.NoTransition, cmp.Or(res.Detail, q.Name))
	}
}

// chooseUnasked returns the moves of the edges that need no request.
func (m *Machine) chooseUnasked(t trigger, data any) []*move {
	c := choice{Machine: m, trigger: t, res: &Result{Transition: Transition{Cause: component.CauseAuto, Data: data}}}
	return c.choose()
}
