package engine

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/yohamta/donburi"
)

// bitset is a set of places in the roster.
type bitset []uint64

func (b *bitset) put(i uint32, on bool) {
	word := int(i / 64)
	for word >= len(*b) {
		*b = append(*b, 0)
	}
	if on {
		(*b)[word] |= 1 << (i % 64)
	} else {
		(*b)[word] &^= 1 << (i % 64)
	}
}

// next returns the first stretch of members at or after from and before end. It is empty if there are none.
func (b bitset) next(from, end uint32) (first, after uint32) {
	for ; from < end; from = from&^63 + 64 {
		if word := b[from/64] >> (from % 64); word != 0 {
			gap := uint32(bits.TrailingZeros64(word))
			return from + gap, min(from+gap+uint32(bits.TrailingZeros64(^(word>>gap)|1<<stretch)), end)
		}
	}
	return end, end
}

func (m *Machine) wake() {
	if m.flags&gone == 0 {
		m.group.rt.awake[m.index/64] |= 1 << (m.index % 64)
	}
}

func (rt *Runtime) enrol(m *Machine) {
	m.index = uint32(len(rt.roster))
	m.flags &^= gone
	rt.roster = append(rt.roster, m)
	m.mark(true)
}

func (rt *Runtime) strike(m *Machine) {
	m.mark(false)
	m.flags = m.flags&^anyNeed | gone
	rt.roster[m.index] = nil
	rt.holes++
}

// mark puts the machine in the sets that it belongs to, or takes it out of all.
func (m *Machine) mark(on bool) {
	g := m.group
	g.rt.awake.put(m.index, on && m.flags&anyNeed != 0)
	if g.hearsFrames && m.flags&carrier == 0 {
		g.rt.attentive.put(m.index, on)
	}
	if g.holders != nil {
		for s := range m.ActiveStates() {
			g.note(m, s, on)
		}
	}
}

// compact closes the holes in the roster once they are half of it.
func (rt *Runtime) compact() {
	if rt.holes > 64 && rt.holes*2 > len(rt.roster) {
		rt.reorder(rt.roster)
	}
}

// reorder makes the roster hold the same machines in the given order, with no holes.
func (rt *Runtime) reorder(order []*Machine) {
	clear(rt.awake)
	clear(rt.attentive)
	for _, g := range rt.groups {
		for _, set := range g.holders {
			clear(set)
		}
	}
	old := rt.roster
	rt.roster, rt.holes = old[:0], 0
	for _, m := range order {
		if m != nil {
			rt.enrol(m)
		}
	}
	clear(old[len(rt.roster):])
}

// list copies a set of machines, so that a loop over them may change it.
func (rt *Runtime) list(set bitset) (machines []*Machine) {
	if n := len(rt.lists); n > 0 {
		machines, rt.lists = rt.lists[n-1], rt.lists[:n-1]
	}
	for i, word := range set {
		for ; word != 0; word &= word - 1 {
			machines = append(machines, rt.roster[i*64+bits.TrailingZeros64(word)])
		}
	}
	return machines
}

func (rt *Runtime) unlist(machines []*Machine) {
	clear(machines)
	rt.lists = append(rt.lists, machines[:0])
}

func (g *group) note(m *Machine, s *State, active bool) {
	if set := &g.holders[s.index]; *set != nil {
		set.put(m.index, active)
	}
}

// holding returns the machines in a state. From the first call on, steps keep the set up to date.
func (g *group) holding(s *State) bitset {
	if g.holders == nil {
		g.holders, g.rt.followed = make([]bitset, len(g.states)), true
	}
	if g.holders[s.index] == nil {
		g.holders[s.index] = bitset{}
		for m := range g.rt.Machines() {
			if m.group == g && m.Active(s) {
				g.note(m, s, true)
			}
		}
	}
	return g.holders[s.index]
}

// EachIn yields the entities that are in a state when it is called and still are at their turn.
func (rt *Runtime) EachIn(handle donburi.IComponentType, state string, yield func(*donburi.Entry) bool) {
	g := rt.groupOf(handle)
	s, _ := g.find(state)
	if s == nil {
		return
	}
	machines := rt.list(g.holding(s))
	if g.shared != nil && len(machines) > 0 {
		rt.scene.adopt()
		machines = slices.AppendSeq(machines[:0], g.shared.bearers())
	}
	defer rt.unlist(machines)
	for _, m := range machines {
		if m.flags&gone == 0 && m.real().Active(s) && m.entry.HasComponent(handle) && !yield(m.host()) {
			return
		}
	}
}

// bearers yields the machines that tie m to entities: itself, or its carriers.
func (m *Machine) bearers() iter.Seq[*Machine] {
	return func(yield func(*Machine) bool) {
		if m.entry != nil {
			yield(m)
			return
		}
		for _, c := range m.group.carriers {
			if c.flags&gone == 0 && !yield(c) {
				return
			}
		}
	}
}
