package engine

import "slices"

// route returns the move that makes target active and exits as little as it can.
// A state whose Exit is running counts as left.
func (r *run) route(target *State, t *Transition) move {
	m := r.m
	top := target
	for top.parent != nil && (!m.Active(top.parent) || top.parent == r.exiting) {
		top = top.parent
	}
	mv := move{*t, course{target: target, parent: top.parent, from: top.slot, to: top.end}}
	if p := top.parent; p != nil && (p.kind != Parallel || top.kind.IsHistory()) {
		mv.within(p)
	}
	mv.To, mv.Requested = m.arrival(target), target
	if leaf := m.leafIn(mv.from, mv.to); leaf != nil {
		mv.From = leaf
	}
	return mv
}

// leafIn returns the first active leaf in a range of slots, or nil.
func (m *Machine) leafIn(from, to uint16) *State {
	for i := max(from, topSlot); i < to; i++ {
		if s := m.stateIn(i); s != nil && s.isLeaf() {
			return s
		}
	}
	return nil
}

func (m *Machine) leafUnder(s *State) *State { return m.leafIn(s.slot, s.end) }

// permit reports whether a move may be made, and if not refuses res.
func (r *run) permit(mv *move, res *Result) bool {
	reason, detail := r.obstacle(mv)
	if reason != None {
		res.From, res.Requested = mv.From, mv.Requested
		res.refuse(reason, detail)
	}
	return reason == None
}

// attempt makes the planned moves unless something is in the way of one.
func (r *run) attempt(res *Result) {
	for i := range r.moves {
		if !r.permit(&r.moves[i], res) {
			return
		}
	}
	r.stepInto(res)
}

// planChange plans the move to a state that is not yet active.
func (r *run) planChange(target *State, cause Cause, res *Result) bool {
	res.Requested, res.Cause = target, cause
	switch {
	case target == nil:
	case r.m.alreadyAt(target):
		res.refuse(SameState, target.path)
	case fits(target, res):
		r.moves = append(r.moves, r.route(target, &res.Transition))
		return r.permit(&r.moves[0], res)
	}
	return false
}

func (r *run) change(target *State, cause Cause, res *Result) {
	if r.planChange(target, cause, res) {
		r.stepInto(res)
	}
}

func (r *run) start(res *Result) {
	m, root := r.m, r.g.Root
	res.Cause = CauseStart
	if m.Active(root) {
		res.refuse(SameState, m.Current().Path())
	} else if fits(root.start, res) {
		m.flags &^= unstarted
		res.To, res.Requested = m.arrival(root.start), root.start
		r.moves = append(r.moves, move{res.Transition, course{target: root}})
		r.stepInto(res)
	}
}

func (r *run) stop(res *Result) {
	m := r.m
	res.Cause = CauseStop
	switch {
	case m.flags&unstarted != 0:
		m.flags &^= unstarted
	case !m.Active(m.group.Root):
		res.refuse(NoActiveState, "")
	default:
		r.planStop(&res.Transition)
		r.attempt(res)
	}
}

func (r *run) planStop(t *Transition) {
	r.moves = append(r.moves, move{*t, course{to: r.m.width()}})
}

func (r *run) reenter(q *Request, res *Result) {
	m, s := r.m, q.state
	res.Cause = CauseReenter
	if q.Name != "" {
		if s = m.Find(q.Name, res); s == nil {
			return
		}
	} else if s == nil || !m.Active(s) {
		s = m.Current()
	}
	if s == nil || !m.Active(s) {
		res.refuse(NoActiveState, q.Name)
	} else if fits(s, res) {
		res.From, res.To, res.Requested = m.leafUnder(s), s, s
		r.moves = append(r.moves, move{res.Transition, course{target: s, parent: s.parent, from: s.slot, to: s.end}})
		r.attempt(res)
	}
}

// redirect sends the move whose Exit is running somewhere else, unless that is blocked.
func (r *run) redirect(q *Request, res *Result) {
	m, old := r.m, r.at
	target := m.Find(q.Name, res)
	if target == nil {
		return
	}
	res.Requested, res.Cause = target, CauseDirect
	isLeft := target.kind.IsHistory() || slices.ContainsFunc(r.moves, func(mv move) bool { return mv.covers(target) })
	if !isLeft && m.Active(target) {
		res.refuse(SameState, target.path)
		return
	}
	if !q.HasData {
		res.Data = old.Data
	} else if !fits(target, res) {
		return
	}
	r.trial = r.route(target, &old.Transition)
	mv := &r.trial
	mv.From, mv.Requested, mv.Data, mv.edge = old.From, old.Requested, res.Data, old.edge
	mv.Forced = old.Forced || q.Force
	mv.Redirects++
	if !r.vet(res) {
		return
	}
	// Moves of the same request end with it, and so do those in its way.
	for i := range r.moves {
		if other := &r.moves[i]; other.edge == nil || other.overlaps(mv) {
			other.dropped = true
		}
	}
	*old = *mv
	r.recalled, r.redirected = nil, true
}

// vet is permit for a redirect, inside the Exit handler that asked for it.
func (r *run) vet(res *Result) bool {
	trying, handler := r.trying, r.focus
	r.vetting = true
	defer func() { r.trying, r.focus, r.vetting = trying, handler, false }()
	return r.permit(&r.trial, res)
}
