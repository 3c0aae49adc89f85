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
	s.machines = slices.Grow(s.machines[:0], len(rt.roster)-rt.holes)
	for m := range rt.Machines() {
		s.machines = s.machines[:len(s.machines)+1]
		held := &s.machines[len(s.machines)-1]
		held.handle, held.entity = m.group.handle, m.entity
		m.capture(&held.Snapshot)
	}
}

// Restore makes the machines as they were at s. successors, which may be nil, maps
// entities of s to those that stand for them now.
func (rt *Runtime) Restore(s *WorldSnapshot, successors map[donburi.Entity]donburi.Entity) error {
	sc := rt.scene
	switch {
	case rt.inHandler():
		return errInHandler
	case s == nil || s.scene == nil:
		return errors.New("stance: the snapshot is empty; fill it with Snapshot first")
	case s.scene != sc && successors == nil:
		return errors.New("stance: the snapshot is of another world; map its entities with RestoreMapped")
	}
	sc.adopt()
	find := func(handle donburi.IComponentType, entity donburi.Entity) *Machine {
		if entity == donburi.Null {
			return rt.groupOf(handle).shared
		}
		if next, ok := successors[entity]; ok {
			return sc.machineOf(next, handle)
		} else if s.scene != sc {
			return nil
		}
		return sc.machineOf(entity, handle)
	}
	order, sorted := rt.list(nil), true
	for i := range s.machines {
		held := &s.machines[i]
		if m := find(held.handle, held.entity); m != nil && m.flags&leaving == 0 {
			m.restore(&held.Snapshot)
			sorted = sorted && (len(order) == 0 || order[len(order)-1].index < m.index)
			order = append(order, m)
		}
	}
	rt.renewSharedExcept(order)
	if !sorted {
		order = rt.putFirst(order)
	}
	rt.unlist(order)
	rt.restoreNotices(s.notices, find)
	rt.ticks, rt.credit = s.ticks, s.credit
	if sc.ecs.Time.SetTimeScale(s.scale); s.paused {
		sc.ecs.Pause()
	} else {
		sc.ecs.Resume()
	}
	rt.Epoch++
	return nil
}

func (sc *scene) machineOf(entity donburi.Entity, handle donburi.IComponentType) *Machine {
	m := sc.on(entity)
	for m != nil && (m.entity != entity || m.group.handle != handle) {
		m = m.sibling
	}
	return m
}

// renewSharedExcept puts shared machines that were first used after a snapshot back before their start.
func (rt *Runtime) renewSharedExcept(restored []*Machine) {
	for _, g := range rt.groups {
		if g.shared != nil && !slices.Contains(restored, g.shared) {
			g.shared.restore(&Snapshot{tables: g.Tables, flags: unstarted, slots: make([]slot, len(g.shared.slots()))})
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

func (rt *Runtime) restoreNotices(held []notice, find func(donburi.IComponentType, donburi.Entity) *Machine) {
	clear(rt.notices)
	rt.notices = rt.notices[:0]
	for _, n := range held {
		handle := n.Machine.group.handle
		if m := find(handle, n.Entity); m != nil {
			if n.Machine, n.Entity = m.real(), m.entity; n.bearer != nil {
				n.bearer = m
			}
		}
		rt.notices = append(rt.notices, n)
	}
}
