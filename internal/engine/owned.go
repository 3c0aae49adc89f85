package engine

import (
	"slices"

	"github.com/yohamta/donburi"
)

// markStale notes that the components which the machine's states own must be brought up to date.
func (m *Machine) markStale() {
	if rt := m.group.rt; m.group.owned != nil && rt.scene != nil && !m.stale {
		m.stale = true
		rt.stale = append(rt.stale, m)
	}
}

// syncOwned adds and removes state-owned components. It runs only where no query can be open.
func (rt *Runtime) syncOwned() {
	if len(rt.stale) == 0 {
		return
	}
	for _, m := range rt.stale {
		m.stale = false
		if m.Entity() != donburi.Null {
			rt.scene.syncEntity(m)
			continue
		}
		for c := range m.bearers() {
			rt.scene.syncEntity(c)
		}
	}
	clear(rt.stale)
	rt.stale = rt.stale[:0]
}

func (sc *scene) syncEntity(m *Machine) { sc.syncComponents(m, m.group.owned) }

func (sc *scene) syncComponents(m *Machine, components []donburi.IComponentType) {
	entry := m.host()
	if entry == nil {
		return
	}
	for _, c := range components {
		switch owned := sc.owns(m.Entity(), c); {
		case owned == entry.HasComponent(c):
		case owned:
			entry.AddComponent(c)
		case len(entry.Archetype().ComponentTypes()) > 1: // donburi panics at an entity with none
			entry.RemoveComponent(c)
		}
	}
}

// owns reports whether an active state of any chart on the entity owns the component.
func (sc *scene) owns(entity donburi.Entity, c donburi.IComponentType) bool {
	for m := sc.on(entity); m != nil; m = m.sibling {
		for s := range m.real().ActiveStates() {
			if slices.Contains(s.owns, c) {
				return true
			}
		}
	}
	return false
}
