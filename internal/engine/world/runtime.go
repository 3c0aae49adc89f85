package world

import (
	"iter"
	"sync/atomic"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/engine/timers"
)

// Runtime holds the machines of one scene of a plugin, or one machine on no entity.
// It belongs to one goroutine. The one that [NewRuntime] returns always has the current
// scene, and each scene that this covers has another.
type Runtime struct {
	*common
	stage
}

// stage is what belongs to one place in the stack of scenes.
type stage struct {
	crowd  *machine.Crowd
	scene  *scene       // nil for a machine on no entity
	credit timers.Scale // of the world's time scale
	births uint32       // the machines that have joined entities
	roster
	delivery

	families      []*family
	byType        map[donburi.IComponentType]*family
	anyUnpausable bool
	stale         []*machine.Machine // whose owned components are out of date
}

// common is what all the runtimes of one plugin share.
type common struct {
	// Plugin is the public face of the runtime, if it has a world.
	Plugin interface{ Update() error }
	// Sprite is the usual sprite component, which children follow, if the runtime has a world.
	Sprite donburi.IComponentType
	// Debug lets a debugger hold whole frames.
	Debug Debug
	// Epoch goes up when machines change behind an Observer's back: at a restore, a reload or a new scene.
	Epoch int
	// Reloads goes up whenever a chart gets tables.
	Reloads int
	// Tracker is nil unless something rolls the whole world back.
	Tracker *Tracker
	// Publishers counts the subscribers that pass notices on to a queue which no snapshot has.
	Publishers int

	frame
	top      *Runtime
	covered  []*Runtime // the bottom first
	deferred []func()   // changes of scene, and the requests that wait for them
	errs     []error

	subscribers   machine.Subscribers
	observer      machine.Observer
	observesMoves bool                                     // the observer is to be told of each state that is entered or left
	reloaded      map[donburi.IComponentType]*chart.Tables // the latest of each chart that has been reloaded
	reloads       atomic.Pointer[reload]                   // the latest first
	sprites       spriteWork
	values        gameValues
	overrides     overrides
}

// frame is the world's time, and how far the present frame has come.
type frame struct {
	ticks      int64
	frameTicks int

	framing  bool // a call of Frame is under way
	ticked   bool // the tick has run and the delivery has not
	unframed bool // the game has run its systems outside Frame, with no delivery since
}

func newRuntime() *Runtime {
	rt := &Runtime{common: new(common), stage: stage{crowd: new(machine.Crowd)}}
	rt.top = rt
	return rt
}

// RuntimeOf returns the runtime of a machine, or nil if none has met it.
func RuntimeOf(m *machine.Machine) *Runtime { return groupOf(m).rt }

// ChartOf returns the chart of a machine.
func ChartOf(m *machine.Machine) *Chart { return groupOf(m).chart }

// Around returns the world of a machine's runtime, or nil.
func Around(m *machine.Machine) donburi.World {
	if rt := RuntimeOf(m); rt != nil && rt.scene != nil {
		return rt.scene.world
	}
	return nil
}

// Shared returns the one machine of a chart, or nil if its scope is Local.
func (rt *Runtime) Shared(handle donburi.IComponentType) *machine.Machine {
	return rt.familyOf(handle).shared
}

// TablesOf returns the tables that the runtime's machines of a chart run on.
func (rt *Runtime) TablesOf(handle donburi.IComponentType) *chart.Tables {
	return rt.familyOf(handle).group.Tables
}

// Charts yields the charts that the runtime has met, each with its component type.
func (rt *Runtime) Charts() iter.Seq2[*Chart, donburi.IComponentType] {
	return func(yield func(*Chart, donburi.IComponentType) bool) {
		for _, f := range rt.families {
			if !yield(f.chart, f.handle) {
				return
			}
		}
	}
}

// Machines yields all machines in the order in which they tick.
func (rt *Runtime) Machines() iter.Seq[*machine.Machine] {
	return func(yield func(*machine.Machine) bool) {
		for _, m := range rt.order {
			if m != nil && !m.Has(machine.Carrier) && !yield(m) {
				return
			}
		}
	}
}

// Ticks returns the number of ticks that the world has begun.
func (rt *Runtime) Ticks() int64 { return rt.ticks }
