package reference

import (
	"fmt"
	"slices"

	"github.com/stance/stance/component"
)

// Lock locks the running handler's state.
func (m *Machine) Lock(name string) {
	m.begin()
	m.lock(m.subjectState(), name)
}

// LockState locks a state, and reports whether it is active.
func (m *Machine) LockState(state, name string) bool {
	m.begin()
	return m.lock(m.named(state), name)
}

func (m *Machine) lock(s *State, name string) bool {
	st := m.active[s]
	if st != nil {
		st.locks = append(st.locks, name)
	}
	return st != nil
}

// Unlock drops the locks of that name on all states.
func (m *Machine) Unlock(name string) {
	for _, st := range m.active {
		st.locks = slices.DeleteFunc(st.locks, func(lock string) bool { return lock == name })
	}
}

// IsLocked reports whether a state has a lock, or is within its LockFor.
func (m *Machine) IsLocked() bool { return m.firstLock(m.toExit(whole(m.chart.Root))) != "" }

// toExit returns the states of a scope that have yet to exit, in the order in which they would.
func (m *Machine) toExit(sc scope) []*State {
	states := slices.DeleteFunc(m.activeIn(sc), m.isExiting)
	slices.Reverse(states)
	return states
}

// firstLock returns the name of the first lock on the states, or "".
func (m *Machine) firstLock(states []*State) string {
	for _, s := range states {
		if locks := m.active[s].locks; len(locks) > 0 {
			return locks[0]
		}
		if m.age(s) < s.LockFor {
			return fmt.Sprintf("LockFor(%d)", s.LockFor)
		}
	}
	return ""
}

// obstacle returns the first lock, or else exit guard, or else enter guard, that stops a move.
func (m *Machine) obstacle(mv *move) (component.Reason, string) {
	if mv.Forced {
		return component.NoReason, ""
	}
	exits := m.toExit(mv.scope)
	if lock := m.firstLock(exits); lock != "" {
		return component.ExitLocked, lock
	}
	for _, s := range exits {
		for _, guard := range s.ExitGuards {
			if !m.holds(guard, s, mv) {
				return component.ExitGuard, guard.Text
			}
		}
	}
	return m.firstEnterGuard(mv)
}

func (m *Machine) firstEnterGuard(mv *move) (component.Reason, string) {
	if mv.target == nil || len(m.chart.Root.where(func(s *State) bool { return s.EnterGuards != nil })) == 0 {
		return component.NoReason, ""
	}
	for _, s := range m.wouldEnter(mv) {
		for _, guard := range s.EnterGuards {
			var allows bool
			m.run.trying = mv.Transition
			m.near(s, nil, func() { allows = guard.Holds(m) })
			if !allows {
				return component.EnterGuard, guard.Text
			}
		}
	}
	return component.NoReason, ""
}

// permit reports whether a move may be made, and if not refuses res.
func (m *Machine) permit(mv *move, res *Result) bool {
	reason, detail := m.obstacle(mv)
	if reason == component.NoReason {
		return true
	}
	res.From, res.Requested = mv.From, mv.Requested
	res.refuse(reason, detail)
	return false
}
