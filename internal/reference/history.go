package reference

import (
	"maps"
	"slices"
)

// memory is a set of states to return to.
type memory struct {
	states []*State // in document order, in a history and on the stack
	data   map[*State]any
	timers map[*Edge]timer // each is due that many ticks after it is resumed
}

func newMemory() memory { return memory{data: map[*State]any{}, timers: map[*Edge]timer{}} }

func (mem memory) clone() memory {
	return memory{slices.Clone(mem.states), maps.Clone(mem.data), maps.Clone(mem.timers)}
}

// keep adds an active state to a memory, with its payload and timers.
func (m *Machine) keep(s *State, mem *memory) {
	mem.states, mem.data[s] = append(mem.states, s), m.active[s].data
	for _, e := range s.Edges {
		if t := m.timers[e]; t != nil {
			held := *t
			held.due -= m.nextTick()
			mem.timers[e] = held
		}
	}
}

// tips returns the states of a memory that have no child in it.
func (mem memory) tips() []*State {
	return slices.DeleteFunc(slices.Clone(mem.states), func(s *State) bool { return slices.ContainsFunc(mem.states, s.Contains) })
}

// covers reports whether the history h remembers s.
func (h *State) covers(s *State) bool {
	return s.Parent == h.Parent || h.Kind == DeepHistory && h.Parent.Contains(s)
}

// remember fills the histories of parent from what the step has left.
func (m *Machine) remember(parent *State, left memory) {
	for _, h := range parent.Children {
		if !h.IsHistory() {
			continue
		}
		mem := newMemory()
		for _, s := range m.chart.States() {
			if h.covers(s) && slices.Contains(left.states, s) {
				mem.states = append(mem.states, s)
			}
		}
		for e, t := range left.timers {
			if e.Source == parent || h.covers(e.Source) {
				mem.timers[e] = t
			}
		}
		m.histories[h] = mem
	}
}

// standsFor returns the innermost states that a target names: itself, unless it is a history.
func (m *Machine) standsFor(target *State) []*State {
	if !target.IsHistory() {
		return []*State{target}
	}
	if mem, remembers := m.histories[target]; remembers {
		return mem.tips()
	}
	return m.standsFor(target.start())
}

// isAt reports whether all that a target stands for is active.
func (m *Machine) isAt(target *State) bool {
	return !slices.ContainsFunc(m.standsFor(target), func(s *State) bool { return !m.isActive(s) })
}
