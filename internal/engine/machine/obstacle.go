package machine

import (
	"slices"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/plan"
)

// mayBeBlocked is false if no move of the machine can have an obstacle.
func (m *Machine) mayBeBlocked() bool { return m.group.Guarded || m.hasLocks() }

// obstacle returns what stops a move: the first lock, or else exit guard, or else enter guard.
func (r *run) obstacle(mv *plan.Move) (Reason, string) {
	m := r.m
	if mv.Forced || !m.mayBeBlocked() {
		return None, ""
	}
	for _, s := range mv.Plan.Exits {
		if s != r.exiting {
			for name := range m.LocksOn(s) {
				return ExitLocked, name
			}
		}
	}
	r.trying = &mv.Transition
	for _, s := range mv.Plan.Exits {
		if s != r.exiting && s.Guards != nil {
			r.focusOn(s)
			if guard := r.firstFalse(s.Guards); guard != nil {
				return ExitGuard, guard.Text
			}
		}
	}
	for _, s := range r.guardedEntries(mv.Plan) {
		r.focusNear(s)
		if guard := r.firstFalse(s.EnterGuards); guard != nil {
			return EnterGuard, guard.Text
		}
	}
	return None, ""
}

func (r *run) firstFalse(guards []chart.Condition) *chart.Condition {
	for i := range guards {
		if !r.isOver() && !guards[i].Func(r.m.self()) {
			return &guards[i]
		}
	}
	return nil
}

// guardedEntries returns the states that a plan would enter, or nil if the chart has no enter guards.
func (r *run) guardedEntries(p *plan.Plan) []*chart.State {
	switch m := r.m; {
	case !m.group.GuardsEntries:
		return nil
	case p.Next != nil:
		return p.Entries
	default:
		from := plan.Setting{Past: m.Past(), Returning: r.returning}
		if r.vetting {
			from.Left = r.left.States
		}
		// In the middle of a step the trial may also fill regions that are only to be put back.
		entries := r.entries.Entries(m.Active(), p.Course, from)
		return slices.DeleteFunc(entries, func(s *chart.State) bool { return !p.Covers(s) })
	}
}
