package reference

import (
	"cmp"
	"fmt"

	"github.com/stance/stance/component"
)

// route returns the move that makes target active and exits as little as it can.
func (m *Machine) route(target *State, t Transition) *move {
	top := target
	for top.Parent != nil && (!m.isActive(top.Parent) || m.isExiting(top.Parent)) {
		top = top.Parent
	}
	mv := &move{Transition: t, target: target, scope: beneath(top.Parent)}
	// The root replaces nothing, and a region leaves the others alone.
	if top.Parent == nil || top.Parent.Kind == Parallel && !top.IsHistory() {
		mv.scope = whole(top)
	}
	mv.From = cmp.Or(first(m.leavesIn(mv.scope)), t.From)
	mv.To, mv.Requested = m.standsFor(target)[0], target
	return mv
}

// fits reports whether target takes the payload of res, and if not refuses res.
func fits(target *State, res *Result) bool {
	_, isInt := res.Data.(int)
	if target.EnterWith == nil || res.Data == nil || isInt {
		return true
	}
	res.Requested = target
	res.refuse(component.BadPayload, fmt.Sprintf("%s takes int, not %T", target, res.Data))
	return false
}

// planChange returns the move to a state that is not yet active, or nil if res is refused.
func (m *Machine) planChange(target *State, cause component.Cause, res *Result) *move {
	res.Requested, res.Cause = target, cause
	if target == nil {
		return nil
	}
	if m.isAt(target) {
		res.refuse(component.SameState, target.String())
		return nil
	}
	if !fits(target, res) {
		return nil
	}
	mv := m.route(target, res.Transition)
	if !m.permit(mv, res) {
		return nil
	}
	return mv
}

func (m *Machine) change(target *State, cause component.Cause, res *Result) {
	if mv := m.planChange(target, cause, res); mv != nil {
		*res = m.makeMove(mv)
	}
}

func (m *Machine) attempt(mv *move, res *Result) {
	if m.permit(mv, res) {
		*res = m.makeMove(mv)
	}
}

func (m *Machine) start(res *Result) {
	root := m.chart.Root
	res.Cause = component.CauseStart
	if m.isActive(root) {
		res.refuse(component.SameState, m.Current().String())
	} else if fits(root.start(), res) {
		m.begun = true
		*res = m.makeMove(m.route(root.start(), res.Transition))
	}
}

func (m *Machine) stop(res *Result) {
	res.Cause = component.CauseStop
	switch {
	case !m.begun:
		m.begun = true
	case !m.isActive(m.chart.Root):
		res.refuse(component.NoActiveState, "")
	default:
		m.attempt(&move{Transition: res.Transition, scope: whole(m.chart.Root)}, res)
	}
}

func (m *Machine) reenter(q Request, s *State, res *Result) {
	res.Cause = component.CauseReenter
	if q.Name != "" {
		s = m.find(q, res)
	} else if !m.isActive(s) {
		s = m.Current()
	}
	switch {
	case res.isBlocked():
	case !m.isActive(s):
		res.refuse(component.NoActiveState, q.Name)
	case fits(s, res):
		res.From, res.To, res.Requested = first(m.leavesIn(whole(s))), s, s
		m.attempt(&move{Transition: res.Transition, target: s, scope: whole(s)}, res)
	}
}
