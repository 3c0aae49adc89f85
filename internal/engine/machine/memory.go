package machine

import (
	"cmp"
	"slices"
	"sort"

	"github.com/stance/stance/internal/engine/chart"
)

// Memory is a set of states to return to, in document order, with their timers.
// With each state it holds the ancestors, up to the root or a history's parent.
// A history has the timers of its parent too.
type Memory struct {
	Owner  *chart.State // the history, or nil on the stack
	States []chart.Held
	Timers []HeldTimer
}

func compareHeld(held chart.Held, s *chart.State) int { return cmp.Compare(held.State.Index, s.Index) }

func (memory *Memory) dataOf(s *chart.State) any {
	i, found := slices.BinarySearchFunc(memory.States, s, compareHeld)
	if !found {
		return nil
	}
	return memory.States[i].Data
}

func (x *Extras) findHistory(history *chart.State) (int, bool) {
	i := sort.Search(len(x.Histories), func(i int) bool { return x.Histories[i].Owner.Index >= history.Index })
	return i, i < len(x.Histories) && x.Histories[i].Owner == history
}

// history returns what a history remembers, or nil.
func (x *Extras) history(history *chart.State) *Memory {
	i, found := x.findHistory(history)
	if !found || len(x.Histories[i].States) == 0 {
		return nil
	}
	return &x.Histories[i]
}

// EnsureHistory returns the memory of a history, which it makes empty if there is none.
func (x *Extras) EnsureHistory(history *chart.State) *Memory {
	i, found := x.findHistory(history)
	if !found {
		count := len(x.Histories)
		x.Histories = slices.Grow(x.Histories, 1)
		spare := x.Histories[:count+1][count] // whose lists may have memory
		x.Histories = slices.Insert(x.Histories, i, Memory{history, spare.States[:0], spare.Timers[:0]})
	}
	return &x.Histories[i]
}

// Recall makes Extras a [chart.Past].
func (x *Extras) Recall(history *chart.State) []chart.Held {
	if memory := x.history(history); memory != nil {
		return memory.States
	}
	return nil
}

// Past returns what the machine's histories remember.
func (m *Machine) Past() chart.Past { return m.extras() }

// remember fills a history from what the step has exited beneath its parent. Those are
// the latest exits, unless a redirect has mixed others in.
func (r *run) remember(history *chart.State) {
	memory := r.m.ensureExtras().EnsureHistory(history)
	memory.States, memory.Timers = memory.States[:0], memory.Timers[:0]
	isEarlier := func(s *chart.State) bool { return !r.redirected && !history.Parent.Contains(s) }
	for _, held := range slices.Backward(r.left.States) {
		if isEarlier(held.State) {
			break
		}
		if history.Remembers(held.State) {
			memory.States = append(memory.States, held)
		}
	}
	for _, held := range slices.Backward(r.left.Timers) {
		source := held.Edge.Source
		if source != history.Parent && isEarlier(source) {
			break
		}
		if source == history.Parent || history.Remembers(source) {
			memory.Timers = append(memory.Timers, held)
		}
	}
	if r.redirected {
		slices.SortFunc(memory.States, func(a, b chart.Held) int { return compareHeld(a, b.State) })
	}
}
