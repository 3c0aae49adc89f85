package machine

import (
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/plan"
)

// Most transitions are by an edge that has no rival in another region, no guard in its way and a
// plan in the store. The store marks such a candidate Direct. This file takes one with no walk
// through the choices, and if the step calls none of the game's functions, with no run either.

// mayTakeDirectly reports whether a candidate is Direct and surely open.
func (m *Machine) mayTakeDirectly(candidate *plan.Candidate) bool {
	return candidate.Direct && m.isSurelyOpen(candidate.Edge)
}

// isSurelyOpen calls nothing of the game's.
func (m *Machine) isSurelyOpen(e *chart.Edge) bool {
	return m.flags&(encumbered|Gone|Leaving) == 0 && (e.Test == nil || !e.Watched && m.holds(e.Test))
}

// Send is Ask for a request of that kind.
func (m *Machine) Send(q *Request, res *Result) {
	m.Warm()
	g := m.group
	trigger, known := chart.EventTriggerOf(g.EventNames.Guess(q.Name)), true
	if !trigger.IsEvent() {
		trigger, known = g.triggerOf(q)
	}
	choices := m.config.Choices(trigger)
	if !known || choices == nil || len(choices.Candidates) == 0 || g.HearsEvents || m.flags&Unstarted != 0 || m.IsBusy() {
		m.Ask(q, res)
		return
	}
	if choices.Together != nil {
		m.sendToRegions(choices.Together, q, res)
		return
	}
	first := &choices.Candidates[0]
	e := first.Edge
	if !m.mayTakeDirectly(first) || q.Data != nil && e.Target.Misfit(q.Data) != nil {
		m.Ask(q, res)
		return
	}
	res.From, res.To, res.Requested, res.Event = first.Leaf, e.Target, e.Target, q.Name
	res.Data, res.Cause, res.Forced = e.PayloadFor(q.Data, chart.CauseEvent), chart.CauseEvent, q.Force || e.Force
	if m.mayGlide(first) {
		m.glide(first, res.Data)
		return
	}
	m.takeInRun(first, res)
	if res.Reason.Blocks() {
		m.reportRefusal(Send, q.Name, res)
	}
}

// sendToRegions is Send for an event whose choices have candidates that go Together.
func (m *Machine) sendToRegions(together []*plan.Candidate, q *Request, res *Result) {
	for _, candidate := range together {
		if e := candidate.Edge; !m.isSurelyOpen(e) || q.Data != nil && e.Target.Misfit(q.Data) != nil {
			m.Ask(q, res)
			return
		}
	}
	res.From, res.Event, res.Data, res.Cause, res.Forced = m.config.Current, q.Name, q.Data, chart.CauseEvent, q.Force
	m.takeTogether(together, res)
	if res.Reason.Blocks() {
		m.reportRefusal(Send, q.Name, res)
	}
}

// takeTogether makes the step of several candidates, for the request that res has.
func (m *Machine) takeTogether(together []*plan.Candidate, res *Result) {
	r := m.open()
	defer r.close()
	r.clearMoves()
	for _, candidate := range together {
		r.addMove(candidate.Edge, candidate.Leaf, &res.Transition).Plan = candidate.Plan
	}
	r.stepInto(res)
	r.finish()
}

// takeByItself takes a Direct candidate that a timer or a poll has found open.
func (m *Machine) takeByItself(candidate *plan.Candidate) {
	if m.mayGlide(candidate) {
		m.glide(candidate, candidate.Edge.Payload)
		return
	}
	var res Result
	m.describe(&res.Transition, candidate.Edge, candidate.Leaf, &chart.Transition{Cause: chart.CauseAuto})
	m.takeInRun(candidate, &res)
}

// takeInRun makes the step of a candidate whose transition res has.
func (m *Machine) takeInRun(candidate *plan.Candidate, res *Result) {
	r := m.open()
	defer r.close()
	r.clearMoves()
	mv := r.growMoves()
	mv.Transition, mv.Edge, mv.Plan = res.Transition, candidate.Edge, candidate.Plan
	r.stepInto(res)
	r.finish()
}

func (m *Machine) mayGlide(candidate *plan.Candidate) bool {
	return candidate.Plan.Silent && !candidate.Edge.Acts && m.isPlain()
}

// glide makes the step of a candidate whose plan is Silent.
func (m *Machine) glide(candidate *plan.Candidate, data any) {
	p, epoch := candidate.Plan, m.epoch()
	m.vacateQuickly(p, epoch)
	for _, filling := range p.Filled {
		m.fill(filling.Slot, filling.State, epoch)
	}
	if data != nil || m.payloads != nil {
		for _, filling := range p.Filled {
			m.setPayload(filling.Slot, data)
		}
	}
	for _, e := range p.Started {
		m.runTimer(e, RunningTimer(epoch+uint32(e.Ticks), int32(e.Ticks)))
	}
	m.notePrevious(candidate.Leaf)
	if m.arrive(p) {
		m.serveOwn(&Request{Kind: decide, Data: data})
	}
}
