package engine

import "slices"

func (r *run) beginExits() {
	if r.phase, r.cued, r.gained, r.lost = exiting, false, 0, 0; len(r.left.states) > 0 {
		r.left.states, r.left.timers = r.left.states[:0], r.left.timers[:0]
	}
}

// vacate exits the states in a move's slots, the last first.
func (r *run) vacate(mv *move) {
	for i := mv.to; i > mv.from && !mv.dropped && !r.over(); i-- {
		if s := r.m.stateIn(i - 1); s != nil {
			if r.exit(s, mv); r.redirected {
				i = mv.to + 1 // the range may be another now
			}
		}
	}
}

// exit runs the Exit handlers of s and empties its slot.
func (r *run) exit(s *State, mv *move) {
	if s.tearsDown || r.m.flags&hasRare != 0 {
		if r.tearDown(s, mv); r.over() {
			return
		}
	}
	sl := r.m.slot(s.slot)
	sl.state = 0
	sl.serial++
	r.lost |= s.needs
	if r.followed(s) {
		r.moved(s, &mv.Transition, false)
	}
}

// tearDown ends all that lasts as long as s.
func (r *run) tearDown(s *State, mv *move) {
	m := r.m
	if s.handlers.Exit != nil {
		if r.callExit(s, mv); r.over() {
			return
		}
	}
	if s.histories != nil {
		r.remember(s)
	}
	if s.recorded {
		r.left.states = append(r.left.states, heldState{state: s})
	}
	if s.delayed != nil {
		r.stopTimers(s)
	}
	if m.hasLocks() {
		m.rare.locks = slices.DeleteFunc(m.rare.locks, func(l lock) bool { return l.state == s })
	}
}

// callExit goes on where it left off if it is called again for s, as by a removal.
func (r *run) callExit(s *State, mv *move) {
	if r.exiting != s {
		r.exiting, r.exitsDone = s, 0
	}
	for r.exitsDone < len(s.handlers.Exit) && !r.silent && !r.over() {
		r.exitsDone++
		r.trying, r.at = &mv.Transition, mv
		r.focusOn(s)
		s.handlers.Exit[r.exitsDone-1](r.m, r.trying)
	}
	r.exiting = nil
}

func (r *run) stopTimers(s *State) {
	m := r.m
	for at, left := m.timerList(s), len(s.delayed); *at != 0 && left > 0; {
		t := &m.group.rt.timers[*at]
		if t.edge.Source != s {
			at = &t.next
			continue
		}
		if m.group.remembers && !t.spent {
			r.left.timers = append(r.left.timers, t.held(m.epoch()))
		}
		m.dropTimer(at)
		left--
	}
}
