package machine

import (
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/plan"
)

// route returns the move that makes target active by a plan.
func (r *run) route(target *chart.State, p *plan.Plan, request *chart.Transition) plan.Move {
	m := r.m
	mv := plan.Move{Transition: *request, Plan: p}
	mv.To, mv.Requested = chart.Arrival(target, m.Past()), target
	if leaf := m.Active().LeafIn(p.From, p.To); leaf != nil {
		mv.From = leaf
	}
	return mv
}

// routePlan returns the plan that makes target active and exits as little as it can.
func (r *run) routePlan(target *chart.State) *plan.Plan {
	m := r.m
	kept := m.group.store.Route(m.config, target)
	if kept != nil {
		return kept
	}
	return r.scratchPlan(m.Active().Route(target, nil))
}

// permit reports whether a move may be made, and if not refuses res.
func (r *run) permit(mv *plan.Move, res *Result) bool {
	reason, detail := r.obstacle(mv)
	if reason != None {
		res.refuseMove(&mv.Transition, reason, detail)
	}
	return reason == None
}

// attempt makes one move unless something is in its way.
func (r *run) attempt(course chart.Course, res *Result) {
	r.moves = append(r.moves, plan.Move{Transition: res.Transition, Plan: r.scratchPlan(course)})
	if r.permit(&r.moves[0], res) {
		r.stepInto(res)
	}
}

// planChange plans the move to a state that is not yet active, and reports whether it may be made.
func (r *run) planChange(target *chart.State, cause chart.Cause, res *Result) bool {
	res.Requested, res.Cause = target, cause
	switch {
	case target == nil:
	case r.m.Active().IsAt(target, r.m.Past()):
		res.refuse(SameState, target.Path())
	case fits(target, res):
		r.moves = append(r.moves, r.route(target, r.routePlan(target), &res.Transition))
		return r.permit(&r.moves[0], res)
	}
	return false
}

func (r *run) change(target *chart.State, cause chart.Cause, res *Result) {
	if r.planChange(target, cause, res) {
		r.stepInto(res)
	}
}

func (r *run) back(res *Result) {
	previous := r.m.Previous()
	if previous == nil {
		res.refuse(NoPrevious, "")
	}
	r.change(previous, chart.CauseBack, res)
}

func (r *run) start(res *Result) {
	m, root := r.m, r.m.group.Root
	res.Cause = chart.CauseStart
	if m.isActive(root) {
		res.refuse(SameState, m.Current().Path())
	} else if fits(root.Start, res) {
		m.flags &^= Unstarted
		res.To, res.Requested = chart.Arrival(root.Start, m.Past()), root.Start
		r.moves = append(r.moves, plan.Move{Transition: res.Transition, Plan: r.routePlan(root)})
		r.stepInto(res)
	}
}

func (r *run) stop(res *Result) {
	m := r.m
	res.Cause = chart.CauseStop
	switch {
	case m.Has(Unstarted):
		m.flags &^= Unstarted
	case !m.isActive(m.group.Root):
		res.refuse(NoActiveState, "")
	default:
		r.attempt(m.group.Stopping(), res)
	}
}

func (r *run) reenter(q *Request, res *Result) {
	m, s := r.m, q.state
	res.Cause = chart.CauseReenter
	if q.Name != "" {
		s = r.target(q, res)
		if s == nil {
			return
		}
	} else if !m.IsIn(s) {
		s = r.current()
	}
	if !m.IsIn(s) {
		res.refuse(NoActiveState, q.Name)
	} else if fits(s, res) {
		res.From, res.To, res.Requested = m.Active().LeafUnder(s), s, s
		r.attempt(chart.Reentry(s), res)
	}
}

// ExitForGood exits all states, by force, and blocks requests from then on. If a
// handler of this machine is running, it takes over from where that step has come to.
func (m *Machine) ExitForGood() {
	m.flags = m.flags&^(Unstarted|waiting) | Leaving | disturbed
	m.ClearWaiting() // A shared machine may be started again.
	if !m.isActive(m.group.Root) {
		m.findConfig()
		return
	}
	var outer *run
	if m.Has(running) {
		outer = m.run()
	}
	r := m.open()
	defer func() {
		r.close()
		m.Mark(running, outer != nil)
	}()
	r.clearMoves()
	r.moves = append(r.moves, plan.Move{
		Transition: chart.Transition{From: m.Current(), Cause: chart.CauseRemoved, Forced: true},
		Plan:       r.scratchPlan(m.group.Stopping()),
	})
	if outer != nil && outer.exiting != nil {
		r.beginExits()
		r.exiting, r.exitsDone = outer.exiting, outer.exitsDone
		r.exit(outer.exiting, &r.moves[0])
	}
	r.step()
	r.finished = true
}
