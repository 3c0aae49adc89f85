package record

import (
	"slices"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
)

// RequestOf describes a request that m has just answered. A result names a lock or a guard but not
// its state, and says little of a closed edge, so those are found here, while m is still as it was.
// It calls none of the game's functions.
func RequestOf(m *machine.Machine, kind machine.RequestKind, name string, res *machine.Result) Request {
	q := Request{Kind: kind, Reason: res.Reason, Name: name, Detail: res.Detail, In: res.From}
	switch res.Reason {
	case machine.ExitLocked, machine.ExitGuard:
		q.At = holder(m, res)
	case machine.EnterGuard:
		q.At = res.Requested
	case machine.NoTransition:
		q.Closed = closedEdge(m, res)
		q.False = falseIf(m, q.Closed, res)
	}
	return q
}

// holder returns the active state that has the result's lock or exit guard: the nearest
// to the leaf that was to be left, or else one of another region.
func holder(m *machine.Machine, res *machine.Result) *chart.State {
	for s := res.From; s != nil; s = s.Parent {
		if holds(m, s, res) {
			return s
		}
	}
	for s := range m.Active().All() {
		if holds(m, s, res) {
			return s
		}
	}
	return res.From
}

func holds(m *machine.Machine, s *chart.State, res *machine.Result) bool {
	if res.Reason == machine.ExitGuard {
		return slices.ContainsFunc(s.Guards, func(guard chart.Condition) bool { return guard.Text == res.Detail })
	}
	for lock := range m.LocksOn(s) {
		if lock == res.Detail {
			return true
		}
	}
	return false
}

// closedEdge returns the edge for the result's event that its Detail speaks of, or else the one
// that was tried first. It is nil if no active state has an edge for the event.
func closedEdge(m *machine.Machine, res *machine.Result) (best *chart.Edge) {
	trigger, known := m.Tables().EventTrigger(res.Event)
	if !known {
		return nil
	}
	isNamed := func(e *chart.Edge) bool {
		return e.CooldownName == res.Detail && m.CooldownLeft(e) > 0 || len(e.If) == 1 && e.If[0].Text == res.Detail
	}
	for s := range m.Active().All() {
		for _, e := range s.EdgesFor(trigger) {
			if best == nil || isNamed(e) && !isNamed(best) || isNamed(e) == isNamed(best) && e.Rank < best.Rank {
				best = e
			}
		}
	}
	return best
}

// falseIf returns the If of e that the result names, or else the first false one among those
// that call no function. It is "" if there is none, or if e is nil.
func falseIf(m *machine.Machine, e *chart.Edge, res *machine.Result) string {
	if e == nil {
		return ""
	}
	if len(e.If) == 1 && e.If[0].Text == res.Detail {
		return res.Detail
	}
	for _, clause := range e.IfClauses() {
		if !clause.Calls && !clause.Node.Holds(m.Inputs()) {
			return clause.Text
		}
	}
	return ""
}
