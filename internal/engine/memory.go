package engine

import (
	"cmp"
	"slices"
)

// memory is a set of states to return to, in document order, with their timers.
// With each state it holds the ancestors, up to the root or a history's parent.
type memory struct {
	owner    *State // the history, or nil on the stack
	states   []heldState
	timers   []heldTimer
	replaced bool // by the payload of the Pop that is under way
}

type heldState struct {
	state *State
	data  any
}

func (mem *memory) dataOf(s *State) any {
	i, found := slices.BinarySearchFunc(mem.states, s, func(h heldState, s *State) int { return cmp.Compare(h.state.index, s.index) })
	if !found {
		return nil
	}
	return mem.states[i].data
}

// isTip reports whether the memory holds no child of its state at i.
func (mem *memory) isTip(i int) bool {
	return i+1 == len(mem.states) || mem.states[i+1].state.parent != mem.states[i].state
}

// firstTip returns the first state that has no child in the memory, or nil.
func (mem *memory) firstTip() *State {
	for i, held := range mem.states {
		if mem.isTip(i) {
			return held.state
		}
	}
	return nil
}

func (x *extras) findHistory(h *State) (int, bool) {
	return slices.BinarySearchFunc(x.histories, h, func(mem memory, h *State) int { return cmp.Compare(mem.owner.index, h.index) })
}

// history returns what h remembers, or nil.
func (m *Machine) history(h *State) *memory {
	if m.rare != nil {
		if i, found := m.rare.findHistory(h); found && len(m.rare.histories[i].states) > 0 {
			return &m.rare.histories[i]
		}
	}
	return nil
}

// span returns the first and last of the states that target stands for.
func (m *Machine) span(target *State) (first, last *State) {
	for target.kind.IsHistory() {
		if mem := m.history(target); mem != nil {
			return mem.firstTip(), mem.states[len(mem.states)-1].state
		}
		target = target.start
	}
	return target, target
}

// arrival returns the state that a change to target arrives in.
func (m *Machine) arrival(target *State) *State {
	first, _ := m.span(target)
	return first
}

// alreadyAt reports whether all that target stands for is active.
func (m *Machine) alreadyAt(target *State) bool {
	if target.kind.IsHistory() {
		if mem := m.history(target); mem != nil {
			return !slices.ContainsFunc(mem.states, func(held heldState) bool { return !m.Active(held.state) })
		}
		return m.alreadyAt(target.start)
	}
	return m.Active(target)
}

// remember fills the histories of s from what the step has exited beneath it.
func (r *run) remember(s *State) {
	x := r.m.more()
	for _, h := range s.histories {
		i, found := x.findHistory(h)
		if !found {
			x.histories = slices.Insert(x.histories, i, memory{owner: h})
		}
		mem := &x.histories[i]
		mem.states, mem.timers = mem.states[:0], mem.timers[:0]
		holds := func(other *State) bool { return other.parent == s || h.kind == DeepHistory && s.Contains(other) }
		for _, held := range slices.Backward(r.left.states) {
			if holds(held.state) {
				mem.states = append(mem.states, held)
			} else if !s.Contains(held.state) && !r.redirected {
				break
			}
		}
		for _, t := range slices.Backward(r.left.timers) {
			if holds(t.edge.Source) {
				mem.timers = append(mem.timers, t)
			} else if !s.Contains(t.edge.Source) && !r.redirected {
				break
			}
		}
		if r.redirected {
			slices.SortFunc(mem.states, func(a, b heldState) int { return cmp.Compare(a.state.index, b.state.index) })
		}
	}
}
