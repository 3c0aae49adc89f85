package reference

import (
	"maps"
	"slices"
)

// enterAll makes the entries of a step.
func (m *Machine) enterAll(st *step) {
	if st.popped != nil {
		st.recall(*st.popped)
	}
	m.aimAtLeft(st)
	for _, mv := range st.moves {
		if mv.target == nil {
			continue
		}
		m.aim(mv.target)
		m.enter(mv.entryPoint(), mv.Transition)
	}
	// A redirect may have left holes outside all scopes.
	i := slices.IndexFunc(st.moves, func(mv *move) bool { return mv.Redirects > 0 })
	if i >= 0 {
		m.enter(m.chart.Root, st.moves[i].Transition)
	}
}

// entryPoint returns the state from which a move fills in what is missing. A redirect to a
// region's history brings back all the regions that were left, in document order; one to a
// state enters that region first.
func (mv *move) entryPoint() *State {
	top := mv.scope.top
	if mv.target.IsHistory() && mv.scope.withTop && top.Parent != nil {
		return top.Parent
	}
	return top
}

func (st *step) want(s *State) { st.wanted[s.Parent] = s }

// recall has a step enter the states of a memory, with their timers.
func (st *step) recall(mem memory) {
	for _, s := range mem.states {
		st.want(s)
	}
	maps.Copy(st.resumed, mem.timers)
}

// aim has the step enter target, or what a history stands for, and the way there.
func (m *Machine) aim(target *State) {
	st := m.run.step
	if target.IsHistory() {
		mem, remembers := m.histories[target]
		if !remembers {
			m.aim(target.start())
			return
		}
		target, mem = target.Parent, mem.clone()
		if slices.Contains(st.left.states, target) { // It is entered again, so this history resumes none of its delays.
			maps.DeleteFunc(mem.timers, func(e *Edge, _ timer) bool { return e.Source == target })
		}
		st.recall(mem)
	}
	for s := target; s != nil; s = s.Parent {
		st.want(s)
	}
}

// enter makes s active if it is not, and then whatever is missing beneath it.
func (m *Machine) enter(s *State, t Transition) {
	wanted := m.run.step.wanted
	// The start is chosen first, since a history there may hold timers of s.
	if !s.IsLeaf() && s.Kind != Parallel && m.activeChild(s) == nil && wanted[s] == nil {
		m.aim(s.start())
	}
	if !m.isActive(s) {
		m.activate(s, t)
	}
	switch {
	case s.IsLeaf():
	case s.Kind == Parallel:
		for _, region := range s.substates() {
			m.enter(region, t)
		}
	case m.activeChild(s) != nil:
		m.enter(m.activeChild(s), t)
	default:
		m.enter(wanted[s], t)
	}
}

func (m *Machine) activate(s *State, t Transition) {
	st, data := m.run.step, t.Data
	if st.popped != nil {
		data = st.popped.data[s]
	}
	m.active[s] = &stay{state: s, since: m.nextTick(), data: data, ended: map[*Edge]bool{}}
	m.lastData = data
	m.notify(Notice{Transition: t, State: s, Entered: true})

	m.run.trying = t
	if s.EnterWith != nil {
		number, _ := data.(int)
		m.as(s, func() { s.EnterWith(m, number) })
	}
	for _, enter := range s.Enter {
		m.as(s, func() { enter(m, t) })
	}
	for _, e := range s.Edges {
		if held, ok := st.resumed[e]; ok {
			m.resumeTimer(e, held)
		} else if e.trigger() == byEntry {
			m.startTimer(e, t)
		}
	}
}
