package engine

import "github.com/yohamta/donburi"

// created runs under the archetype's lock, so it only takes note.
func (sc *scene) created(world donburi.World, entity donburi.Entity) {
	if sc == sc.rt.scene {
		sc.attachAll(world.Entry(entity))
	}
}

func (sc *scene) attachAll(entry *donburi.Entry) {
	sc.discover()
	for _, g := range sc.charts[entry.Archetype()] {
		sc.attach(g, (*Machine)(entry.Component(g.handle)), entry)
	}
}

func (sc *scene) attach(g *group, m *Machine, entry *donburi.Entry) {
	if m.flags&(gone|leaving) != gone {
		return
	}
	if m.Entity() == donburi.Null {
		g.chart.met.Add(1)
		g.made++
	}
	m.bind(g)
	m.entry, m.id, m.version = entry, uint32(entry.Id()), uint32(entry.Entity())
	sc.rt.enrol(m)
	g.attached++
	if m.flags&carrier != 0 {
		g.carriers, g.carried = append(g.carriers, m), true
		if g.owned != nil {
			m.markStale()
		}
	}
	for int(m.id) >= len(sc.first) {
		sc.first = append(sc.first, nil)
	}
	at := &sc.first[m.id]
	for *at != nil {
		at = &(*at).sibling
	}
	*at = m
}

func (sc *scene) detach(m *Machine) {
	if m.flags&gone != 0 {
		return
	}
	at := &sc.first[m.id]
	for *at != m {
		at = &(*at).sibling
	}
	*at, m.sibling = m.sibling, nil
	m.previous = 0 // a reload may renumber the states
	m.group.attached--
	sc.rt.strike(m)
}

// on returns the first machine of a live entity, or nil.
func (sc *scene) on(entity donburi.Entity) *Machine {
	if id := int(entity.Id()); id < len(sc.first) {
		return sc.first[id]
	}
	return nil
}

// release detaches a machine whose chart was taken off its entity.
func (sc *scene) release(m *Machine) {
	if m.flags&gone == 0 { // or else its Exit has removed the entity
		sc.detach(m)
		m.entry, m.more().left = nil, sc.world
		m.markStale()
	}
}
