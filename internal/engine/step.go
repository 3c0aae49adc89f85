package engine

import "cmp"

// move is one transition of a step.
type move struct {
	Transition
	course
}

// course is what a move does: it empties a range of slots and fills them again.
type course struct {
	edge     *Edge  // nil for a direct request
	target   *State // nil if it enters nothing
	parent   *State // the active state under which it enters; nil for the root itself
	from, to uint16 // the slots
	waits    bool   // it only starts the edge's timer
	dropped  bool   // by a redirect
}

// within makes the course one that replaces the children of parent.
func (c *course) within(parent *State) { c.parent, c.from, c.to = parent, parent.slot+1, parent.end }

// changes reports whether the move does more than stay or wait.
func (mv *move) changes() bool { return (mv.target != nil || mv.from != mv.to) && !mv.dropped }

func (mv *move) overlaps(other *move) bool { return mv.from < other.to && other.from < mv.to }

func (mv *move) covers(s *State) bool {
	return !mv.dropped && mv.from <= s.slot && s.slot < mv.to
}

// stepInto makes the step and describes it in res.
func (r *run) stepInto(res *Result) {
	if !r.step() {
		res.refuse(Gone, "")
		return
	}
	lead := r.lead()
	res.Transition, res.Reason, res.Detail = lead.Transition, None, ""
	if lead.waits {
		res.To, res.Reason = nil, Deferred
	}
}

// lead returns the first of the moves that do the most.
func (r *run) lead() *move {
	best := &r.moves[0]
	for i := 1; i < len(r.moves); i++ {
		mv := &r.moves[i]
		if !mv.dropped && (best.dropped || best.target == nil && mv.target != nil || best.waits && !mv.waits) {
			best = mv
		}
	}
	return best
}

// step makes the moves: all exits, then the edges' handlers, then all entries. It
// returns false if a handler removed the machine before the entries began. After a
// panic it is called again, and goes on with the phase that it was in.
func (r *run) step() bool {
	if r.phase == between {
		r.beginExits()
	}
	if r.phase == exiting {
		for i := len(r.moves); i > 0; i-- {
			r.vacate(&r.moves[i-1])
		}
	}
	if r.phase = entering; r.acts {
		r.acts = false
		r.doAll()
	}
	if r.over() {
		r.abandon()
		return false
	}
	if r.epoch = r.m.epoch(); r.redirected || r.recalled != nil {
		r.enterRecalled()
	} else {
		for i := range r.moves {
			r.occupy(&r.moves[i])
		}
	}
	if r.over() {
		r.abandon()
	} else {
		r.conclude()
	}
	return true
}

func (r *run) doAll() {
	m := r.m
	for i := range r.moves {
		mv := &r.moves[i]
		e := mv.edge
		if e == nil || mv.dropped || r.over() {
			continue
		}
		if mv.waits {
			if m.Active(e.Source) && m.timerOf(e) == nil {
				r.startTimer(e, &mv.Transition)
			}
			continue
		}
		if e.firesOnce() && m.Active(e.Source) && m.timerOf(e) == nil {
			m.addTimer(delay{edge: e, spent: true}, m.now())
		}
		for _, do := range e.Do {
			if r.silent || r.over() {
				return
			}
			r.trying, r.focus = &mv.Transition, focus{}
			if m.Active(e.Source) {
				r.focusOn(e.Source)
			}
			do(m, r.trying)
		}
	}
}

// conclude brings what depends on the configuration up to date.
func (r *run) conclude() {
	m, moves := r.m, r.moves
	r.phase, r.resumed = between, r.resumed[:0]
	var change *move // the first that did more than stay
	for i := len(moves) - 1; i >= 0; i-- {
		if mv := &moves[i]; mv.changes() {
			if change = mv; mv.From != nil && !m.holds(mv.From) {
				m.previous = mv.From.index
			}
		}
	}
	if change != nil {
		if r.gained != r.lost {
			r.updateNeeds()
		}
		if change.target == nil || m.flags&waiting != 0 || r.rt.delivering {
			m.changed(change)
		}
		if r.rt.hasSprites() {
			m.cue()
		}
	}
	if r.undecided = m.flags&decides != 0; r.undecided {
		r.carried = cmp.Or(change, &moves[0]).Data
	}
	if r.g.Trail > 0 || r.rt.observer != nil {
		r.record()
	}
}

// updateNeeds looks at all active states only if a need may have gone with one that was left.
func (r *run) updateNeeds() {
	m := r.m
	needs := m.flags&stateNeeds | r.gained
	if r.lost&^r.gained != 0 {
		needs = 0
		for i := uint16(topSlot); i < m.width(); i++ {
			needs |= r.g.rows[m.slot(i).state].needs
		}
	}
	if m.flags&stateNeeds == 0 && needs != 0 {
		m.wake()
	}
	m.flags = m.flags&^stateNeeds | needs
}

func (m *Machine) changed(mv *move) {
	if m.flags&waiting != 0 {
		m.rare.queued = queued{}
	}
	if mv.target == nil {
		m.setLatest(rootSlot)
		m.root.data = mv.Data
		if m.ClearWaiting(); mv.Cause != CausePop {
			m.ClearStack()
		}
	}
	if rt := m.group.rt; rt.delivering {
		rt.countChange(m, mv.To)
	}
}

func (r *run) record() {
	m, g := r.m, r.g
	for i := range r.moves {
		mv := &r.moves[i]
		if mv.dropped || mv.waits || r.quiet {
			continue
		}
		if g.Trail > 0 && (mv.target != nil || mv.edge == nil) {
			m.addToTrail(&mv.Transition)
		}
		if g.rt.observer != nil {
			g.rt.observer.Took(m, &mv.Transition, mv.edge)
		}
	}
}
