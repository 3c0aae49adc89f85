package world

import (
	"cmp"
	"math"
	"slices"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/engine/machine"
)

// reconcile catches up with AddComponent and RemoveComponent, which have no hook.
func (sc *scene) reconcile() {
	sc.finishRemovals()
	sc.adopt()
	for _, f := range sc.rt.families {
		if released := sc.released(f); released != nil {
			despitePanics(released, sc.retire)
		}
		if len(f.carriers) > 2*f.attached {
			f.carriers = slices.DeleteFunc(f.carriers, func(m *machine.Machine) bool { return m.Has(machine.Gone) })
		}
	}
}

func byIndex(a, b *machine.Machine) int { return cmp.Compare(a.Index(), b.Index()) }

// released returns the machines whose chart was taken off their entity, in order of creation.
func (sc *scene) released(f *family) (found []*machine.Machine) {
	extra := f.attached
	for _, col := range sc.homes[f] {
		extra -= len(col.Entities())
	}
	isOff := func(m *machine.Machine) bool {
		return !m.Entry().HasComponent(f.handle) || (*machine.Machine)(m.Entry().Component(f.handle)) != m
	}
	searchEnds(sc.all, func() bool { return len(found) >= extra }, func(col column, from, to int) {
		for _, entity := range col.Entities()[from:to] {
			for m := sc.firstOn(entity); m != nil; m = sc.nextAfter(m) {
				if groupOf(m).family == f && isOff(m) {
					found = append(found, m)
				}
			}
		}
	})
	slices.SortFunc(found, byIndex)
	return found
}

// stray is a machine that is on an entity and on no roster.
type stray struct {
	family *family
	m      *machine.Machine
	entry  *donburi.Entry
}

// adopt attaches the machines that AddComponent has made since the last call.
func (sc *scene) adopt() {
	sc.discover()
	var found []stray
	for _, f := range sc.rt.families {
		found = sc.findNew(f, found)
	}
	sc.attachStrays(found)
}

func (sc *scene) findNew(f *family, found []stray) []stray {
	met := f.chart.met.Load() // first, so that another goroutine cannot make them seem equal
	made, before := f.chart.made.Load(), len(found)
	if met != made && f.made != made {
		sc.discover()
		found = sc.findStrays(f, found, int(min(made-f.made, made-met, math.MaxInt32)))
	}
	f.made = made - uint32(len(found)-before)
	return found
}

// adoptAll attaches all machines of a world that has just become the runtime's.
func (sc *scene) adoptAll() {
	sc.discover()
	var found []stray
	for _, f := range sc.rt.families {
		found = sc.findStrays(f, found, math.MaxInt)
	}
	sc.attachStrays(found)
	for _, f := range sc.rt.families {
		f.made = f.chart.made.Load()
	}
	sc.rt.forgetSpawns() // The machines of a new scene start at its first tick.
}

// findStrays appends the strays of a chart, of which there are at most so many.
func (sc *scene) findStrays(f *family, found []stray, most int) []stray {
	before := len(found)
	searchEnds(sc.homes[f], func() bool { return len(found)-before >= most }, func(col column, from, to int) {
		for entity, value := range sc.values(col, from, to) {
			if m := (*machine.Machine)(value); isStray(m) {
				found = append(found, stray{f, m, sc.world.Entry(entity)})
			}
		}
	})
	return found
}

func isStray(m *machine.Machine) bool { return m.Has(machine.Gone) && !m.Has(machine.Leaving) }

// attachStrays keeps each chart's order of creation, and interleaves charts by entity.
func (sc *scene) attachStrays(found []stray) {
	if len(found) == 0 {
		return
	}
	byChart := map[*family][]stray{}
	slices.SortFunc(found, func(a, b stray) int { return byIndex(a.m, b.m) })
	for _, s := range found {
		byChart[s.family] = append(byChart[s.family], s)
	}
	families := sc.rt.families
	slices.SortStableFunc(found, func(a, b stray) int {
		return cmp.Or(cmp.Compare(sc.rt.orderOf(a.entry), sc.rt.orderOf(b.entry)), slices.Index(families, a.family)-slices.Index(families, b.family))
	})
	for _, turn := range found {
		next := byChart[turn.family][0]
		byChart[turn.family] = byChart[turn.family][1:]
		sc.attach(next.family, next.m, next.entry)
	}
}
