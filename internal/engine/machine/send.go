package machine

import (
	"cmp"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/plan"
	"github.com/stance/stance/internal/suggest"
)

// send takes the edges of an event or an input.
func (r *run) send(q *Request, res *Result) {
	g := r.m.group
	res.Event, res.Cause = q.Name, chart.CauseEvent
	trigger := chart.OnInput
	if q.Kind != Advance && (q.Kind != Take || q.Name != "") {
		heard := g.HearsEvents && q.Kind != offer && r.announce(res)
		var known bool
		trigger, known = g.triggerOf(q)
		if !known {
			g.refuseEvent(heard || q.Kind == frameEvent, res)
			return
		}
	}
	if r.choose(trigger, q, res, answers{}) {
		r.stepInto(res)
	} else if res.Reason == None {
		res.refuse(NoTransition, cmp.Or(res.Detail, q.Name))
	}
}

// refuseEvent refuses an event that no edge names, and logs it unless that was to be expected.
func (g *Group) refuseEvent(expected bool, res *Result) {
	res.refuse(UnknownEvent, res.Event)
	if !expected {
		g.warnOfEvent(res.Event)
	}
}

func (g *Group) warnOfEvent(event string) {
	g.host.Warn("unknown event", event, func() string { return suggest.Hint(event, g.EventNames.All()) })
}

// announce calls the Event handlers, and reports whether there were any.
func (r *run) announce(res *Result) (heard bool) {
	r.moves = append(r.moves, plan.Move{Transition: res.Transition, Plan: &staying})
	r.trying = &r.moves[0].Transition
	heard = r.callEventHandlers(res)
	r.clearMoves()
	return heard
}

func (r *run) callEventHandlers(res *Result) (heard bool) {
	m := r.m
	for s := range m.Active().All() {
		for _, handle := range s.Event {
			if !r.isOver() {
				heard = true
				r.focusOn(s)
				handle(m.self(), res.Event, res.Data)
			}
		}
	}
	return heard
}
