package world

import (
	"errors"
	"slices"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/engine/timers"
)

// Snapshot is all the machines of a runtime at rest, with its clock.
type Snapshot struct {
	scene    *scene
	machines []heldMachine // in the order in which they tick
	sprites  []heldSprite
	tables   map[donburi.IComponentType]*chart.Tables // that each chart ran on
	notices  []notice
	ticks    int64
	credit   timers.Scale
	paused   bool
	scale    float64
}

type heldMachine struct {
	handle donburi.IComponentType
	entity donburi.Entity // Null for a shared machine
	machine.Snapshot
}

var errInHandler = errors.New("stance: a handler or callback is running; take and restore the plugin's snapshots from a system or between frames")

// Snapshot copies all machines into s.
func (rt *Runtime) Snapshot(s *Snapshot) {
	if rt.crowd.InHandler() {
		panic(errInHandler.Error())
	}
	sc := rt.scene
	sc.adopt()
	s.scene, s.ticks, s.credit, s.paused, s.scale = sc, rt.ticks, rt.credit, sc.ecs.IsPaused(), sc.ecs.Time.TimeScale()
	s.notices = append(s.notices[:0], rt.notices...)
	if s.tables == nil {
		s.tables = map[donburi.IComponentType]*chart.Tables{}
	}
	clear(s.tables)
	for _, f := range rt.families {
		s.tables[f.handle] = f.group.Tables
	}
	rt.captureSprites(s)
	s.machines = slices.Grow(s.machines[:0], len(rt.order)-rt.holes)
	for m := range rt.Machines() {
		s.machines = s.machines[:len(s.machines)+1]
		held := &s.machines[len(s.machines)-1]
		held.handle, held.entity = groupOf(m).handle, m.Entity()
		m.Capture(&held.Snapshot)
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

func (s successors) machine(old donburi.Entity, handle donburi.IComponentType) *machine.Machine {
	if old == donburi.Null {
		return s.scene.rt.familyOf(handle).shared
	}
	return s.scene.machineOf(s.entity(old), handle)
}

// Restore makes the machines as they were at s. mapped, which may be nil, maps
// entities of s to those that stand for them now.
func (rt *Runtime) Restore(s *Snapshot, mapped map[donburi.Entity]donburi.Entity) error {
	sc := rt.scene
	switch {
	case rt.crowd.InHandler():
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
	sc.ecs.Time.SetTimeScale(s.scale)
	if s.paused {
		sc.ecs.Pause()
	} else {
		sc.ecs.Resume()
	}
	rt.Epoch++
	return nil
}

func (rt *Runtime) restoreMachines(s *Snapshot, now successors) (restored int) {
	order := rt.list(nil)
	for i := range s.machines {
		held := &s.machines[i]
		if m := now.machine(held.entity, held.handle); m != nil && !m.Has(machine.Leaving) {
			restoreStates(m, &held.Snapshot)
			order = append(order, m)
		}
	}
	// Shared machines that were first used after the snapshot go back before their start.
	for _, f := range rt.families {
		if f.shared != nil && !slices.Contains(order, f.shared) {
			blank(f.shared)
		}
	}
	restored = len(order)
	if !slices.IsSortedFunc(order, byIndex) {
		order = rt.putFirst(order)
	}
	rt.unlist(order)
	return restored
}

// releaseQuietly takes away, with no handler, the machines whose charts a restore has removed.
func (rt *Runtime) releaseQuietly() {
	rt.scene.adopt()
	for _, f := range rt.families {
		for _, m := range rt.scene.released(f) {
			blank(m)
			m.Mark(machine.Leaving, true)
			rt.scene.release(m)
		}
	}
}

// blank puts a machine back before its start.
func blank(m *machine.Machine) {
	s := machine.NewSnapshot(m.Tables())
	s.Flags = machine.Unstarted
	load(m, s)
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

func (rt *Runtime) restoreNotices(held []notice, now successors) {
	clear(rt.notices)
	rt.notices = rt.notices[:0]
	for _, n := range held {
		if m := now.machine(n.Entity, groupOf(n.Machine).handle); m != nil {
			n.Machine, n.Entity = standsFor(m), m.Entity()
			if n.bearer != nil {
				n.bearer = m
			}
		}
		rt.notices = append(rt.notices, n)
	}
}
