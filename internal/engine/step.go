package engine

import "cmp"

// move is one transition of a step. It empties a range of slots and fills them again.
type move struct {
	Transition
	edge     *Edge  // nil for a direct request
	target   *State // nil if it enters nothing
	parent   *State // the active state under which it enters; nil for the root itself
	from, to uint16 // the slots
	waits    bool   // it only starts the edge's timer
	dropped  bool   // by a redirect
}

// within makes the move one that replaces the children of parent.
func (mv *move) within(parent *State) {
	mv.parent, mv.from, mv.to = parent, parent.slot+1, parent.end
}

func (mv *move) overlaps(other *move) bool { return mv.from < other.to && other.from < mv.to }

func (mv *move) covers(s *State) bool {
	return !mv.dropped && mv.from <= s.slot && s.slot < mv.to
}

// stepInto makes the step and describes it in res by its first move that does the most.
func (r *run) stepInto(res *Result) {
	if !r.step() {
		res.refuse(Gone, "")
		return
	}
	best := &r.moves[0]
	for i := 1; i < len(r.moves); i++ {
		mv := &r.moves[i]
		if !mv.dropped && (best.dropped || best.target == nil && mv.target != nil || best.waits && !mv.waits) {
			best = mv
		}
	}
	res.Transition, res.Reason, res.Detail = best.Transition, None, ""
	if best.waits {
		res.To, res.Reason = nil, Deferred
	}
}

// step makes the moves: all exits, then the edges' handlers, then all entries. It
// returns false if a handler removed the machine before the entries began. After a
// panic it is called again, and goes on with the phase that it was in.
func (r *run) step() bool {
	m := r.m
	if r.phase != entering {
		r.exitAll()
	}
	if r.phase = entering; r.acts {
		r.acts = false
		r.doAll()
	}
	arrived := m.flags&gone == 0
	if r.redirected || r.recalled != nil {
		r.enterRecalled()
	} else {
		r.enterAll()
	}
	if m.flags&gone != 0 {
		r.abandon()
		return arrived
	}
	r.phase, r.resumed = between, r.resumed[:0]
	r.conclude()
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
	m, g := r.m, r.g
	var change *move // the first that did more than stay
	for i := len(r.moves) - 1; i >= 0; i-- {
		if mv := &r.moves[i]; !mv.dropped && (mv.target != nil || mv.from != mv.to) {
			if change = mv; mv.From != nil && !r.m.holds(mv.From) {
				m.previous = mv.From.index
			}
		}
	}
	if change != nil {
		if r.gained|r.lost != 0 {
			r.updateNeeds()
		}
		if change.target == nil || m.flags&waiting != 0 || g.rt.delivering {
			m.changed(change)
		}
		if g.rt.hasSprites() {
			m.cue()
		}
	}
	if r.undecided = m.flags&decides != 0; r.undecided {
		r.carried = cmp.Or(change, &r.moves[0]).Data
	}
	if g.Trail > 0 || g.rt.Observer != nil {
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
	m.flags, r.gained, r.lost = m.flags&^stateNeeds|needs, 0, 0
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
		if g.rt.Observer != nil {
			g.rt.Observer.Took(m, &mv.Transition, mv.edge)
		}
	}
}
