package engine

import (
	"cmp"

	"github.com/stance/stance/internal/suggest"
)

// send takes the edges of an event or an input.
func (r *run) send(q *Request, res *Result) {
	m, g := r.m, r.g
	res.Event, res.Cause = q.Name, CauseEvent
	key, heard := keyInput, false
	if q.Kind != Advance && (q.Kind != Take || q.Name != "") {
		heard = g.hearsEvents && q.Kind != offer && r.announce(res)
		if key = keyEvents + g.events.find(q.Name); key < keyEvents {
			m.unknownEvent(heard || q.Kind == frameEvent, res)
			return
		}
	}
	if r.choose(key, q, res) {
		r.stepInto(res)
	} else if res.Reason == None {
		res.refuse(NoTransition, cmp.Or(res.Detail, q.Name))
	}
}

// unknownEvent refuses res, and logs the event unless it was to be expected.
func (m *Machine) unknownEvent(expected bool, res *Result) {
	g, event := m.group, res.Event
	res.refuse(UnknownEvent, event)
	if !expected {
		g.chart.logOnce("unknown event", event, func() string { return suggest.Hint(event, g.events.names) })
	}
}

// announce calls the Event handlers, and reports whether there were any.
func (r *run) announce(res *Result) (heard bool) {
	m := r.m
	r.moves = append(r.moves, move{Transition: res.Transition})
	r.trying = &r.moves[0].Transition
	for s := range m.ActiveStates() {
		for _, handle := range s.handlers.Event {
			if !r.over() {
				heard = true
				r.focusOn(s)
				handle(m, res.Event, res.Data)
			}
		}
	}
	r.moves = r.moves[:0]
	return heard
}
