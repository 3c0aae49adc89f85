package engine

import "slices"

// occupy enters the target of a move, with all that must be active above and beneath it.
func (r *run) occupy(mv *move) {
	switch top := mv.target; {
	case top == nil || mv.dropped || r.over():
	case top.parent == mv.parent && top.atomic && !r.m.holds(top):
		r.activate(top, &mv.Transition)
	case top.kind.IsHistory():
		if r.aim(top, mv.parent); mv.parent != nil {
			r.fill(mv.parent, &mv.Transition)
		} else {
			r.enter(r.g.Root, &mv.Transition)
		}
	default:
		for ; top.parent != mv.parent; top = top.parent {
			r.want[top.slot] = top.index
		}
		r.enter(top, &mv.Transition)
	}
}

// enterRecalled makes the entries of a step that also returns to states: those of a Pop,
// or those that a change had left before it was redirected.
func (r *run) enterRecalled() {
	if mem := r.recalled; mem != nil {
		for _, held := range mem.states {
			r.want[held.state.slot] = held.state.index
		}
		r.resume(mem)
	} else {
		r.aimAtLeft()
	}
	for i := range r.moves {
		r.occupy(&r.moves[i])
	}
	if i := slices.IndexFunc(r.moves, func(mv move) bool { return mv.Redirects > 0 && !mv.dropped }); i >= 0 && !r.over() {
		r.enter(r.g.Root, &r.moves[i].Transition)
	}
	clear(r.want)
	r.recalled, r.redirected = nil, false
}

// aim marks target, or what a history stands for, and its ancestors below under.
func (r *run) aim(target, under *State) {
	if target.kind.IsHistory() {
		mem := r.m.history(target)
		if mem == nil {
			r.aim(target.start, under)
			return
		}
		for _, held := range mem.states {
			if under == nil || under.Contains(held.state) {
				r.want[held.state.slot] = held.state.index
			}
		}
		r.resume(mem)
		target = target.parent
	}
	for s := target; s != nil && (under == nil || under.Contains(s)); s = s.parent {
		r.want[s.slot] = s.index
	}
}

// aimAtLeft returns to the states that a change had exited before it was redirected,
// where the new target does not replace them.
func (r *run) aimAtLeft() {
	var kept *State // the outermost of the run of states that is being marked
	for _, held := range slices.Backward(r.left.states) {
		s := held.state
		switch {
		case kept != nil && kept.Contains(s):
		case s.parent == nil || !r.m.Active(s.parent):
			continue
		case slices.ContainsFunc(r.moves, func(mv move) bool { return mv.covers(s) }):
			continue
		default:
			kept = s
		}
		r.want[s.slot] = s.index
	}
}

// enter makes s active if it is not, and then whatever is missing beneath it.
func (r *run) enter(s *State, t *Transition) {
	r.want[s.slot] = 0
	if !r.m.holds(s) {
		r.activate(s, t)
	}
	if !s.isLeaf() && !r.over() {
		r.fill(s, t)
	}
}

func (r *run) fill(s *State, t *Transition) {
	if s.kind == Parallel {
		for _, region := range s.children {
			if !r.over() {
				r.enter(region, t)
			}
		}
		return
	}
	child := r.m.slot(s.slot + 1).state
	if child == 0 {
		if r.want[s.slot+1] == 0 {
			r.aim(s.start, s)
		}
		child = r.want[s.slot+1]
	}
	r.enter(r.g.rows[child].state, t)
}

func (r *run) activate(s *State, t *Transition) {
	m := r.m
	sl := m.slot(s.slot)
	sl.state, sl.entered, sl.data, sl.shown = s.index, r.epoch, t.Data, false
	r.gained |= s.needs
	if m.setLatest(s.slot); s.setsUp || r.recalled != nil || r.followed(s) {
		r.setUp(s, sl, t)
	}
}

// setUp does all that follows from entering s.
func (r *run) setUp(s *State, sl *slot, t *Transition) {
	if r.recalled != nil && !r.recalled.replaced {
		sl.data = r.recalled.dataOf(s)
	}
	if s.delayed != nil {
		r.arriving = s
	}
	if r.followed(s) {
		r.moved(s, t, true)
	}
	if handlers := s.handlers.Enter; handlers != nil && !r.silent {
		if r.rt.hasSprites() && s.isLeaf() && (s.clips != nil || !r.cued) {
			r.cued = true
			r.m.cue() // so that Enter finds its clip playing
		}
		for _, enter := range handlers {
			r.trying, r.focus = t, focus{s.slot, sl.serial, true}
			if enter(r.m, t); r.over() {
				return
			}
		}
	}
	if s.delayed != nil {
		r.startTimers(s, t)
	}
}

// startTimers resumes the timers that a history or the stack held for s, and starts the rest.
func (r *run) startTimers(s *State, t *Transition) {
	for _, e := range s.delayed {
		switch {
		case r.broken && r.m.timerOf(e) != nil:
		case len(r.resumed) > 0 && r.resumeTimer(e):
		case e.key == keyEntry:
			r.startTimer(e, t)
		}
	}
	r.arriving = nil
}

func (r *run) resumeTimer(e *Edge) bool {
	i, held := slices.BinarySearchFunc(r.resumed, e.rank, func(h heldTimer, rank int) int { return h.edge.rank - rank })
	if held {
		r.m.addTimer(r.resumed[i].delay, r.epoch+uint32(r.resumed[i].remaining))
	}
	return held
}

// resume has the states of a memory take up their timers when they are entered.
func (r *run) resume(mem *memory) {
	r.resumed = append(r.resumed, mem.timers...)
	slices.SortFunc(r.resumed, func(a, b heldTimer) int { return a.edge.rank - b.edge.rank })
}

// followed reports whether moved may have anything to do.
func (r *run) followed(s *State) bool {
	return s.followed || r.rt.followed || r.m.flags&hasRare != 0
}

// moved tells all who follow the machine that s was entered or left.
func (r *run) moved(s *State, t *Transition, entered bool) {
	m, g := r.m, r.g
	if g.holders != nil {
		g.note(m, s, entered)
	}
	if s.owns != nil {
		m.markStale()
	}
	if r.quiet {
		return
	}
	if s.listeners(entered) != nil || len(g.rt.heard.list) > 0 || m.subscribed() {
		m.notify(s, t, entered)
	}
	if r.rt.observesMoves {
		r.rt.observer.Moved(m, s, entered)
	}
}
