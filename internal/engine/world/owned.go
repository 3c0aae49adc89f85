package world

import (
	"slices"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
)

// markStale notes that the components which the machine's states own must be brought up to date.
func (g *group) markStale(m *machine.Machine) {
	if g.Owned != nil && g.rt.scene != nil && !m.Has(machine.Stale) {
		m.Mark(machine.Stale, true)
		g.rt.stale = append(g.rt.stale, m)
	}
}

// syncOwned adds and removes state-owned components. It runs only where no query can be open.
func (rt *Runtime) syncOwned() {
	for _, m := range rt.stale {
		m.Mark(machine.Stale, false)
		if m.Entity() != donburi.Null {
			rt.scene.syncComponents(m, m.Tables().Owned)
			continue
		}
		for carrier := range bearers(m) {
			rt.scene.syncComponents(carrier, m.Tables().Owned)
		}
	}
	clear(rt.stale)
	rt.stale = rt.stale[:0]
}

func (sc *scene) syncComponents(m *machine.Machine, components []chart.Component) {
	entry := m.LiveEntry()
	if entry == nil {
		return
	}
	for _, component := range components {
		kind := component.(donburi.IComponentType)
		switch owned := sc.isWanted(m.Entity(), component); {
		case owned == entry.HasComponent(kind):
		case owned:
			entry.AddComponent(kind)
		case len(entry.Archetype().ComponentTypes()) > 1: // donburi panics at an entity with none.
			entry.RemoveComponent(kind)
		}
	}
}

// isOwned reports whether an active state of any chart on the entity owns the component.
func (sc *scene) isOwned(entity donburi.Entity, component chart.Component) bool {
	for m := sc.firstOn(entity); m != nil; m = sc.nextAfter(m) {
		for s := range standsFor(m).Active().All() {
			if slices.Contains(s.Owns, component) {
				return true
			}
		}
	}
	return false
}
