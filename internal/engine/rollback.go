package engine

import (
	"errors"
	"slices"

	"github.com/yohamta/donburi"
)

// WorldSnapshot is all the machines of a runtime at rest, with its clock.
type WorldSnapshot struct {
	scene         *scene
	machines      []heldMachine // in the order in which they tick
	sprites       []heldSprite
	tables        map[donburi.IComponentType]*Tables // that each chart ran on
	notices       []notice
	ticks, credit int64
	paused        bool
	scale         float64
}

type heldMachine struct {
	handle donburi.IComponentType
	entity donburi.Entity // Null for a shared machine
	Snapshot
}

var errInHandler = errors.New("stance: a handler or callback is running; take and restore the plugin's snapshots from a system or between frames")

// Snapshot copies all machines into s.
func (rt *Runtime) Snapshot(s *WorldSnapshot) {
	if rt.inHandler() {
		panic(errInHandler.Error())
	}
	sc := rt.scene
	sc.adopt()
	s.scene, s.ticks, s.credit, s.paused, s.scale = sc, rt.ticks, rt.credit, sc.ecs.IsPaused(), sc.ecs.Time.TimeScale()
	s.notices = append(s.notices[:0], rt.notices...)
	if clear(s.tables); s.tables == nil {
		s.tables = map[donburi.IComponentType]*Tables{}
	}
	for _, g := range rt.groups {
		s.tables[g.handle] = g.Tables
	}
	rt.captureSprites(s)
	s.machines = slices.Grow(s.machines[:0], len(rt.roster)-rt.holes)
	for m := range rt.Machines() {
		s.machines = s.machines[:len(s.machines)+1]
		held := &s.machines[len(s.machines)-1]
		held.handle, held.entity = m.group.handle, m.Entity()
		m.captureStates(&held.Snapshot)
	}
}

// successors finds what now stands for the entities and machines of a snapshot.
type successors struct {
	scene     *scene
	mapped    map[donburi.Entity]donburi.Entity
	sameWorld bool
}

func (s successors) entity(old donburi.Entity) donburi.Entity {
	if next, ok := s.mapped[old]; ok || !s.sameWorld {
		return next
	}
	return old
}

func (s successors) machine(old donburi.Entity, handle donburi.IComponentType) *Machine {
	if old == donburi.Null {
		return s.scene.rt.groupOf(handle).shared
	}
	return s.scene.machineOf(s.entity(old), handle)
}

// Restore makes the machines as they were at s. mapped, which may be nil, maps
// entities of s to those that stand for them now.
func (rt *Runtime) Restore(s *WorldSnapshot, mapped map[donburi.Entity]donburi.Entity) error {
	sc := rt.scene
	switch {
	case rt.inHandler():
		return errInHandler
	case s == nil || s.scene == nil:
		return errors.New("stance: the snapshot is empty; fill it with Snapshot first")
	case s.scene != sc && mapped == nil:
		return errors.New("stance: the snapshot is of another world; map its entities with RestoreMapped")
	}
	now := successors{sc, mapped, s.scene == sc}
	// States may own charts, whose machines are there only once their owners are restored.
	for before, again := 0, true; again; {
		sc.adopt()
		restored := rt.restoreMachines(s, now)
		again = len(rt.stale) > 0 && before < restored && restored < len(s.machines)
		before = restored
		rt.syncOwned()
	}
	rt.releaseQuietly()
	rt.restoreSprites(s, now)
	rt.restoreNotices(s.notices, now)
	rt.ticks, rt.credit = s.ticks, s.credit
	if sc.ecs.Time.SetTimeScale(s.scale); s.paused {
		sc.ecs.Pause()
	} else {
		sc.ecs.Resume()
	}
	rt.Epoch++
	return nil
}

func (rt *Runtime) restoreMachines(s *WorldSnapshot, now successors) (restored int) {
	order, sorted := rt.list(nil), true
	for i := range s.machines {
		held := &s.machines[i]
		if m := now.machine(held.entity, held.handle); m != nil && m.flags&leaving == 0 {
			m.restoreStates(&held.Snapshot)
			sorted = sorted && (len(order) == 0 || order[len(order)-1].index < m.index)
			order = append(order, m)
		}
	}
	rt.renewSharedExcept(order)
	if restored = len(order); !sorted {
		order = rt.putFirst(order)
	}
	rt.unlist(order)
	return restored
}

// releaseQuietly takes away, with no handler, the machines whose charts a restore has removed.
func (rt *Runtime) releaseQuietly() {
	rt.scene.adopt()
	for _, g := range rt.groups {
		for _, m := range rt.scene.released(g) {
			m.blank()
			m.flags |= leaving
			rt.scene.release(m)
		}
	}
}

// blank puts a machine back before its start.
func (m *Machine) blank() {
	m.restoreStates(&Snapshot{tables: m.group.Tables, flags: unstarted, slots: make([]slot, m.width())})
}

func (sc *scene) machineOf(entity donburi.Entity, handle donburi.IComponentType) *Machine {
	m := sc.on(entity)
	for m != nil && (m.Entity() != entity || m.group.handle != handle) {
		m = m.sibling
	}
	return m
}

// renewSharedExcept puts shared machines that were first used after a snapshot back before their start.
func (rt *Runtime) renewSharedExcept(restored []*Machine) {
	for _, g := range rt.groups {
		if g.shared != nil && !slices.Contains(restored, g.shared) {
			g.shared.blank()
		}
	}
}

// putFirst makes these machines tick before all others, and returns the whole order.
func (rt *Runtime) putFirst(first []*Machine) []*Machine {
	order := first[:0]
	for _, m := range first {
		if rt.roster[m.index] == m { // a mapping may name an entity twice
			rt.roster[m.index] = nil
			order = append(order, m)
		}
	}
	order = append(order, rt.roster...)
	rt.reorder(order)
	return order
}

func (rt *Runtime) restoreNotices(held []notice, now successors) {
	clear(rt.notices)
	rt.notices = rt.notices[:0]
	for _, n := range held {
		if m := now.machine(n.Entity, n.Machine.group.handle); m != nil {
			if n.Machine, n.Entity = m.real(), m.Entity(); n.bearer != nil {
				n.bearer = m
			}
		}
		rt.notices = append(rt.notices, n)
	}
}
