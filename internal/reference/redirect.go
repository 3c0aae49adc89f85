package reference

import (
	"slices"

	"github.com/stance/stance/component"
)

// canBeRedirected reports whether an Exit handler is running, and not a guard that its Change has set off.
func (st *step) canBeRedirected() bool { return st != nil && st.exiting != nil && !st.isVetting }

// isExiting reports whether the Exit handlers of s are running. It then counts as left.
func (m *Machine) isExiting(s *State) bool {
	return m.run != nil && m.run.step != nil && m.run.step.exiting == s
}

// redirect sends the move whose Exit is running somewhere else, unless that is blocked.
func (m *Machine) redirect(q Request, res *Result) {
	st := m.run.step
	old, target := st.exitingFor, m.find(q, res)
	if target == nil {
		return
	}
	res.Requested, res.Cause = target, component.CauseDirect
	if m.isActive(target) && !st.empties(target) {
		res.refuse(component.SameState, target.String())
		return
	}
	if q.Data == nil {
		res.Data = old.Data
	} else if !fits(target, res) {
		return
	}
	mv := m.route(target, old.Transition)
	mv.From, mv.Requested, mv.edge = old.From, old.Requested, old.edge
	mv.Data, mv.Forced, mv.Redirects = res.Data, old.Forced || q.Force, old.Redirects+1

	st.isVetting = true
	allowed := m.permit(mv, res)
	st.isVetting = false
	if allowed {
		mv.Forced = old.Forced
		// The other moves of a Pop end with the one that is redirected, and so do edges in the new way.
		st.moves = slices.DeleteFunc(st.moves, func(other *move) bool {
			return other != old && (other.edge == nil || other.scope.overlaps(mv.scope))
		})
		*old = *mv
		st.popped = nil
	}
	m.run.trying = old.Transition
}

// aimAtLeft has a step return to the states that it exited before a redirect, where no move replaces them.
func (m *Machine) aimAtLeft(st *step) {
	for _, s := range st.left.states {
		outermost := s
		for outermost.Parent != nil && !m.isActive(outermost.Parent) {
			outermost = outermost.Parent
		}
		if !st.empties(outermost) {
			st.want(s)
		}
	}
}
