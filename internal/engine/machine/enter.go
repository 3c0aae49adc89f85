package machine

import (
	"slices"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/plan"
)

// enterAll makes the entries of all moves. It skips states that are active, so it can go on after a panic.
func (r *run) enterAll() {
	r.epoch = r.m.epoch()
	if r.redirected || r.popped != nil {
		r.enterReturning()
		return
	}
	for i := range r.moves {
		mv := &r.moves[i]
		if mv.Plan.Next != nil {
			if mv.Plan.History != nil {
				r.resumeHistory(mv.Plan.History)
			}
			r.enterEach(mv.Plan.Entries, &mv.Transition)
		} else if mv.Plan.Target != nil {
			r.beginEntrance(mv.Cause)
			r.enterCourse(&mv.Plan.Course, &mv.Transition)
		}
	}
}

func (r *run) beginEntrance(cause chart.Cause) {
	active := r.m.Active()
	r.entrance.Begin(active, r.m.Past())
	if cause == chart.CauseReload { // Only then can active states lack their ancestors.
		for s := range active.All() {
			for ; s != nil; s = s.Parent {
				r.entrance.Want(s)
			}
		}
	}
}

// enterReturning makes the entries of a step that also returns to states: those of a Pop,
// or those that it had left before it was redirected.
func (r *run) enterReturning() {
	r.beginEntrance(chart.CauseNone)
	if r.popped != nil {
		for _, held := range r.popped.States {
			r.entrance.Want(held.State)
		}
		r.resume(r.popped)
	} else {
		r.wantLeft()
	}
	for i := range r.moves {
		if mv := &r.moves[i]; !mv.Dropped {
			r.enterCourse(&mv.Plan.Course, &mv.Transition)
		}
	}
	first := slices.IndexFunc(r.moves, func(mv plan.Move) bool { return mv.Redirects > 0 && !mv.Dropped })
	if first >= 0 {
		r.enterCourse(&chart.Course{Target: r.m.group.Root}, &r.moves[first].Transition)
	}
	r.popped, r.redirected = nil, false
}

// enterCourse works out a course's entries, now that the exits are made, and makes them.
func (r *run) enterCourse(course *chart.Course, t *chart.Transition) {
	if r.isOver() {
		return
	}
	known := len(r.entrance.Consulted)
	entries := r.entrance.Enter(course)
	for _, history := range r.entrance.Consulted[known:] {
		r.resumeHistory(history)
	}
	r.enterEach(entries, t)
}

func (r *run) resumeHistory(history *chart.State) {
	if memory := r.m.extras().history(history); memory != nil {
		r.resume(memory)
	}
}

func (r *run) enterEach(entries []*chart.State, t *chart.Transition) {
	m := r.m
	for _, s := range entries {
		if m.isActive(s) || r.isOver() {
			continue
		}
		m.fill(s.Slot, s.Index, r.epoch)
		r.gained |= s.Needs
		if t.Data != nil || m.payloads != nil || s.Parent == nil || r.popped != nil {
			m.setPayload(s.Slot, r.payloadFor(s, t))
		}
		if s.Enter != nil || s.Timed != nil || r.isFollowed(s) {
			r.setUp(s, t)
		}
	}
}

func (r *run) payloadFor(s *chart.State, t *chart.Transition) any {
	if r.popped != nil && r.keepsPushed {
		return r.popped.dataOf(s)
	}
	return t.Data
}

// setUp does all that follows from entering s.
func (r *run) setUp(s *chart.State, t *chart.Transition) {
	if s.Timed != nil {
		r.arriving = s
	}
	if r.isFollowed(s) {
		r.tellHost(s, t, true)
	}
	if s.Enter != nil && !r.silent {
		r.callEnter(s, t)
	}
	if s.Timed != nil && !r.isOver() {
		r.startTimers(s, t)
	}
}

func (r *run) callEnter(s *chart.State, t *chart.Transition) {
	m := r.m
	if r.crowd.HasSprites && s.IsLeaf() && (s.Clips != nil || !r.cued) {
		r.cued = true
		m.group.host.Cue(m, r.next) // so that Enter finds its clip playing
	}
	for _, enter := range s.Enter {
		r.trying = t
		r.focusOn(s)
		enter(m.self(), t)
		if r.isOver() {
			return
		}
	}
}

// startTimers resumes the timers that a history or the stack held for s, and starts those that run from its entry.
func (r *run) startTimers(s *chart.State, t *chart.Transition) {
	for _, e := range s.Timed {
		switch {
		case r.broken && r.m.timer(e).IsSet():
		case len(r.resumed) > 0 && r.resumeTimer(e):
		case e.Trigger == chart.OnEntry:
			r.startTimer(e, t)
		}
	}
	r.arriving = nil
}

func (r *run) resumeTimer(e *chart.Edge) bool {
	// The place may be left over from an earlier step, so the edge there is checked.
	if int(r.resumedAt[e.Rank]) >= len(r.resumed) {
		return false
	}
	held := &r.resumed[r.resumedAt[e.Rank]]
	if held.Edge == e {
		r.m.setTimer(e, RunningTimer(r.epoch+uint32(held.Remaining), held.Total), held.Trigger)
	}
	return held.Edge == e
}

// resume has the states of a memory take up their timers when they are entered.
func (r *run) resume(memory *Memory) {
	r.noteReturned(memory)
	if len(memory.Timers) > 0 && len(r.resumedAt) < len(r.m.group.Edges) {
		r.resumedAt = make([]int32, len(r.m.group.Edges))
	}
	for _, held := range memory.Timers {
		source := held.Edge.Source
		// A parent that one step leaves and enters again begins its own delays anew, as any re-entry does.
		if memory.Owner == nil || source != memory.Owner.Parent || !r.hasLeft(source) {
			r.resumedAt[held.Edge.Rank] = int32(len(r.resumed))
			r.resumed = append(r.resumed, held)
		}
	}
}

// hasLeft reports whether the step has exited s, which must be Recorded.
func (r *run) hasLeft(s *chart.State) bool {
	return slices.ContainsFunc(r.left.States, func(held chart.Held) bool { return held.State == s })
}
