package world

import (
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/component"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/engine/plan"
	"github.com/stance/stance/internal/locate"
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
	id         atomic.Int32
	name       string
	spec       *chart.Spec
	unmet      *group // of the machines that no runtime has met yet; nil until the chart is built
	storeLimit int

	// donburi has no hook for AddComponent, but it does ask for a new value. While
	// made and met are equal, no world holds a machine that its runtime has missed.
	made, met atomic.Uint32
	alone     atomic.Uint32 // the machines that NewMachine has made

	logMutex sync.Mutex
	logged   map[[2]string]bool
}

// NewChart returns a handle with no tables yet.
func NewChart(spec *chart.Spec) *Chart {
	return &Chart{name: spec.Name, spec: spec, storeLimit: plan.DefaultLimit}
}

// Spec returns what the chart is, or is to be, built from.
func (c *Chart) Spec() *chart.Spec { return c.spec }

// Build compiles the chart's spec. The first time that succeeds it returns c, and later a new chart.
func (c *Chart) Build() (*Chart, error) {
	tables, problems := chart.Compile(c.spec)
	if problems != nil {
		errs := make([]error, len(problems))
		for i, problem := range problems {
			errs[i] = fmt.Errorf("stance: chart %q: %s", c.spec.Name, problem)
		}
		return nil, errors.Join(errs...)
	}
	if c.unmet != nil {
		c = NewChart(c.spec)
	}
	c.Fill(tables)
	return c, nil
}

// Fill gives a new handle its tables.
func (c *Chart) Fill(t *chart.Tables) {
	c.unmet = &group{family: &family{chart: c}}
	c.unmet.Group = machine.NewGroup(t, new(machine.Crowd), c.unmet, 0)
}

// LimitStore sets the bytes that each runtime which meets the chart later keeps of its plans.
// Tests use it to make small charts overflow.
func (c *Chart) LimitStore(bytes int) { c.storeLimit = bytes }

// Name returns the chart's name.
func (c *Chart) Name() string { return c.name }

// Tables returns the tables that the chart was built with. A runtime may hold later ones.
func (c *Chart) Tables() *chart.Tables {
	if c.unmet == nil {
		panic(fmt.Sprintf("stance: chart %q is used before it is built; call Build first", c.name))
	}
	return c.unmet.Tables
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
func (c *Chart) NewComponent() *machine.Machine {
	c.Tables()
	return machine.New(c.unmet.Group, c.made.Add(1))
}

// NewMachine returns a machine on no entity, with a runtime of its own.
func (c *Chart) NewMachine() *machine.Machine {
	rt := newRuntime()
	m := machine.New(rt.newFamily(c, nil).group.Group, 0)
	m.SetBirth(c.alone.Add(1))
	rt.enrol(m)
	return m
}

// Get returns the machine of entry. handle is c as the component type that worlds know.
func (c *Chart) Get(entry *donburi.Entry, handle donburi.IComponentType) *machine.Machine {
	m := (*machine.Machine)(locate.StorageOf(entry, int(c.id.Load())).At(locate.Of(entry)))
	if m != nil && m.IsOwnOf(entry) {
		return m
	}
	return c.search(entry, handle)
}

// search is Get for a machine that is new, shared or missing.
func (c *Chart) search(entry *donburi.Entry, handle donburi.IComponentType) *machine.Machine {
	if !entry.HasComponent(handle) {
		panic(fmt.Sprintf("stance: chart %q is not on %v; add it with Create or AddComponent", c.name, entry))
	}
	m := (*machine.Machine)(entry.Component(handle))
	if m.Has(machine.Gone) || m.Entry() != entry {
		c.meet(m, entry, handle)
	}
	return standsFor(m)
}

// meet joins a machine to the runtime of its world, if that has not happened yet.
func (c *Chart) meet(m *machine.Machine, entry *donburi.Entry, handle donburi.IComponentType) {
	if !entry.Valid() {
		panic(fmt.Sprintf("stance: chart %q: Get on an entity that is gone; ask World.Valid first", c.name))
	}
	sc := sceneOf(entry.World)
	if sc == nil {
		panic(fmt.Sprintf("stance: chart %q is used in a world that has no plugin; call ecs.Install, ecs.Adopt or Plugin.LoadScene first, or start with ecs.New", c.name))
	}
	f := sc.rt.familyOf(handle)
	if sc == sc.rt.scene {
		sc.attach(f, m, entry)
	} else {
		f.bind(m)
	}
}

// maxLogged bounds the mistakes that a chart remembers having logged.
const maxLogged = 1024

func (c *Chart) hasLogged(kind, name string) bool {
	c.logMutex.Lock()
	defer c.logMutex.Unlock()
	return c.logged[[2]string{kind, name}] || len(c.logged) >= maxLogged
}

// logOnce warns of a kind of mistake once for each name.
func (c *Chart) logOnce(kind, name string, advice func() string) {
	c.logMutex.Lock()
	key := [2]string{kind, name}
	first := !c.logged[key] && len(c.logged) < maxLogged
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
