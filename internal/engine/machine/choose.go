package machine

import (
	"cmp"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/plan"
)

// staying is the plan that does nothing. It is only ever read.
var staying plan.Plan

// answers is what a quick poll has found out before it handed over, so that no condition is called twice.
type answers struct {
	closed     int  // so many candidates, from the first, are closed
	nextIsOpen bool // the conditions of the one after those hold
}

// verdict is what becomes of one candidate.
type verdict uint8

const (
	passedOver verdict = iota
	chosen             // which ends its leaf's turn, even if it then loses a conflict
	refusesAll
)

// choose fills r.moves with the edges that a trigger sets off: for each active leaf the first that
// is open, less those that conflict. If it finds none, res has the first obstacle, if there was one.
func (r *run) choose(trigger chart.Trigger, q *Request, res *Result, known answers) bool {
	if trigger.IsChecked() && known == (answers{}) {
		r.m.flags &^= dueFlag(trigger)
	}
	walk := &r.walk
	walk.Begin(r.choicesOf(trigger))
	for candidate := walk.Next(); candidate != nil; candidate = walk.Next() {
		if walk.Order < known.closed {
			continue
		}
		verdict := r.try(candidate, q, res, known.nextIsOpen && walk.Order == known.closed)
		if verdict == refusesAll || r.isOver() {
			r.clearMoves()
			break
		}
		if verdict == chosen || q.Kind == Take {
			walk.EndTurn()
		}
	}
	if len(r.preferred) > 0 {
		r.spendBuffers()
	}
	return len(r.moves) > 0
}

func dueFlag(trigger chart.Trigger) Flags { return alwaysDue << trigger }

func (r *run) choicesOf(trigger chart.Trigger) *plan.Choices {
	m := r.m
	choices := m.config.Choices(trigger)
	if choices == nil {
		choices = m.group.store.AddChoices(m.config, trigger)
	}
	if choices == nil || r.midStep {
		choices = &r.choices
		choices.FillAround(m.Active(), trigger, r.scopeOf(trigger))
	}
	return choices
}

// try adds the candidate's move to r.moves if its edge is open and nothing is in its way.
func (r *run) try(candidate *plan.Candidate, q *Request, res *Result, knownOpen bool) verdict {
	m, e := r.m, candidate.Edge
	if q.Kind == Take && len(e.Source.EdgesFor(e.Trigger)) > 1 {
		res.refuse(Ambiguous, q.Name)
		return refusesAll
	}
	if e.Trigger.IsChecked() && !m.mayTakeItself(e) {
		return passedOver
	}
	mv := r.addMove(e, r.walk.Leaf, &res.Transition)
	if e.Certain || knownOpen || r.isOpen(mv, q, res) {
		if res.Data != nil && !takesPayload(e, res) {
			return refusesAll
		}
		if e.AtEnd && m.flags&waiting != 0 && r.preferBuffered(mv) || r.admit(mv, candidate, q, res) {
			return chosen
		}
	}
	r.moves = r.moves[:len(r.moves)-1]
	return passedOver
}

// takesPayload refuses res if the edge's target expects another payload than that of the request.
func takesPayload(e *chart.Edge, res *Result) bool {
	return e.Trigger.IsChecked() || e.Target == nil || fits(e.Target, res)
}

// mayTakeItself reports whether a candidate that needs no request is worth asking.
func (m *Machine) mayTakeItself(e *chart.Edge) bool {
	if m.IsTooYoung(e) {
		m.makeDue(polledDue)
		return false
	}
	return !e.ToHistory() || !e.IsPointless(m.Active(), m.Past())
}

// IsTooYoung reports whether a When edge must wait for the first tick of its source.
func (m *Machine) IsTooYoung(e *chart.Edge) bool { return e.When != nil && m.age(e.Source) == 0 }

// addMove adds the move of an edge to r.moves. Its plan is yet to be set.
func (r *run) addMove(e *chart.Edge, leaf *chart.State, request *chart.Transition) *plan.Move {
	mv := r.growMoves()
	mv.Edge = e
	r.m.describe(&mv.Transition, e, leaf, request)
	return mv
}

// growMoves adds a move whose transition, edge and plan are yet to be set.
func (r *run) growMoves() *plan.Move {
	n := len(r.moves)
	if n == cap(r.moves) {
		r.moves = append(r.moves, plan.Move{})
	}
	r.moves = r.moves[:n+1]
	mv := &r.moves[n]
	mv.Waits, mv.Dropped = false, false
	return mv
}

// describe writes the transition that a request would make by an edge.
func (m *Machine) describe(t *chart.Transition, e *chart.Edge, leaf *chart.State, request *chart.Transition) {
	t.From, t.To, t.Requested, t.Event, t.Data = leaf, e.Target, e.Target, request.Event, e.PayloadFor(request.Data, request.Cause)
	t.Cause, t.Forced, t.Redirects = request.Cause, request.Forced || e.Force, 0
	if e.ToHistory() {
		t.To = chart.Arrival(e.Target, m.Past())
	}
}

// isOpen reports whether all the conditions of a move's edge hold. It notes a false If in res.
func (r *run) isOpen(mv *plan.Move, q *Request, res *Result) bool {
	m, e := r.m, mv.Edge
	r.trying = &mv.Transition
	if e.AtEnd && !r.isDone(e.Source) {
		if m.timer(e).IsSpent() {
			m.cancelTimer(e) // The edge may fire again when its source is done again.
		}
		return false
	}
	if e.Trigger.IsChecked() && e.IsTimed() && e.HeldFor == nil && m.timer(e).IsSet() {
		return false
	}
	if e.Gated && m.isShut(e) {
		if m.CooldownLeft(e) > 0 {
			res.Detail = cmp.Or(res.Detail, e.CooldownName)
		}
		return false
	}
	r.focusOn(e.Source)
	if q.Kind == Advance && e.Accepts != nil && !e.Accepts(q.Input) {
		return false
	}
	holds := m.holds(e.Test)
	if !holds && res.Detail == "" && len(e.If) == 1 {
		res.Detail = e.If[0].Text
	}
	return holds
}

// admit plans the last move, whose edge is open, and reports whether it ends its leaf's turn.
func (r *run) admit(mv *plan.Move, candidate *plan.Candidate, q *Request, res *Result) bool {
	if trigger := mv.Edge.Trigger; trigger.IsChecked() {
		r.m.makeDue(dueFlag(trigger)) // It is open, so if it is not taken now it must be asked again.
	}
	if !r.isClear(mv, candidate, res) {
		return false
	}
	if mv.Edge.Peers != nil && !r.probing {
		r.drawOnTrigger(mv, q, res)
	}
	if e := mv.Edge; mv.Waits && e.Trigger == chart.OnPoll {
		if !r.m.timer(e).IsSet() {
			r.startTimer(e, &mv.Transition)
		}
		return false
	}
	if len(r.moves) > 1 {
		r.moves, _ = plan.ResolveConflicts(r.moves)
	}
	return true
}

// isClear plans a move, and reports whether nothing is in its way. It notes the first obstacle in res.
func (r *run) isClear(mv *plan.Move, candidate *plan.Candidate, res *Result) bool {
	if mv.Edge.Delay != nil {
		mv.Waits, mv.Plan = true, &staying
		return true
	}
	mv.Plan = r.planOf(mv.Edge, candidate)
	if !r.m.mayBeBlocked() {
		return true
	}
	reason, detail := r.obstacle(mv)
	if reason != None && res.Reason == None {
		res.refuseMove(&mv.Transition, reason, detail)
	}
	return reason == None
}

// planOf returns the plan of an edge from the active states. candidate may be nil.
func (r *run) planOf(e *chart.Edge, candidate *plan.Candidate) *plan.Plan {
	if candidate != nil && candidate.Plan != nil {
		return candidate.Plan
	}
	return r.makePlan(e, candidate)
}

func (r *run) makePlan(e *chart.Edge, candidate *plan.Candidate) *plan.Plan {
	m := r.m
	var kept *plan.Plan
	if candidate != nil && e.ToHistory() {
		kept = m.group.store.ReturnOf(m.config, candidate, m.Past())
	} else if candidate != nil {
		kept = m.group.store.PlanOf(m.config, candidate)
	}
	if kept != nil {
		return kept
	}
	course := e.CourseAfter(m.Past())
	// Many regions may each have an edge out of their parallel. They share one list of its exits.
	if r.plansUsed > 0 {
		if last := r.plans[r.plansUsed-1]; last.From == course.From && last.To == course.To {
			p := r.nextPlan()
			p.Course, p.Exits = course, last.Exits
			return &p.Plan
		}
	}
	return r.scratchPlan(course)
}

// scratchPlan returns a plan that lasts until the moves are cleared.
func (r *run) scratchPlan(course chart.Course) *plan.Plan {
	p := r.nextPlan()
	p.Exits = p.memory
	p.Fill(r.m.Active(), course)
	p.memory = p.Exits
	return &p.Plan
}

// ownPlan is a scratch plan, with the memory for its exits unless it shares another's.
type ownPlan struct {
	plan.Plan
	memory []*chart.State
}

func (r *run) nextPlan() *ownPlan {
	if r.plansUsed == len(r.plans) {
		r.plans = append(r.plans, new(ownPlan))
	}
	r.plansUsed++
	return r.plans[r.plansUsed-1]
}

// makeDue has the machine's Always or polled edges asked again, if it has any.
func (m *Machine) makeDue(due Flags) {
	m.flags |= due & (m.flags << dueShift)
	m.Wake()
}
