package engine

import "slices"

// exit runs the Exit handlers of s and empties its slot.
func (r *run) exit(s *State) {
	m := r.m
	sl := m.slot(s.slot)
	if s.handlers.Exit != nil {
		if r.callExit(s); r.over() {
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
	sl.state = 0
	sl.serial++
	r.lost |= s.needs
	if r.followed(s) {
		r.moved(s, &r.moves[r.at].Transition, false)
	}
}

// callExit goes on where it left off if it is called again for s, as by a removal.
func (r *run) callExit(s *State) {
	if r.exiting != s {
		r.exiting, r.exitsDone = s, 0
	}
	for r.exitsDone < len(s.handlers.Exit) && !r.silent && !r.over() {
		r.exitsDone++
		r.trying = &r.moves[r.at].Transition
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

func (r *run) exitAll() {
	if r.phase == between {
		r.phase, r.cued, r.left.states, r.left.timers = exiting, false, r.left.states[:0], r.left.timers[:0]
	}
	for at := len(r.moves) - 1; at >= 0; at-- {
		mv := &r.moves[at]
		for i := mv.to; i > mv.from && !mv.dropped && !r.over(); i-- {
			if s := r.m.stateIn(i - 1); s != nil {
				r.at = at
				if r.exit(s); r.redirected {
					mv = &r.moves[at]
					i = mv.to + 1 // the range may be another now
				}
			}
		}
	}
}
