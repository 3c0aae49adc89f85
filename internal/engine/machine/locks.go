package machine

import (
	"iter"
	"slices"
	"sort"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/plan"
)

// Lock is a named lock on an active state.
type Lock struct {
	State *chart.State
	Name  string
}

func (m *Machine) hasLocks() bool { return m.rare != nil && len(m.rare.Locks) > 0 }

// locksOf returns the range of Locks that are on s.
func (x *Extras) locksOf(s *chart.State) (from, to int) {
	from = sort.Search(len(x.Locks), func(i int) bool { return x.Locks[i].State.Index >= s.Index })
	to = sort.Search(len(x.Locks), func(i int) bool { return x.Locks[i].State.Index > s.Index })
	return from, to
}

// Lock puts a named lock on s. It reports whether s is active.
func (m *Machine) Lock(s *chart.State, name string) bool {
	if !m.IsIn(s) {
		return false
	}
	x, lock := m.ensureExtras(), Lock{s, name}
	from, to := x.locksOf(s)
	if !slices.Contains(x.Locks[from:to], lock) {
		x.Locks = slices.Insert(x.Locks, to, lock)
	}
	return true
}

// Unlock drops the name on all states.
func (m *Machine) Unlock(name string) {
	if m.hasLocks() {
		m.rare.Locks = slices.DeleteFunc(m.rare.Locks, func(lock Lock) bool { return lock.Name == name })
	}
}

func (m *Machine) unlockState(s *chart.State) {
	from, to := m.rare.locksOf(s)
	m.rare.Locks = slices.Delete(m.rare.Locks, from, to)
}

// LocksOn yields the names of the locks that hold an active state: the named ones, and then that of LockFor.
func (m *Machine) LocksOn(s *chart.State) iter.Seq[string] {
	return func(yield func(string) bool) {
		if m.hasLocks() {
			from, to := m.rare.locksOf(s)
			for _, lock := range m.rare.Locks[from:to] {
				if !yield(lock.Name) {
					return
				}
			}
		}
		if s.LockFor > 0 && m.age(s) < s.LockFor {
			yield(s.LockName)
		}
	}
}

// IsLocked reports whether a lock holds any active state, apart from one whose Exit is running.
func (m *Machine) IsLocked() bool {
	for s := range m.Active().All() {
		for range m.LocksOn(s) {
			if !m.Has(running) || s != m.run().exiting {
				return true
			}
		}
	}
	return false
}

// mayBeBlocked is false if no move of the machine can have an obstacle.
func (m *Machine) mayBeBlocked() bool { return m.group.Guarded || m.hasLocks() }

// obstacle returns the first lock, or else the first guard, that stops a move.
func (r *run) obstacle(mv *plan.Move) (Reason, string) {
	m := r.m
	if mv.Forced || !m.mayBeBlocked() {
		return None, ""
	}
	for _, s := range mv.Plan.Exits {
		if s != r.exiting {
			for name := range m.LocksOn(s) {
				return ExitLocked, name
			}
		}
	}
	r.trying = &mv.Transition
	for _, s := range mv.Plan.Exits {
		for _, guard := range s.Guards {
			if s == r.exiting || r.isOver() {
				break
			}
			r.focusOn(s)
			if !guard.Func(m.self()) {
				return ExitGuard, guard.Text
			}
		}
	}
	return None, ""
}
