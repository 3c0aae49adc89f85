package world

import (
	"errors"
	"slices"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/ecs"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/engine/timers"
)

// Snapshot is all the machines of one scene at rest, with its clock.
type Snapshot struct {
	scene     *scene
	ecs       *ecs.ECS
	machines  []heldMachine // in the order in which they tick, with the carriers
	sprites   []heldSprite
	owned     ownedValues
	overrides []override
	tables    map[donburi.IComponentType]*chart.Tables // that each chart ran on
	notices   []notice
	clock     Clock

	referents referents
	mapping   mapping // of the restore under way, kept here so that it is not allocated
}

type heldMachine struct {
	handle  donburi.IComponentType
	entity  donburi.Entity // Null for a shared machine
	carried bool
	machine.Snapshot
}

// Clock is the world's time.
type Clock struct {
	Ticks  int64
	Credit timers.Scale // towards the next tick
	Paused bool
	Scale  float64
	// Births counts the machines that have joined entities. Each one's generator starts from its own number.
	Births uint32
}

// Clock returns the world's time.
func (rt *Runtime) Clock() Clock {
	e := rt.scene.ecs
	return Clock{rt.ticks, rt.credit, e.IsPaused(), e.Time.TimeScale(), rt.births}
}

// SetClock sets the world's time. The machines keep their ages.
func (rt *Runtime) SetClock(c Clock) {
	e := rt.scene.ecs
	rt.ticks, rt.credit, rt.births = c.Ticks, c.Credit, c.Births
	e.Time.SetTimeScale(c.Scale)
	if c.Paused {
		e.Pause()
	} else {
		e.Resume()
	}
}

// CheckAtRest returns an error while machines cannot be copied or put back.
func (rt *Runtime) CheckAtRest() error {
	if rt.inHandler() {
		return errInHandler
	}
	return nil
}

var errInHandler = errors.New("a handler or callback is running; do this from a system or between frames")

func (rt *Runtime) capture(s *Snapshot) {
	sc := rt.scene
	sc.adopt()
	s.scene, s.ecs, s.clock = sc, sc.ecs, rt.Clock()
	s.notices = append(s.notices[:0], rt.notices...)
	if s.tables == nil {
		s.tables = map[donburi.IComponentType]*chart.Tables{}
	}
	clear(s.tables)
	for _, f := range rt.families {
		s.tables[f.handle] = f.group.Tables
	}
	rt.captureSprites(s)
	s.owned.capture(rt)
	s.machines = slices.Grow(s.machines[:0], len(rt.order)-rt.holes)
	s.overrides = s.overrides[:0]
	for m := range rt.Roster() {
		s.machines = s.machines[:len(s.machines)+1]
		held := &s.machines[len(s.machines)-1]
		f := groupOf(m).family
		held.handle, held.entity, held.carried = f.handle, m.Entity(), f.carried
		if !m.Has(machine.Carrier) {
			m.Capture(&held.Snapshot)
		}
		if f.group.Owned != nil {
			s.captureOverrides(m)
		}
	}
}

func (s *Snapshot) captureOverrides(m *machine.Machine) {
	for component, present := range Overrides(m) {
		s.overrides = append(s.overrides, override{m.Entity(), component, present})
	}
}
