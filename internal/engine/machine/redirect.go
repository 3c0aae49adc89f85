package machine

import (
	"slices"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/plan"
)

// mayRedirect reports whether a Change is made by an Exit handler itself, and so replaces the move that called it.
func (r *run) mayRedirect() bool {
	return r.exiting != nil && !r.vetting && r.exitingFor.Cause != chart.CauseReload
}

// redirect sends the move whose Exit is running somewhere else, unless that is blocked.
func (r *run) redirect(q *Request, res *Result) {
	m, old := r.m, r.exitingFor
	target := r.target(q, res)
	if target == nil {
		return
	}
	res.Requested, res.Cause = target, chart.CauseDirect
	if !target.Kind.IsHistory() && !r.isCovered(target) && m.isActive(target) {
		res.refuse(SameState, target.Path())
		return
	}
	if !q.HasData {
		res.Data = old.Data
	} else if !fits(target, res) {
		return
	}
	r.trial = r.route(target, r.scratchPlan(m.Active().Route(target, r.exiting)), &old.Transition)
	mv := &r.trial
	mv.From, mv.Requested, mv.Data, mv.Edge = old.From, old.Requested, res.Data, old.Edge
	mv.Forced = old.Forced || q.Force
	mv.Redirects++
	if !r.vet(res) {
		return
	}
	mv.Forced = old.Forced // Force has got the redirect past locks and guards, and says nothing of the change.
	// Moves of the same direct request end with it, and so do those in its way.
	for i := range r.moves {
		if other := &r.moves[i]; other.Edge == nil || other.Plan.Overlaps(&mv.Plan.Course) {
			other.Dropped = true
		}
	}
	*old = *mv
	r.popped, r.redirected = nil, true
}

// isCovered reports whether any move of the step empties the slot of s.
func (r *run) isCovered(s *chart.State) bool {
	return slices.ContainsFunc(r.moves, func(mv plan.Move) bool { return mv.Covers(s) })
}

// vet is permit for a redirect, inside the Exit handler that asked for it.
func (r *run) vet(res *Result) bool {
	trying, handler := r.trying, r.focus
	r.vetting = true
	defer func() { r.trying, r.focus, r.vetting = trying, handler, false }()
	return r.permit(&r.trial, res)
}

// wantLeft returns to the states that a step had exited before it was redirected,
// where the new target does not replace them.
func (r *run) wantLeft() {
	for _, held := range r.left.States {
		outermost := held.State
		for outermost.Parent != nil && !r.m.isActive(outermost.Parent) {
			outermost = outermost.Parent
		}
		if outermost.Parent != nil && !r.isCovered(outermost) {
			r.entrance.Want(held.State)
		}
	}
}
