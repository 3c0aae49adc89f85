package machine

import (
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/plan"
)

func (r *run) beginExits() {
	r.phase, r.cued, r.gained, r.next = exiting, false, 0, nil
	r.returned = r.returned[:0]
	r.left.States, r.left.Timers = r.left.States[:0], r.left.Timers[:0]
}

// vacate makes the exits of a move. It skips states that are not active, so it can go on after a panic.
func (r *run) vacate(mv *plan.Move) {
	p := mv.Plan
	for _, s := range p.Exits {
		if mv.Dropped || r.isOver() {
			return
		}
		if r.m.isActive(s) {
			r.exit(s, mv)
		}
		if mv.Plan != p { // An Exit handler has redirected the move.
			r.vacate(mv)
			return
		}
	}
}

// exit runs the Exit handlers of s, ends all that lasts as long as s, and empties its slot.
func (r *run) exit(s *chart.State, mv *plan.Move) {
	m := r.m
	if s.Exit != nil {
		r.callExit(s, mv)
		if r.isOver() {
			return
		}
	}
	if s.Recorded {
		r.recordExit(s)
	}
	for _, e := range s.Timed {
		m.cancelTimer(e)
	}
	if m.flags&encumbered != 0 {
		dropLocks(&m.rare.Locks, s)
		dropLocks(&m.rare.Marks, s)
		m.Mark(encumbered, m.rare.encumbers())
	}
	m.empty(s.Slot)
	if r.isFollowed(s) {
		r.tellHost(s, &mv.Transition, false)
	}
}

// callExit goes on where it left off if it is called again for s, as by a removal.
func (r *run) callExit(s *chart.State, mv *plan.Move) {
	if r.exiting != s {
		r.exiting, r.exitsDone = s, 0
	}
	for r.exitsDone < len(s.Exit) && !r.silent && !r.isOver() {
		r.exitsDone++
		r.trying, r.exitingFor = &mv.Transition, mv
		r.focusOn(s)
		s.Exit[r.exitsDone-1](r.m.self(), r.trying)
	}
	r.exiting = nil
}

// recordExit keeps s and its timers for the histories above it, and fills its own.
func (r *run) recordExit(s *chart.State) {
	r.left.Timers = r.m.appendHeldTimers(r.left.Timers, s)
	for _, history := range s.Histories {
		r.remember(history)
	}
	r.left.States = append(r.left.States, chart.Held{State: s})
}
