package machine

import (
	"iter"
	"slices"
	"sort"

	"github.com/stance/stance/internal/engine/chart"
)

// Lock is a named lock on an active state.
type Lock struct {
	State *chart.State
	Name  string
}

func (m *Machine) hasLocks() bool { return m.flags&encumbered != 0 && len(m.rare.Locks) > 0 }

// rangeOn returns the range of a list's locks that are on s.
func rangeOn(locks []Lock, s *chart.State) (from, to int) {
	from = sort.Search(len(locks), func(i int) bool { return locks[i].State.Index >= s.Index })
	to = sort.Search(len(locks), func(i int) bool { return locks[i].State.Index > s.Index })
	return from, to
}

// addLock reports whether the list did not have the lock yet.
func addLock(locks *[]Lock, lock Lock) (added bool) {
	from, to := rangeOn(*locks, lock.State)
	added = !slices.Contains((*locks)[from:to], lock)
	if added {
		*locks = slices.Insert(*locks, to, lock)
	}
	return added
}

func dropLocks(locks *[]Lock, s *chart.State) {
	if len(*locks) > 0 {
		from, to := rangeOn(*locks, s)
		*locks = slices.Delete(*locks, from, to)
	}
}

// Lock puts a named lock on s. It reports whether s is active.
func (m *Machine) Lock(s *chart.State, name string) bool {
	if m.IsIn(s) {
		addLock(&m.encumber().Locks, Lock{s, name})
	}
	return m.IsIn(s)
}

// FirstTime reports whether s is active, and this is the first call with that name since it was entered.
func (m *Machine) FirstTime(s *chart.State, name string) bool {
	return m.IsIn(s) && addLock(&m.encumber().Marks, Lock{s, name})
}

// Unlock drops the name on all states.
func (m *Machine) Unlock(name string) {
	if m.hasLocks() {
		m.rare.Locks = slices.DeleteFunc(m.rare.Locks, func(lock Lock) bool { return lock.Name == name })
	}
}

// LocksOn yields the names of the locks that hold an active state: the named ones, and then that of LockFor.
func (m *Machine) LocksOn(s *chart.State) iter.Seq[string] {
	return func(yield func(string) bool) {
		if m.hasLocks() {
			from, to := rangeOn(m.rare.Locks, s)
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
