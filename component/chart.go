package component

import (
	"fmt"
	"reflect"
	"time"
	"unsafe"

	"github.com/yohamta/donburi"
	donburicomponent "github.com/yohamta/donburi/component"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/world"
)

// Chart is a built set of states and edges, and a donburi component type whose value
// is a [Machine]. Any number of worlds and goroutines may share it.
type Chart world.Chart

func (c *Chart) engine() *world.Chart { return (*world.Chart)(c) }

// Get returns the entity's machine, or the shared one if the scope is not Local. The
// pointer may be kept. Get panics if the entity lacks the chart or its world has no plugin.
func (c *Chart) Get(entry *donburi.Entry) *Machine { return (*Machine)(c.engine().Get(entry, c)) }

// NewMachine returns a machine on no entity, which its own [Machine.Tick] drives.
func (c *Chart) NewMachine() *Machine { return (*Machine)(c.engine().NewMachine()) }

// Warnings lists the edges that can never win, the states that no edge reaches, and the dead ends.
func (c *Chart) Warnings() []string {
	var warnings []string
	for _, w := range c.engine().Tables().Warnings {
		warnings = append(warnings, fmt.Sprintf("stance: chart %q: %s", c.Name(), w))
	}
	return warnings
}

// Ticks returns the number of ticks nearest to d, and at least 1 if d is positive.
func (c *Chart) Ticks(d time.Duration) int { return c.engine().Tables().Ticks(d) }

// Duration returns how long that many ticks last.
func (c *Chart) Duration(ticks int) time.Duration {
	return time.Duration(ticks) * time.Second / time.Duration(c.engine().Tables().TPS)
}

// Name returns the name that the chart was given.
func (c *Chart) Name() string { return c.engine().Name() }

// String returns the chart's name.
func (c *Chart) String() string { return c.Name() }

// Id is for donburi.
func (c *Chart) Id() donburicomponent.ComponentTypeId { return c.engine().ComponentID() }

// New is for donburi.
func (c *Chart) New() unsafe.Pointer { return unsafe.Pointer(c.engine().NewComponent()) }

// Typ is for donburi.
func (c *Chart) Typ() reflect.Type { return reflect.TypeFor[Machine]() }

// State is a state of a built chart. Its methods also work on nil, which is no state.
// A reload makes new ones, so compare ids and not pointers.
type State struct{ inner chart.State }

func (s *State) engine() *chart.State { return (*chart.State)(unsafe.Pointer(s)) }

// Name returns the state's own name; "" for the root.
func (s *State) Name() string { return s.engine().Name() }

// ID returns the name by which saves know the state: its path, unless it was given one.
func (s *State) ID() string { return s.engine().ID() }

// Path returns the names from the root down, as in "Combat/Attack".
func (s *State) Path() string { return s.engine().Path() }

// String returns the path, or "(root)" or "(none)".
func (s *State) String() string { return s.engine().String() }
