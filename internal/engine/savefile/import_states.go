package savefile

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
)

// snapshot returns one whose clock is at 0, so that the time of an entry is minus its age.
func (in *importer) snapshot(from *saved) *machine.Snapshot {
	in.sameShape = from.Shape == strconv.FormatUint(in.Shape, 16) && in.renames == nil
	s := machine.NewSnapshot(in.Tables)
	cells, active := s.Cells(), s.Active()
	if from.Despawning {
		s.Flags |= machine.Despawning
	}
	if !from.Started {
		s.Flags |= machine.Unstarted
		in.require(len(from.States) == 0, "it has states but has not started")
	}
	in.require(from.States != nil && from.Shape != "", `it has no "states" or no "shape"`)
	s.SetPayload(chart.RootSlot, in.value(from.StopData))
	for _, p := range in.place(from.States) {
		if p.saved == nil {
			continue
		}
		cells.Slots[p.state.Slot] = chart.Slot{State: p.state.Index, Shown: p.saved.Shown, Entered: -p.saved.Age}
		s.SetPayload(p.state.Slot, in.value(p.saved.Data))
		if p.saved.Shown {
			s.Flags |= machine.Animates
		}
	}
	s.Partial = active.FirstMissing() != nil
	in.require(!s.Partial || !in.sameShape, "its states are no whole configuration")
	if latest := in.lookUp(from.Latest); latest != nil && active.Has(latest) {
		cells.Latest = latest.Slot
	}
	if len(from.States) > 0 { // The first release kept it through a Stop.
		cells.Previous = in.optional(from.Previous).Number()
	}
	in.setTimers(from.Timers, s)
	in.extras(from, s)
	return s
}

type placed struct {
	state *chart.State
	saved *savedState // nil for a state that the save does not have
}

// place returns as many of the states as can be active together, with their
// ancestors, in document order. A child that has moved wins over its old parent.
func (in *importer) place(states []savedState) []placed {
	bySlot := map[uint16]placed{}
	for i := len(states) - 1; i >= 0; i-- {
		s := in.needed(states[i].ID)
		if s == nil {
			continue
		}
		// rival is the innermost of s and its ancestors whose slot another state has.
		rival := s
		for rival != nil && cmp.Or(bySlot[rival.Slot].state, rival) == rival {
			rival = rival.Parent
		}
		switch {
		case s.Kind.IsHistory():
			in.fail("state %q is a history, and cannot be active", s.ID())
		case rival != nil && (s.IsLeaf() || in.sameShape):
			in.fail("states %q and %q cannot be active together", s.ID(), bySlot[rival.Slot].state.ID())
		case rival == nil && bySlot[s.Slot].saved == nil:
			bySlot[s.Slot] = placed{s, &states[i]}
			for above := s.Parent; above != nil && bySlot[above.Slot].state == nil; above = above.Parent {
				bySlot[above.Slot] = placed{state: above}
			}
		default:
			in.require(!in.sameShape, "it lists a state twice")
		}
	}
	return slices.SortedFunc(maps.Values(bySlot), func(a, b placed) int { return cmp.Compare(a.state.Index, b.state.Index) })
}

// complete adds the default starts that states need to be a whole configuration.
func (in *importer) complete(states []placed) (whole []placed) {
	if len(states) == 0 {
		return nil
	}
	active, savedIn := chart.NewActive(in.Tables), map[*chart.State]*savedState{}
	for _, p := range states {
		active.Slots[p.state.Slot].State, savedIn[p.state] = p.state.Index, p.saved
	}
	active.Complete()
	for s := range active.All() {
		whole = append(whole, placed{s, savedIn[s]})
	}
	return whole
}

// memory fits what a history holds, or an entry of the stack if owner is nil.
func (in *importer) memory(from savedStates, owner *chart.State) machine.Memory {
	states := in.place(from.States)
	if owner == nil {
		states = in.complete(states)
	}
	memory, holds := machine.Memory{Owner: owner}, map[*chart.State]bool{}
	for _, p := range states {
		if owner != nil && !owner.Remembers(p.state) {
			continue
		}
		held := chart.Held{State: p.state}
		if p.saved != nil {
			held.Data = in.value(p.saved.Data)
		}
		memory.States, holds[p.state] = append(memory.States, held), true
	}
	if owner != nil {
		holds[owner.Parent] = true
	}
	memory.Timers, _ = in.timers(from.Timers, func(s *chart.State) bool { return holds[s] })
	return memory
}
