package world

import (
	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/engine/machine"
)

// created runs under the archetype's lock, so it only takes note.
func (sc *scene) created(world donburi.World, entity donburi.Entity) {
	if sc == sc.rt.scene {
		sc.attachAll(world.Entry(entity))
	}
}

func (sc *scene) attachAll(entry *donburi.Entry) {
	sc.discover()
	for _, f := range sc.charts[entry.Archetype()] {
		sc.attach(f, (*machine.Machine)(entry.Component(f.handle)), entry)
	}
}

func (sc *scene) attach(f *family, m *machine.Machine, entry *donburi.Entry) {
	if !isStray(m) {
		return
	}
	if m.Entity() == donburi.Null {
		f.chart.met.Add(1)
		f.made++
	}
	f.recall()
	f.bind(m)
	f.noteSpawn(m)
	m.Attach(entry)
	sc.rt.births++
	m.SetBirth(sc.rt.births)
	sc.rt.enrol(m)
	f.attached++
	if m.Has(machine.Carrier) {
		f.carriers, f.carried = append(f.carriers, m), true
		f.group.markStale(m)
	}
	var last *machine.Machine
	for other := sc.firstOn(m.Entity()); other != nil; other = sc.nextAfter(other) {
		last = other
	}
	sc.link(m.Entity(), last, m)
}

// detach takes a machine that has exited its states off the roster. It keeps its entry.
func (sc *scene) detach(m *machine.Machine) {
	if m.Has(machine.Gone) {
		return
	}
	var previous *machine.Machine
	for other := sc.firstOn(m.Entity()); other != m; other = sc.nextAfter(other) {
		previous = other
	}
	sc.link(m.Entity(), previous, sc.nextAfter(m))
	sc.link(m.Entity(), m, nil)
	groupOf(m).attached--
	sc.rt.strike(m)
}

// retire exits and releases a machine whose chart was taken off its entity.
func (sc *scene) retire(m *machine.Machine) {
	defer sc.release(m) // also if an Exit panics, which has ended its states all the same
	m.ExitForGood()
}

// release detaches a machine whose chart was taken off its entity.
func (sc *scene) release(m *machine.Machine) {
	if !m.Has(machine.Gone) { // or else its Exit has removed the entity
		sc.detach(m)
		m.Detach()
		m.Mark(machine.Released, true)
		groupOf(m).markStale(m)
	}
}

// firstOn returns the first machine of a live entity, or nil.
func (sc *scene) firstOn(entity donburi.Entity) *machine.Machine {
	if id := int(entity.Id()); id < len(sc.first) {
		return sc.first[id]
	}
	return nil
}

// nextAfter returns the next machine on the same entity, or nil.
func (sc *scene) nextAfter(m *machine.Machine) *machine.Machine {
	if !m.Has(machine.HasSibling) {
		return nil
	}
	return sc.siblings[m]
}

// link makes next, which may be nil, follow previous on an entity, or come first if previous is nil.
func (sc *scene) link(entity donburi.Entity, previous, next *machine.Machine) {
	switch {
	case previous == nil:
		for int(entity.Id()) >= len(sc.first) {
			sc.first = append(sc.first, nil)
		}
		sc.first[entity.Id()] = next
		return
	case next == nil:
		delete(sc.siblings, previous)
	default:
		sc.siblings[previous] = next
	}
	previous.Mark(machine.HasSibling, next != nil)
}

// machineOf returns an entity's machine of a chart, or nil.
func (sc *scene) machineOf(entity donburi.Entity, handle donburi.IComponentType) *machine.Machine {
	m := sc.firstOn(entity)
	for m != nil && (m.Entity() != entity || groupOf(m).handle != handle) {
		m = sc.nextAfter(m)
	}
	return m
}
