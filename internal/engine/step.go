package engine

// move is one transition of a step. It empties a range of slots and fills them again.
type move struct {
	Transition
	edge     *Edge  // nil for a direct request
	target   *State // nil if it enters nothing
	parent   *State // the active state under which it enters; nil for the root itself
	from, to int    // the slots
	waits    bool   // it only starts the edge's timer
	dropped  bool   // by a redirect
}

// within makes the move one that replaces the children of parent.
func (mv *move) within(parent *State) {
	mv.parent, mv.from, mv.to = parent, int(parent.slot)+1, int(parent.end)
}

func (mv *move) overlaps(other *move) bool { return mv.from < other.to && other.from < mv.to }

func (mv *move) covers(s *State) bool {
	return !mv.dropped && mv.from <= int(s.slot) && int(s.slot) < mv.to
}

// stepInto makes the step and describes it in res by its first move that does the most.
func (r *run) stepInto(res *Result) {
	if !r.step() {
		res.refuse(Gone, "")
		return
	}
	var best *move
	for i := range r.moves {
		mv := &r.moves[i]
		if !mv.dropped && (best == nil || best.target == nil && mv.target != nil || best.waits && !mv.waits) {
			best = mv
		}
	}
	res.Transition, res.Reason, res.Detail = best.Transition, None, ""
	if best.waits {
		res.To, res.Reason = nil, Deferred
	}
}

// step makes the moves: all exits, then the edges' handlers, then all entries. It
// returns false if a handler removed the machine before the entries began.
func (r *run) step() bool {
	if r.over() {
		return false
	}
	r.left.states, r.left.timers = r.left.states[:0], r.left.timers[:0]
	r.phase = exiting
	return r.completeStep()
}

// completeStep goes on from the phase that the step is in.
func (r *run) completeStep() bool {
	if r.phase == exiting {
		r.exitAll()
		r.phase = doing
	}
	if r.phase == doing && !r.over() {
		r.doAll()
	}
	arrived := !r.over()
	if arrived {
		r.enterAll()
	}
	if r.over() {
		r.abandon()
		return arrived
	}
	r.phase = between
	r.conclude()
	return true
}

func (r *run) exitAll() {
	slots, states := r.m.slots(), r.m.group.states
	for r.at = len(r.moves) - 1; r.at >= 0; r.at-- {
		mv := &r.moves[r.at]
		for i := mv.to - 1; i >= mv.from && !mv.dropped; i-- {
			if slots[i].state == 0 {
				continue
			}
			redirects := mv.Redirects
			if r.exit(&states[slots[i].state]); r.over() {
				return
			}
			if mv = &r.moves[r.at]; mv.Redirects != redirects {
				i = mv.to
			}
		}
	}
}

func (r *run) doAll() {
	m := r.m
	for i := range r.moves {
		mv := &r.moves[i]
		e := mv.edge
		if e == nil || mv.dropped {
			continue
		}
		if mv.waits {
			if m.Active(e.Source) && m.timerOf(e) == nil {
				r.startTimer(e, &mv.Transition)
			}
			continue
		}
		if e.AtEnd && e.Target == nil && e.key <= keyPolled && e.when == nil && m.Active(e.Source) && m.timerOf(e) == nil {
			m.addTimer(delay{edge: e, spent: true}, m.now())
		}
		for _, do := range e.Do {
			if r.silent || r.over() {
				return
			}
			r.trying, m.focus = &mv.Transition, focus{}
			if m.Active(e.Source) {
				m.focusOn(e.Source)
			}
			do(m, r.trying)
		}
	}
}

func (r *run) enterAll() {
	m := r.m
	if r.phase != entering {
		r.phase = entering
		r.aimAll()
	}
	for i := range r.moves {
		mv := &r.moves[i]
		if mv.target == nil || mv.dropped || r.over() {
			continue
		}
		if mv.parent == nil {
			r.enter(m.group.Root, &mv.Transition)
		} else {
			r.fill(mv.parent, &mv.Transition)
		}
	}
	for i := range r.moves {
		if mv := &r.moves[i]; mv.Redirects > 0 && !mv.dropped && !r.over() {
			r.enter(m.group.Root, &mv.Transition) // what the first change had left already
			break
		}
	}
	if r.redirected || r.recalled != nil {
		clear(r.want)
	}
	r.resumed, r.recalled, r.redirected = r.resumed[:0], nil, false
}

// conclude brings what depends on the configuration up to date.
func (r *run) conclude() {
	m, g := r.m, r.m.group
	changed := false
	r.undecided, r.carried = true, r.moves[0].Data
	for i := len(r.moves) - 1; i >= 0; i-- {
		mv := &r.moves[i]
		if mv.dropped || mv.target == nil && mv.from == mv.to {
			continue
		}
		changed, r.carried = true, mv.Data
		if mv.From != nil && !m.Active(mv.From) {
			m.previous = mv.From.index
		}
		if mv.target == nil {
			m.stopped(mv.Data)
		}
	}
	r.chain.add(r.moves[0].To)
	if g.Trail > 0 || g.rt.Observer != nil {
		r.record()
	}
	if changed {
		if m.flags&waiting != 0 {
			m.rare.queued = queued{}
		}
		if m.refresh(); g.rt.delivering {
			g.rt.countChange(m, r.moves[0].To)
		}
		m.cue()
	}
}

func (r *run) record() {
	m, g := r.m, r.m.group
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

func (m *Machine) stopped(data any) {
	m.latest, m.slots()[0].data = 0, data
	if m.flags&waiting != 0 {
		m.rare.buffers = m.rare.buffers[:0]
	}
}

// refresh works out what the active states need each tick.
func (m *Machine) refresh() {
	var needs flags
	for _, sl := range m.slots() {
		needs |= m.group.states[sl.state].needs
	}
	if needs != 0 && m.flags&stateNeeds == 0 {
		m.wake()
	}
	m.flags = m.flags&^stateNeeds | needs
}
