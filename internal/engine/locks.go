package engine

import "slices"

type lock struct {
	state *State
	name  string
}

func (m *Machine) hasLocks() bool { return m.flags&hasRare != 0 && len(m.rare.locks) > 0 }

// Lock puts a named lock on s. It reports whether s is active.
func (m *Machine) Lock(s *State, name string) bool {
	if s == nil || !m.Active(s) {
		return false
	}
	if x, l := m.more(), (lock{s, name}); !slices.Contains(x.locks, l) {
		x.locks = append(x.locks, l)
	}
	return true
}

// Unlock drops the name on all states.
func (m *Machine) Unlock(name string) {
	if x := m.rare; x != nil {
		x.locks = slices.DeleteFunc(x.locks, func(l lock) bool { return l.name == name })
	}
}

// Locked reports whether a named or timed lock is on any active state.
func (m *Machine) Locked() bool {
	_, locked := m.lockIn(0, m.width())
	return locked
}

// lockIn returns a lock of the innermost locked state in a range of slots.
func (m *Machine) lockIn(from, to uint16) (name string, locked bool) {
	for i := to; i > from; i-- {
		s := m.stateIn(i - 1)
		if s == nil || m.flags&running != 0 && s == m.run().exiting {
			continue
		}
		if m.hasLocks() {
			for _, l := range m.rare.locks {
				if l.state == s {
					return l.name, true
				}
			}
		}
		if s.lockFor > 0 && m.slot(s.slot).age(m.now()) < s.lockFor {
			return s.lockName, true
		}
	}
	return "", false
}

// obstacle returns the first lock, or else the first guard, that stops a move.
func (r *run) obstacle(mv *move) (Reason, string) {
	m := r.m
	if mv.Forced || !m.group.guarded && !m.hasLocks() {
		return None, ""
	}
	if name, locked := m.lockIn(mv.from, mv.to); locked {
		return ExitLocked, name
	}
	r.trying = &mv.Transition
	for i := mv.to; i > mv.from; i-- {
		s := m.stateIn(i - 1)
		if s == nil || s == r.exiting {
			continue
		}
		for _, guard := range s.handlers.Guards {
			if r.focusOn(s); !guard.Func(m) {
				return ExitGuard, guard.Text
			}
		}
	}
	return None, ""
}
