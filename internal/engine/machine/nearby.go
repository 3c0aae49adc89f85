package machine

import (
	"slices"

	"github.com/stance/stance/internal/engine/chart"
)

// Each timer is a step of its own, and Always edges are checked after each step. If a wide chart
// checked those of all regions, a tick with a timer in each would take the square of their number.
// But a step can open only the edges around it, unless it sets a prop or changes a state that is
// asked about. A machine with a loose configuration therefore notes where its steps were.

// narrow follows a step before which no Always edge was due. If it can, it leaves only those around the step due.
func (r *run) narrow() {
	m, around := r.m, r.unsettled
	isAsked := func(s *chart.State) bool { return s != nil && s.Asked }
	for i := range r.moves {
		mv := &r.moves[i]
		if !mv.Changes() {
			continue
		}
		p := mv.Plan
		if mv.Redirects > 0 || p.Parent == nil || slices.ContainsFunc(p.Exits, isAsked) {
			return
		}
		for slot := p.From; slot < p.To; slot++ {
			if isAsked(m.stateIn(slot)) {
				return
			}
		}
		scope := p.Parent
		if top := m.stateIn(p.From); top.End == p.To { // It may be one region of many.
			scope = top
		}
		around = enclosing(scope, around)
	}
	r.unsettled = around
	m.flags &^= alwaysDue
}

// enclosing returns the innermost state that is or contains both. other may be nil.
func enclosing(s, other *chart.State) *chart.State {
	for other != nil && s != other && !s.Contains(other) {
		s = s.Parent
	}
	return s
}

// widen makes all Always edges due if some are, since the run ends before it has settled.
func (r *run) widen() {
	if r.unsettled != nil {
		r.unsettled = nil
		r.m.makeDue(alwaysDue)
	}
}

// chooseNearby is chooseAlways for a run that has narrowed them.
func (r *run) chooseNearby() {
	m := r.m
	if m.Has(alwaysDue) {
		r.unsettled = nil
		r.askAlways()
		return
	}
	r.undecided = false
	switch {
	case !r.askAlways():
		r.unsettled = nil
	case !r.undecided: // No condition has set a prop, so only the edges just found open have made them due.
		m.flags &^= alwaysDue
	}
}

// scopeOf returns the state around which edges may be open.
func (r *run) scopeOf(trigger chart.Trigger) *chart.State {
	if trigger == chart.OnAlways && r.unsettled != nil {
		return r.unsettled
	}
	return r.m.group.Root
}
