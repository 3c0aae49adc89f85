package chart

import "iter"

// Slot holds an active state. The rules read only State. The rest is the machine's, and lies
// beside it so that entering a state writes one word.
type Slot struct {
	State   uint16 // its index, or 0 while the slot is empty
	Serial  uint8  // goes up at each exit, which tells one stay from the next
	Shown   bool   // its clip has been started
	Entered uint32 // on the machine's clock
}

// RootSlot is the slot of the root.
const RootSlot = 0

// Active is a set of active states. In the middle of a step it need not be a whole configuration.
type Active struct {
	Tables *Tables
	Slots  []Slot // as many as the tables' Width
}

// NewActive returns the empty set of a chart.
func NewActive(t *Tables) Active { return Active{t, make([]Slot, t.Width)} }

// Has reports whether s is active.
func (a Active) Has(s *State) bool {
	return int(s.Slot) < len(a.Slots) && a.Slots[s.Slot].State == s.Index
}

// In returns the state in a slot, or nil.
func (a Active) In(slot uint16) *State { return a.Tables.ByIndex[a.Slots[slot].State] }

// All yields the active states in document order, the root first.
func (a Active) All() iter.Seq[*State] {
	return func(yield func(*State) bool) {
		for i := range a.Slots {
			if s := a.In(uint16(i)); s != nil && !yield(s) {
				return
			}
		}
	}
}

// Current returns the first active leaf, or as much of the way to it as a step has entered.
func (a Active) Current() (current *State) {
	for _, slot := range a.Slots[RootSlot+1:] {
		if slot.State == 0 {
			break
		}
		current = a.Tables.ByIndex[slot.State]
		if current.IsLeaf() {
			break
		}
	}
	return current
}

// LeafIn returns the first active leaf in a range of slots, or nil.
func (a Active) LeafIn(from, to uint16) *State {
	for slot := from; slot < to; slot++ {
		if s := a.In(slot); s != nil && s.IsLeaf() {
			return s
		}
	}
	return nil
}

// LeafUnder returns the first active leaf that is s or is beneath it, or nil.
func (a Active) LeafUnder(s *State) *State { return a.LeafIn(s.Slot, s.End) }

// IsAt reports whether target, or all that a history stands for, is active.
func (a Active) IsAt(target *State, past Past) bool {
	target, recalled := resolve(target, past)
	for _, held := range recalled {
		if !a.Has(held.State) {
			return false
		}
	}
	return recalled != nil || a.Has(target)
}

// FirstMissing returns a state that the set needs to be a whole configuration, or nil.
func (a Active) FirstMissing() *State {
	for s := range a.All() {
		switch {
		case s.Parent != nil && a.In(s.Parent.Slot) == nil:
			return s.Parent
		case s.Kind == Parallel:
			for _, region := range s.Children {
				if a.In(region.Slot) == nil {
					return region
				}
			}
		case !s.IsLeaf() && a.In(s.Slot+1) == nil:
			return s.Start
		}
	}
	return nil
}

// ClipWinner returns the state whose clip plays: the innermost that has one, in the first region with any.
func (a Active) ClipWinner(hasClip func(*State) bool) (winner *State) {
	for s := range a.All() {
		if winner != nil && !winner.Contains(s) {
			break
		}
		if hasClip(s) {
			winner = s
		}
	}
	return winner
}
