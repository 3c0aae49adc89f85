package engine

import (
	"cmp"
	"math"
	"slices"

	"github.com/yohamta/donburi"
)

// created runs under the archetype's lock, so it only takes note.
func (sc *scene) created(world donburi.World, entity donburi.Entity) {
	if sc != sc.rt.scene {
		return
	}
	sc.discover()
	entry := world.Entry(entity)
	for _, g := range sc.charts[entry.Archetype()] {
		sc.attach(g, (*Machine)(entry.Component(g.handle)), entry)
	}
}

func (sc *scene) attach(g *group, m *Machine, entry *donburi.Entry) {
	if m.flags&gone == 0 {
		return
	}
	if m.entity == donburi.Null {
		g.chart.met.Add(1)
		g.made++
	}
	m.bind(g)
	m.entry, m.entity = entry, entry.Entity()
	sc.rt.enrol(m)
	g.attached++
	if m.flags&carrier != 0 {
		g.carriers, g.carried = append(g.carriers, m), true
		if g.owned != nil {
			m.markStale()
		}
	}
	for int(m.entity.Id()) >= len(sc.first) {
		sc.first = append(sc.first, nil)
	}
	at := &sc.first[m.entity.Id()]
	for *at != nil {
		at = &(*at).sibling
	}
	*at = m
}

func (sc *scene) detach(m *Machine) {
	if m.flags&gone != 0 {
		return
	}
	at := &sc.first[m.entity.Id()]
	for *at != m {
		at = &(*at).sibling
	}
	*at, m.sibling = m.sibling, nil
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

// reconcile catches up with AddComponent and RemoveComponent, which have no hook.
func (sc *scene) reconcile() {
	sc.adopt()
	for _, g := range sc.rt.groups {
		if g.attached > sc.population(g) {
			sc.release(g)
		}
		if len(g.carriers) > 2*g.attached {
			g.carriers = slices.DeleteFunc(g.carriers, (*Machine).Gone)
		}
	}
}

func (sc *scene) population(g *group) (count int) {
	for _, a := range sc.homes[g] {
		count += len(a.Entities())
	}
	return count
}

// release exits the machines whose chart was taken off their entity.
func (sc *scene) release(g *group) {
	extra := g.attached - sc.population(g)
	for i := 0; i < len(sc.rt.roster) && extra > 0; i++ {
		m := sc.rt.roster[i]
		if m == nil || m.group != g || m.entry == nil {
			continue
		}
		if !m.entry.HasComponent(g.handle) || (*Machine)(m.entry.Component(g.handle)) != m {
			extra--
			m.exitForGood()
			sc.detach(m)
			m.entry, m.more().left = nil, sc.world
			m.markStale()
		}
	}
}

// adopt attaches the machines that AddComponent has made since the last call.
func (sc *scene) adopt() {
	sc.discover()
	var found []stray
	for _, g := range sc.rt.groups {
		met := g.chart.met.Load() // first, so that another goroutine cannot make them seem equal
		made := g.chart.made.Load()
		before := len(found)
		if met != made && g.made != made {
			found = sc.findStrays(g, found, int(made-g.made))
		}
		g.made = made - uint32(len(found)-before)
	}
	sc.attachStrays(found)
}

func (sc *scene) adoptAll() {
	sc.discover()
	var found []stray
	for _, g := range sc.rt.groups {
		found = sc.findStrays(g, found, math.MaxInt)
	}
	sc.attachStrays(found)
	for _, g := range sc.rt.groups {
		g.made = g.chart.made.Load()
	}
}

type stray struct {
	group *group
	m     *Machine
	entry *donburi.Entry
}

// findStrays appends the machines of a chart that are on no roster, of which there
// are at most so many. They are mostly at the ends of their archetypes.
func (sc *scene) findStrays(g *group, found []stray, most int) []stray {
	start := len(found)
	for _, endsOnly := range [2]bool{true, false} {
		found = found[:start]
		for _, a := range sc.homes[g] {
			for _, entity := range slices.Backward(a.Entities()) {
				entry := sc.world.Entry(entity)
				if m := (*Machine)(entry.Component(g.handle)); m.flags&gone != 0 {
					found = append(found, stray{g, m, entry})
				} else if endsOnly {
					break
				}
			}
		}
		if len(found)-start >= most {
			break
		}
	}
	return found
}

// attachStrays keeps each chart's order of creation, and interleaves charts by entity.
func (sc *scene) attachStrays(found []stray) {
	if len(found) == 0 {
		return
	}
	byChart := map[*group][]stray{}
	slices.SortFunc(found, func(a, b stray) int { return cmp.Compare(a.m.index, b.m.index) })
	for _, s := range found {
		byChart[s.group] = append(byChart[s.group], s)
	}
	slices.SortStableFunc(found, func(a, b stray) int {
		return cmp.Or(cmp.Compare(a.entry.Id(), b.entry.Id()), slices.Index(sc.rt.groups, a.group)-slices.Index(sc.rt.groups, b.group))
	})
	for _, turn := range found {
		next := byChart[turn.group][0]
		byChart[turn.group] = byChart[turn.group][1:]
		sc.attach(next.group, next.m, next.entry)
	}
}
