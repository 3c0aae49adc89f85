package reference

import (
	"slices"

	"github.com/stance/stance/component"
)

// move is one transition: it empties its scope, and fills that again around its target.
type move struct {
	Transition
	edge   *Edge  // nil for a direct request
	target *State // nil if it stays, waits or stops the machine
	scope  scope  // empty if it stays or waits
	waits  bool   // it only starts the timer of its edge

	returnsTo *memory // if it is a move of a Pop
}

func (mv *move) wait() { mv.waits, mv.target, mv.scope = true, nil, scope{} }

func (mv *move) changes() bool { return mv.scope.top != nil }

// step is the moves that are made together: all exits, then all Do handlers, then all entries.
type step struct {
	moves  []*move
	popped *memory // what a Pop returns to

	exiting    *State // whose Exit handlers are running
	exitingFor *move
	isVetting  bool   // the guards of a redirect are running
	left       memory // what has been exited so far

	wanted  map[*State]*State // the child to enter, by its parent
	resumed map[*Edge]timer   // to go on with when their sources are entered
}

func (st *step) empties(s *State) bool {
	return slices.ContainsFunc(st.moves, func(mv *move) bool { return mv.scope.has(s) })
}

func (m *Machine) makeMove(mv *move) Result { return m.makeStep(&step{moves: []*move{mv}}) }

// makeStep makes the moves, and returns the result of the request that asked for them.
func (m *Machine) makeStep(st *step) Result {
	m.beginStep(st)
	m.exitAll(st)
	for _, mv := range st.moves {
		m.act(mv)
	}
	m.enterAll(st)
	m.run.step = nil
	m.conclude(st)
	return st.result()
}

func (m *Machine) beginStep(st *step) {
	st.left, st.wanted, st.resumed = newMemory(), map[*State]*State{}, map[*Edge]timer{}
	m.run.step = st
}

func (m *Machine) exitAll(st *step) {
	// A redirect may change a move's scope and take other moves away, so both are read again after each exit.
	for _, mv := range slices.Backward(slices.Clone(st.moves)) {
		for slices.Contains(st.moves, mv) && len(m.toExit(mv.scope)) > 0 {
			m.exit(m.toExit(mv.scope)[0], mv)
		}
	}
}

func (m *Machine) exit(s *State, mv *move) {
	st := m.run.step
	st.exiting, st.exitingFor = s, mv
	for _, exit := range s.Exit {
		m.run.trying = mv.Transition
		m.as(s, func() { exit(m, mv.Transition) })
	}
	st.exiting = nil
	m.keep(s, &st.left)
	m.remember(s, st.left)
	for _, e := range s.Edges {
		delete(m.timers, e)
	}
	delete(m.active, s)
	m.notify(Notice{Transition: mv.Transition, State: s})
}

// act does what an edge does between the exits and the entries.
func (m *Machine) act(mv *move) {
	e := mv.edge
	if e == nil {
		return
	}
	if mv.waits {
		if m.isActive(e.Source) && m.timers[e] == nil {
			m.startTimer(e, mv.Transition)
		}
		return
	}
	m.shut(e)
	if e.endsOnce() && m.isActive(e.Source) {
		m.active[e.Source].ended[e] = true
	}
	for _, do := range e.Do {
		m.run.trying = mv.Transition
		m.as(e.Source, func() { do(m, mv.Transition) })
	}
}

// conclude records a step. Where its moves differ, the first that changes states counts.
func (m *Machine) conclude(st *step) {
	m.run.alwaysIsDue, m.run.carried = true, st.moves[0].Data
	for _, mv := range st.moves {
		if mv.changes() {
			m.trail = append(m.trail, mv.Transition)
		}
	}
	for _, mv := range slices.Backward(st.moves) {
		if !mv.changes() {
			continue
		}
		m.run.carried, m.queued = mv.Data, nil
		if mv.From != nil && !m.isActive(mv.From) {
			m.previous = mv.From
		}
		if mv.target == nil {
			m.stopped(mv)
		}
	}
}

func (m *Machine) stopped(mv *move) {
	m.lastData, m.previous = mv.Data, nil
	m.ClearWaiting()
	if mv.Cause != component.CausePop {
		m.ClearStack()
	}
}

// result describes the first move that changes states, or else the first that stays, or else the first.
func (st *step) result() Result {
	i := slices.IndexFunc(st.moves, (*move).changes)
	if i < 0 {
		i = slices.IndexFunc(st.moves, func(mv *move) bool { return !mv.waits })
	}
	if i >= 0 {
		return Result{Transition: st.moves[i].Transition}
	}
	res := Result{Transition: st.moves[0].Transition, Reason: component.Pending}
	res.To = nil
	return res
}
