package engine

import (
	"cmp"
	"slices"
)

type placed struct {
	state *State
	saved *savedState // nil for an ancestor that the save does not have
}

// place returns as many of the states as can be active together, with their
// ancestors, in document order. A child that has moved wins over its old parent. With
// whole, default starts fill what is missing.
func (in *importer) place(states []savedState, whole bool) []placed {
	bySlot := map[uint16]placed{}
	for i := len(states) - 1; i >= 0; i-- {
		s := in.needed(states[i].ID)
		if s == nil {
			continue
		}
		rival := s
		for rival != nil && cmp.Or(bySlot[rival.slot].state, rival) == rival {
			rival = rival.parent
		}
		switch {
		case s.kind.IsHistory():
			in.fail("state %q is a history, and cannot be active", s.id)
		case rival != nil && (s.isLeaf() || in.sameShape):
			in.fail("states %q and %q cannot be active together", s.id, bySlot[rival.slot].state.id)
		case rival == nil && bySlot[s.slot].saved == nil:
			bySlot[s.slot] = placed{s, &states[i]}
			for a := s.parent; a != nil && bySlot[a.slot].state == nil; a = a.parent {
				bySlot[a.slot] = placed{state: a}
			}
		default:
			in.require(!in.sameShape, "it lists a state twice")
		}
	}
	if whole && len(bySlot) > 0 {
		complete(bySlot, in.Root)
	}
	all := make([]placed, 0, len(bySlot))
	for _, p := range bySlot {
		all = append(all, p)
	}
	slices.SortFunc(all, func(a, b placed) int { return cmp.Compare(a.state.index, b.state.index) })
	return all
}

func complete(bySlot map[uint16]placed, s *State) {
	if bySlot[s.slot].state == nil {
		bySlot[s.slot] = placed{state: s}
	}
	if s.kind == Parallel {
		for _, region := range s.children {
			complete(bySlot, region)
		}
	} else if !s.isLeaf() {
		start := s.start
		for start.kind.IsHistory() {
			start = start.start
		}
		for ; bySlot[s.slot+1].state == nil; start = start.parent {
			bySlot[start.slot] = placed{state: start}
		}
		complete(bySlot, bySlot[s.slot+1].state)
	}
}
