package world

import (
	"slices"

	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/values"
)

// Resume makes the machines of a runtime at rest as they were at s. next is nil if each entity of s stands for itself.
func (rt *Runtime) Resume(s *Snapshot, next values.Successors) {
	now := successors{rt.scene, next}
	rt.releaseQuietly() // A chart that was removed and added again has left its first machine behind.
	for _, o := range s.overrides {
		rt.setOverride(now.entity(o.entity), o.component, o.present)
	}
	defer clear(rt.overrides)
	// States may own charts, whose machines are there only once their owners are restored.
	for before, again := 0, true; again; {
		rt.scene.adopt()
		restored := rt.restoreMachines(s, now)
		again = len(rt.stale) > 0 && before < restored && restored < len(s.machines)
		before = restored
		rt.syncOwned()
	}
	rt.releaseQuietly()
	rt.syncOwned()
	s.owned.restore(now)
	rt.restoreSprites(s, now)
	rt.restoreNotices(s.notices, now)
	rt.SetClock(s.clock)
	rt.Epoch++
}

func (rt *Runtime) restoreMachines(s *Snapshot, now successors) (restored int) {
	order := rt.list(nil)
	for i := range s.machines {
		held := &s.machines[i]
		m := now.machine(held.entity, held.handle)
		if m == nil || m.Has(machine.Leaving) {
			continue
		}
		order = append(order, m)
		restoreCarried(m, held.carried)
		if m.Has(machine.Carrier) {
			continue
		}
		restoreStates(m, &held.Snapshot)
		if now.next != nil {
			rt.values.remapPayloads(m, now.next)
		}
	}
	restored = len(order)
	rt.unlist(rt.arrange(order))
	return restored
}

// restoreCarried sets whether a shared machine has had a carrier. One that it has now counts too.
func restoreCarried(m *machine.Machine, carried bool) {
	if m.Entry() == nil {
		f := groupOf(m).family
		f.carried = carried || f.attached > 0
	}
}

// arrange makes the machines that were restored tick in this order, before all others. Shared
// ones that are not among them go back before their start. It returns the list's memory.
func (rt *Runtime) arrange(order []*machine.Machine) []*machine.Machine {
	for _, f := range rt.families {
		if f.shared != nil && !slices.Contains(order, f.onRoster()) {
			blank(f.onRoster())
			restoreCarried(f.onRoster(), false)
			f.unenrol()
		}
	}
	if slices.IsSortedFunc(order, byIndex) {
		return order
	}
	order = rt.putFirst(order)
	rt.scene.relink()
	return order
}

// putFirst makes these machines tick before all others, and returns the whole order.
func (rt *Runtime) putFirst(first []*machine.Machine) []*machine.Machine {
	order := first[:0]
	for _, m := range first {
		if rt.order[m.Index()] == m { // A mapping may name an entity twice.
			rt.order[m.Index()] = nil
			order = append(order, m)
		}
	}
	order = append(order, rt.order...)
	rt.reorder(order)
	return order
}

// relink puts the machines of each entity, and the carriers of each shared machine, in the order of the roster.
func (sc *scene) relink() {
	clear(sc.first)
	clear(sc.siblings)
	for _, f := range sc.rt.families {
		clear(f.carriers)
		f.carriers = f.carriers[:0]
	}
	for _, m := range slices.Backward(sc.rt.order) {
		if m.Entry() != nil {
			sc.link(m.Entity(), m, sc.firstOn(m.Entity()))
			sc.link(m.Entity(), nil, m)
		}
	}
	for _, m := range sc.rt.order {
		if f := groupOf(m).family; m.Has(machine.Carrier) && m != f.standIn {
			f.carriers = append(f.carriers, m)
		}
	}
}

func (rt *Runtime) restoreNotices(held []notice, now successors) {
	clear(rt.notices)
	rt.notices = append(rt.notices[:0], held...)
	for i := range rt.notices {
		n := &rt.notices[i]
		if m := now.machine(n.Entity, groupOf(n.Machine).handle); m != nil {
			n.Machine, n.Entity = standsFor(m), m.Entity()
			if n.bearer != nil && m != groupOf(m).standIn {
				n.bearer = m
			}
		}
		if now.next != nil {
			rt.values.catalog.RemapAny(&n.Data, now.next)
		}
	}
}
