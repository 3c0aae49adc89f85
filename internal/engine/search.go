package engine

import (
	"cmp"
	"math"
	"slices"
	"unsafe"

	"github.com/yohamta/donburi"
)

// archetype is what is needed of donburi's internal type of that name.
type archetype interface {
	Entities() []donburi.Entity
}

// column is the values of one component type in one archetype.
type column struct {
	archetype
	index int
	kind  donburi.IComponentType
}

// values reads a column by place, which is several times quicker than through entries.
func (sc *scene) values(col column) func(int) unsafe.Pointer {
	storage := sc.world.StorageAccessor().Components.Storage(col.kind)
	return func(i int) unsafe.Pointer { return valueAt(storage, col.index, i) }
}

// valueAt infers donburi's two index types, which are internal to it.
func valueAt[A, C ~int](storage interface{ Component(A, C) unsafe.Pointer }, archetype, i int) unsafe.Pointer {
	return storage.Component(A(archetype), C(i))
}

// discover looks at the archetypes that the world has gained.
func (sc *scene) discover() {
	for all := sc.world.Archetypes(); len(sc.all) < len(all); {
		col := column{archetype: all[len(sc.all)], index: len(sc.all)}
		sc.all = append(sc.all, col)
		for _, col.kind = range all[col.index].ComponentTypes() {
			if g := sc.rt.groupOf(col.kind); g != nil {
				sc.charts[col.archetype] = append(sc.charts[col.archetype], g)
				sc.homes[g] = append(sc.homes[g], col)
			} else if isSprite(col.kind) {
				if sc.drawn = append(sc.drawn, col); !slices.Contains(sc.sprites, col.kind) {
					sc.sprites = append(sc.sprites, col.kind)
				}
			}
		}
	}
}

// searchEnds offers ever longer stretches of the columns, from their ends, until all
// is seen or enough found. An entity whose components change moves to an end.
func searchEnds(columns []column, enough func() bool, search func(col column, from, to int)) {
	for seen, more := 0, true; more && !enough(); seen = 4*seen + 4 {
		more = false
		for _, col := range columns {
			if n := len(col.Entities()); n > seen {
				more = true
				search(col, max(0, n-4*seen-4), n-seen)
			}
		}
	}
}

// reconcile catches up with AddComponent and RemoveComponent, which have no hook.
func (sc *scene) reconcile() {
	sc.adopt()
	for _, g := range sc.rt.groups {
		for _, m := range sc.released(g) {
			m.exitForGood()
			sc.release(m)
		}
		if len(g.carriers) > 2*g.attached {
			g.carriers = slices.DeleteFunc(g.carriers, (*Machine).Gone)
		}
	}
}

// released returns the machines whose chart was taken off their entity, in order of creation.
func (sc *scene) released(g *group) (found []*Machine) {
	extra := g.attached
	for _, col := range sc.homes[g] {
		extra -= len(col.Entities())
	}
	searchEnds(sc.all, func() bool { return len(found) >= extra }, func(col column, from, to int) {
		for _, entity := range col.Entities()[from:to] {
			for m := sc.on(entity); m != nil; m = m.sibling {
				if m.group == g && (!m.entry.HasComponent(g.handle) || (*Machine)(m.entry.Component(g.handle)) != m) {
					found = append(found, m)
				}
			}
		}
	})
	slices.SortFunc(found, func(a, b *Machine) int { return cmp.Compare(a.index, b.index) })
	return found
}

// adopt attaches the machines that AddComponent has made since the last call.
func (sc *scene) adopt() {
	sc.discover()
	var found []stray
	for _, g := range sc.rt.groups {
		found = sc.findNew(g, found)
	}
	sc.attachStrays(found)
}

func (sc *scene) findNew(g *group, found []stray) []stray {
	met := g.chart.met.Load() // first, so that another goroutine cannot make them seem equal
	made, before := g.chart.made.Load(), len(found)
	if met != made && g.made != made {
		sc.discover()
		found = sc.findStrays(g, found, int(min(made-g.made, made-met, math.MaxInt32)))
	}
	g.made = made - uint32(len(found)-before)
	return found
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

// findStrays appends the machines of a chart that are on no roster, of which there are at most so many.
func (sc *scene) findStrays(g *group, found []stray, most int) []stray {
	before := len(found)
	searchEnds(sc.homes[g], func() bool { return len(found)-before >= most }, func(col column, from, to int) {
		value := sc.values(col)
		for i := from; i < to; i++ {
			if m := (*Machine)(value(i)); m.flags&(gone|leaving) == gone {
				found = append(found, stray{g, m, sc.world.Entry(col.Entities()[i])})
			}
		}
	})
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
