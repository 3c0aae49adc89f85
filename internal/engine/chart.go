package engine

import (
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/component"
)

// donburiIDs guards donburi's counters of component types and worlds.
var donburiIDs sync.Mutex

// NewWorld is donburi's, made safe on any goroutine.
func NewWorld() donburi.World {
	donburiIDs.Lock()
	defer donburiIDs.Unlock()
	return donburi.NewWorld()
}

// Chart is the stable handle to a chart's tables.
type Chart struct {
	id    atomic.Int32
	name  string
	spec  *Spec
	loose group // of machines that no runtime has met yet

	// donburi has no hook for AddComponent, but it does ask for a new value. While
	// made and met are equal, no world holds a machine that its runtime has missed.
	made, met atomic.Uint32

	logMutex sync.Mutex
	logged   map[[2]string]bool
}

// NewChart returns a handle with no tables yet.
func NewChart(spec *Spec) *Chart { return &Chart{name: spec.Name, spec: spec} }

// Spec returns what the chart is, or is to be, built from.
func (c *Chart) Spec() *Spec { return c.spec }

// Fill gives a new handle its tables.
func (c *Chart) Fill(t *Tables) { c.loose = group{Tables: t, rows: t.rows, chart: c} }

// Name returns the chart's name.
func (c *Chart) Name() string { return c.name }

// Tables returns the tables that the chart was built with. A runtime may hold later ones.
func (c *Chart) Tables() *Tables {
	if c.loose.Tables == nil {
		panic(fmt.Sprintf("stance: chart %q is used before it is built; call Build first", c.name))
	}
	return c.loose.Tables
}

// ComponentID returns the chart's donburi id, which it takes at the first call.
func (c *Chart) ComponentID() component.ComponentTypeId {
	if id := c.id.Load(); id != 0 {
		return component.ComponentTypeId(id)
	}
	return c.takeID()
}

func (c *Chart) takeID() component.ComponentTypeId {
	donburiIDs.Lock()
	defer donburiIDs.Unlock()
	if c.id.Load() == 0 {
		c.id.Store(int32(donburi.NewComponentType[struct{}]().SetName(c.name).Id()))
	}
	return component.ComponentTypeId(c.id.Load())
}

// NewComponent returns the value that donburi stores on an entity.
func (c *Chart) NewComponent() *Machine {
	c.Tables()
	m := newMachine(&c.loose, unstarted|gone)
	m.index = c.made.Add(1)
	return m
}

// NewMachine returns a machine on no entity, with a runtime of its own.
func (c *Chart) NewMachine() *Machine {
	rt := newRuntime(1)
	g := rt.newGroup(c, nil)
	m := newMachine(g, unstarted)
	m.bind(g)
	rt.enrol(m)
	return m
}

// Get returns the machine of entry. handle is c as the component type that worlds know.
func (c *Chart) Get(entry *donburi.Entry, handle donburi.IComponentType) *Machine {
	if !entry.HasComponent(handle) {
		panic(fmt.Sprintf("stance: chart %q is not on %v; add it with Create or AddComponent", c.name, entry))
	}
	m := (*Machine)(entry.Component(handle))
	if m.flags&gone != 0 || m.entry != entry {
		c.meet(m, entry, handle)
	}
	return m.real()
}

// meet joins a machine to the runtime of its world, if that has not happened yet.
func (c *Chart) meet(m *Machine, entry *donburi.Entry, handle donburi.IComponentType) {
	if !entry.Valid() {
		panic(fmt.Sprintf("stance: chart %q: Get on an entity that is gone; ask World.Valid first", c.name))
	}
	sc := sceneOf(entry.World)
	if sc == nil {
		panic(fmt.Sprintf("stance: chart %q is used in a world that has no plugin; call ecs.Install or Plugin.LoadScene first, or start with ecs.New", c.name))
	}
	if g := sc.rt.groupOf(handle); sc == sc.rt.scene {
		sc.attach(g, m, entry)
	} else {
		m.bind(g)
	}
}

// logOnce warns of a kind of mistake once for each name, and of a bounded number of names.
func (c *Chart) logOnce(kind, name string, advice func() string) {
	c.logMutex.Lock()
	key := [2]string{kind, name}
	first := !c.logged[key] && len(c.logged) < 1024
	if first {
		if c.logged == nil {
			c.logged = map[[2]string]bool{}
		}
		c.logged[key] = true
	}
	c.logMutex.Unlock()
	if first {
		slog.Warn(fmt.Sprintf("stance: chart %q: %s %q%s", c.name, kind, name, advice()))
	}
}
