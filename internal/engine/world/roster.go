package world

import (
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/engine/timers"
)

// roster is a runtime's machines, and the sets of them that it keeps.
type roster struct {
	order     []*machine.Machine // of creation, with holes
	holes     int
	awake     bitset          // those that the next pass must visit
	attentive bitset          // those with Input or Draw handlers
	wheels    [2]timers.Wheel // by lane, the alarms of those that sleep
	// spriteHints has, by place, where a machine's sprite was last seen. A stale one only costs time.
	spriteHints []uintptr
	spare       [][]*machine.Machine
}

func (rt *Runtime) enrol(m *machine.Machine) {
	m.Enrol(uint32(len(rt.order)))
	rt.order = append(rt.order, m)
	rt.awake.put(m.Index(), true)
	rt.track(m, true)
}

func (rt *Runtime) strike(m *machine.Machine) {
	rt.track(m, false)
	rt.awake.remove(m.Index())
	m.Strike()
	rt.order[m.Index()] = nil
	rt.holes++
}

// substitute strikes a machine, and gives its place to another.
func (rt *Runtime) substitute(old, next *machine.Machine) {
	rt.track(old, false)
	old.Strike()
	next.Enrol(old.Index())
	rt.order[next.Index()] = next
	rt.awake.add(next.Index())
	rt.track(next, true)
}

// track puts the machine in the sets that its tables and states call for, or takes it out of them.
func (rt *Runtime) track(m *machine.Machine, member bool) {
	g := groupOf(m)
	if g.HearsFrames && !m.Has(machine.Carrier) {
		rt.attentive.put(m.Index(), member)
	}
	if g.holders != nil {
		for s := range m.Active().All() {
			g.noteHolder(m, s, member)
		}
	}
}

// compact closes the holes in the roster once they are half of it.
func (rt *Runtime) compact() {
	if rt.holes > 64 && rt.holes*2 > len(rt.order) {
		rt.reorder(rt.order)
	}
}

// reorder makes the roster hold the same machines in the given order, with no holes. That wakes
// them all, and each sets its alarm again at its next tick.
func (rt *Runtime) reorder(order []*machine.Machine) {
	clear(rt.awake)
	clear(rt.attentive)
	for i := range rt.wheels {
		rt.wheels[i].Clear()
	}
	for _, f := range rt.families {
		for _, set := range f.group.holders {
			clear(set)
		}
	}
	old := rt.order
	rt.order, rt.holes = old[:0], 0
	for _, m := range order {
		if m != nil {
			rt.enrol(m)
			if m.Has(machine.Animates) {
				p, _ := rt.scene.onlySprite(m)
				rt.noteSprite(m, p)
			}
		}
	}
	clear(old[len(rt.order):])
}

// list copies a set of machines, so that a loop over them may change it. unlist takes the copy back.
func (rt *Runtime) list(set bitset) (machines []*machine.Machine) {
	if n := len(rt.spare); n > 0 {
		machines, rt.spare = rt.spare[n-1], rt.spare[:n-1]
	}
	for place := range set.all() {
		machines = append(machines, rt.order[place])
	}
	return machines
}

func (rt *Runtime) unlist(machines []*machine.Machine) {
	clear(machines)
	rt.spare = append(rt.spare, machines[:0])
}
