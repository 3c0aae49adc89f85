package component

import (
	"fmt"
	"iter"
	"reflect"
	"time"
	"unsafe"

	"github.com/yohamta/donburi"
	donburicomponent "github.com/yohamta/donburi/component"

	"github.com/stance/stance/internal/engine/world"
)

// Chart is a built set of states and edges, and a donburi component type whose value
// is a [Machine]. Any number of worlds and goroutines may share it.
type Chart world.Chart

func (c *Chart) engine() *world.Chart { return (*world.Chart)(c) }

// Get returns the entity's machine, or the shared one if the scope is not Local. The
// pointer may be kept. Get panics if the entity lacks the chart or its world has no plugin.
func (c *Chart) Get(entry *donburi.Entry) *Machine {
	return (*Machine)(c.engine().Get(entry, c))
}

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

// Root returns the state that holds all others. It and the other methods that read a chart
// give it as it was built. After a reload, a machine's own states lead to the new ones.
func (c *Chart) Root() *State { return stateOf(c.engine().Tables().Root) }

// State returns the state with that id, path or name, or nil if there is none or the name is shared.
func (c *Chart) State(name string) *State {
	s, _ := c.engine().Tables().Find(name)
	return stateOf(s)
}

// Events returns the events that the chart's edges have, in declared order.
func (c *Chart) Events() []string { return c.engine().Tables().Events() }

// Props yields the name and the initial value of each prop, in declared order.
func (c *Chart) Props() iter.Seq2[string, any] {
	return func(yield func(string, any) bool) {
		for _, prop := range c.engine().Tables().Props {
			if !yield(prop.Name, prop.Initial.Any()) {
				return
			}
		}
	}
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
