package engine

import (
	"iter"
	"reflect"
	"sync/atomic"

	"github.com/yohamta/donburi"
)

// Runtime holds the machines of one plugin, or one machine on no entity.
// It belongs to one goroutine.
type Runtime struct {
	// Plugin is the public face of the runtime, if it has a world.
	Plugin interface{ Update() error }
	// Debug lets a debugger hold whole frames.
	Debug Debug
	// Epoch goes up when machines change behind an Observer's back: at a restore, a reload or a new scene.
	Epoch int

	observer      Observer
	observesMoves bool // it is to be told of each state that is entered or left
	followed      bool // something may follow any state: the observer, a subscriber or a set of holders

	cursor, passEnd uint32 // how far the pass has come, and the roster's length at its start
	plain           flags  // the needs of a machine for which this pass may skip beginTick
	updateSlot      uint16 // that updateAll has come to
	owed            int    // ticks that the machine at the cursor has yet to finish, if it is scaled
	lanes           [2]lane
	roster          []*Machine // in order of creation, with holes
	holes           int
	awake           bitset // those that the next pass must visit
	attentive       bitset // those with Input or Draw handlers
	lists           [][]*Machine

	current, spare *run // the innermost that is open, and the next to use
	visits         []focus
	visitors       []visitor
	timers         []timer // the first is a dummy
	idleTimers     []timerID
	due            []timerID
	wheelSize      int
	clipEvents     []string

	groups        []*group
	byType        map[donburi.IComponentType]*group
	anyUnpausable bool
	scene         *scene // nil for a machine on no entity

	ticks      int64
	credit     int64 // of the world's time scale
	frameTicks int

	notices   []notice
	delivered int
	heard     subscribers
	churn     map[*Machine]chain
	errs      []error
	stale     []*Machine
	doomed    []*Machine
	deferred  []func()               // scene loads that wait for the end of the frame
	reloads   atomic.Pointer[reload] // the latest first

	framing, unframed, ticked, delivering bool
}

// group is what a runtime knows of one chart.
type group struct {
	*Tables
	rows    []row // those of the tables, one load nearer
	rt      *Runtime
	lane    *lane
	holders []bitset // by state, for those that have been asked about
	chart   *Chart
	handle  donburi.IComponentType

	shared   *Machine
	carried  bool       // whether it has ever had a carrier
	carriers []*Machine // may hold some that are gone

	attached int    // machines on entities
	made     uint32 // what the chart's count of new values would be if all were accounted for
}

func newRuntime(wheelSize int) *Runtime {
	return &Runtime{wheelSize: wheelSize, timers: make([]timer, 1), churn: map[*Machine]chain{}}
}

func (rt *Runtime) newGroup(c *Chart, handle donburi.IComponentType) *group {
	g := &group{rt: rt, chart: c, handle: handle}
	g.use(c.Tables())
	rt.groups = append(rt.groups, g)
	return g
}

func (g *group) use(t *Tables) {
	rt := g.rt
	g.Tables, g.rows, g.lane, g.holders = t, t.rows, &rt.lanes[0], nil
	if t.Unpausable {
		g.lane, rt.anyUnpausable = &rt.lanes[1], true
	}
	if g.lane.wheel == nil {
		g.lane.wheel = make([]timerID, rt.wheelSize)
	}
}

// groupOf returns the group of a component type, or nil if that is no chart.
func (rt *Runtime) groupOf(handle donburi.IComponentType) *group {
	if g := rt.byType[handle]; g != nil {
		return g
	}
	value, chartType := reflect.ValueOf(handle), reflect.TypeFor[*Chart]()
	if !value.CanConvert(chartType) {
		return nil
	}
	g := rt.newGroup(value.Convert(chartType).Interface().(*Chart), handle)
	rt.byType[handle] = g
	if g.Scope != Local {
		g.shared = newMachine(g, unstarted)
		g.shared.bind(g)
		rt.enrol(g.shared)
	}
	return g
}

// Shared returns the one machine of a chart, or nil if its scope is Local.
func (rt *Runtime) Shared(handle donburi.IComponentType) *Machine { return rt.groupOf(handle).shared }

// TablesOf returns the tables that the runtime's machines of a chart run on.
func (rt *Runtime) TablesOf(handle donburi.IComponentType) *Tables { return rt.groupOf(handle).Tables }

// Charts yields the charts that the runtime has met, each with its component type.
func (rt *Runtime) Charts() iter.Seq2[*Chart, donburi.IComponentType] {
	return func(yield func(*Chart, donburi.IComponentType) bool) {
		for _, g := range rt.groups {
			if !yield(g.chart, g.handle) {
				return
			}
		}
	}
}

// Machines yields all machines in the order in which they tick.
func (rt *Runtime) Machines() iter.Seq[*Machine] {
	return func(yield func(*Machine) bool) {
		for _, m := range rt.roster {
			if m != nil && m.flags&carrier == 0 && !yield(m) {
				return
			}
		}
	}
}

// Runtime returns the runtime of the machine, or nil if none has met it.
func (m *Machine) Runtime() *Runtime { return m.group.rt }

// Ticks returns the number of ticks that the world has begun.
func (rt *Runtime) Ticks() int64 { return rt.ticks }
