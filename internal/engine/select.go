package engine

import "slices"

// choose fills r.moves with the edges that a trigger sets off: for each active leaf
// the first that is open, from the leaf outwards, less those that conflict. If it
// finds none, res has the first obstacle, if there was one. res.From must be Current.
func (r *run) choose(key int, q *Request, res *Result) bool {
	if r.g.branches {
		r.chooseInRegions(key, q, res)
	} else if !r.chooseFor(res.From, key, q, res) {
		return false
	}
	return len(r.moves) > 0 && !r.over()
}

func (r *run) chooseInRegions(key int, q *Request, res *Result) {
	clear(r.seen[:r.g.Root.end])
	rows, wanted, rest := r.g.rows, keyBit(key), r.m.lowerSlots()
	for state := r.m.top.state; ; state, rest = rest[0].state, rest[1:] {
		if row := &rows[state]; row.keys&wanted != 0 && !r.chooseFor(row.state, key, q, res) {
			r.moves = r.moves[:0]
			return
		}
		if len(rest) == 0 {
			return
		}
	}
}

// chooseFor returns false if the whole request must be refused.
func (r *run) chooseFor(leaf *State, key int, q *Request, res *Result) bool {
	for s := leaf; s != nil; s = s.parent {
		if s.keys&keyBit(key) == 0 {
			continue
		}
		if r.g.branches {
			if r.seen[s.slot] {
				return true // an earlier leaf has tried all that is from here up
			}
			r.seen[s.slot] = true
		}
		var edges []*Edge
		if key < len(s.byKey) {
			edges = s.byKey[key]
		} else {
			edges = withKey(s.edges, key)
		}
		if q.Kind == Take && len(edges) > 1 {
			res.refuse(Ambiguous, q.Name)
			return false
		}
		for _, e := range edges {
			if e.key < keyInput && !r.m.mayTakeItself(e) {
				continue
			}
			mv := r.plan(e, leaf, &res.Transition)
			if e.unconditional || r.triggered(e, mv, q, res) {
				if res.Data != nil && key >= keyInput && e.Target != nil && !fits(e.Target, res) {
					return false
				}
				if r.admit(mv, res) {
					return true
				}
			}
			r.moves = r.moves[:len(r.moves)-1]
		}
		if q.Kind == Take && len(edges) > 0 {
			break
		}
	}
	return true
}

// mayTakeItself reports whether an edge that needs no request is worth trying.
func (m *Machine) mayTakeItself(e *Edge) bool {
	if e.when != nil && m.Age(e.Source) == 0 {
		return false
	}
	if e.Target == nil || e.Reenter || e.Target == e.Source || !m.alreadyAt(e.Target) {
		return true
	}
	return e.when == nil && !e.Source.Contains(e.Target)
}

// plan adds the move of an edge to r.moves.
func (r *run) plan(e *Edge, leaf *State, t *Transition) *move {
	n := len(r.moves)
	if n == cap(r.moves) {
		r.moves = slices.Grow(r.moves, 1)
	}
	r.moves = r.moves[:n+1]
	mv := &r.moves[n]
	mv.From, mv.To, mv.Requested, mv.Event, mv.Data = leaf, e.Target, e.Target, t.Event, t.Data
	mv.Cause, mv.Forced, mv.Redirects = t.Cause, t.Forced, 0
	if mv.course = e.course; e.special {
		r.complete(mv)
	}
	return mv
}

// complete adds to a move what few edges have.
func (r *run) complete(mv *move) {
	e := mv.edge
	mv.Forced, r.acts = mv.Forced || e.Force, r.acts || e.acts
	if e.Target != nil && e.Target.kind.IsHistory() {
		first, last := r.m.span(e.Target)
		mv.To = first
		mv.within(e.domainFor(first, last))
	}
}

// triggered reports whether all the conditions of an edge hold. It notes the first false If in res.
func (r *run) triggered(e *Edge, mv *move, q *Request, res *Result) bool {
	if e.AtEnd || e.when != nil {
		m := r.m
		r.trying = &mv.Transition
		done, t := !e.AtEnd || r.done(e.Source), m.timerOf(e)
		if t != nil && t.spent && !done {
			m.cancel(e)
		}
		if !done || t != nil && e.key <= keyPolled || !r.holds(e.when, mv) {
			return false
		}
	}
	if q.Kind == Advance && e.Accepts != nil && !e.Accepts(q.Input) {
		return false
	}
	holds := r.holds(e.guard, mv)
	if !holds && res.Detail == "" && len(e.If) == 1 {
		res.Detail = e.If[0].Text
	}
	return holds
}

func (r *run) holds(condition func(*Machine) bool, mv *move) bool {
	if condition == nil {
		return true
	}
	r.trying = &mv.Transition
	r.focusOn(mv.edge.Source)
	return condition(r.m)
}

// admit reports whether the last move, whose conditions hold, ends the search for its leaf.
func (r *run) admit(mv *move, res *Result) bool {
	if e := mv.edge; e.Delay != nil {
		if e.key == keyPolled {
			r.startTimer(e, &mv.Transition)
			return false
		}
		mv.waits, mv.target, mv.from, mv.to = true, nil, 0, 0
		return true
	}
	if r.g.guarded || r.m.flags&hasRare != 0 {
		if reason, detail := r.obstacle(mv); reason != None {
			if res.Reason == None {
				res.From, res.Requested = mv.From, mv.Requested
				res.refuse(reason, detail)
			}
			return false
		}
	}
	if len(r.moves) > 1 && mv.target != nil {
		r.resolveConflicts()
	}
	return true
}

// resolveConflicts settles the last move against earlier ones that exit the same
// states: it replaces them if it starts inside all their sources, and else gives way.
// Moves are in document order and do not overlap, so the rivals are the latest ones.
func (r *run) resolveConflicts() {
	last := len(r.moves) - 1
	mv, first := r.moves[last], last
	for i := last - 1; i >= 0; i-- {
		other := &r.moves[i]
		if other.target == nil {
			continue
		}
		if !other.overlaps(&mv) {
			break
		}
		if !other.edge.Source.Contains(mv.edge.Source) {
			r.moves = r.moves[:last]
			return
		}
		first = i
	}
	kept := slices.DeleteFunc(r.moves[first:last], func(other move) bool { return other.target != nil })
	r.moves = append(r.moves[:first+len(kept)], mv)
}

// done reports whether an active state has finished its work.
func (r *run) done(s *State) bool {
	m := r.m
	if tests := s.handlers.DoneWhen; tests != nil {
		r.focusOn(s)
		return !slices.ContainsFunc(tests, func(done func(*Machine) bool) bool { return !done(m) })
	}
	if playing, done := m.clipProgress(s); playing {
		return done
	}
	switch {
	case s.kind == Parallel && !s.isLeaf():
		return !slices.ContainsFunc(s.children, func(region *State) bool { return !region.final && !r.done(region) })
	case s.hasFinal:
		return m.group.states[m.slot(s.slot+1).state].final
	}
	return !m.slot(s.slot).shown || m.flags&animates == 0 // or else its clip was interrupted
}
