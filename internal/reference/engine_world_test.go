package reference_test

import (
	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	engineworld "github.com/stance/stance/internal/engine/world"
	"github.com/stance/stance/internal/reference"
)

// world is what a game is played on: the interpreter's World, or the engine.
type world interface {
	Spawn(*reference.Chart) reference.Handle
	Update() error
	SetPaused(bool)
	SetTimeScale(float64)
	Listen(reference.Listener)
}

// engineWorld is a plugin, or one machine from NewMachine.
type engineWorld struct {
	plugin     *ecs.Plugin // nil for a machine on no entity
	newMachine func(*component.Chart) *component.Machine
	update     func() error
	storeLimit int // the bytes of plans that the engine may keep, or 0 for its default
	hasHandles bool
	charts     map[*reference.Chart]*component.Chart
	handles    map[*component.Machine]*engineMachine
}

// newEngineWorld is the one place that makes the engine's plugins and machines.
func newEngineWorld(g *game) *engineWorld {
	w := &engineWorld{
		storeLimit: g.storeLimit, hasHandles: g.hasHandles,
		charts: map[*reference.Chart]*component.Chart{}, handles: map[*component.Machine]*engineMachine{},
	}
	if g.inPlugin {
		w.plugin = ecs.New()
		w.update = w.plugin.Update
		w.newMachine = func(c *component.Chart) *component.Machine {
			return c.Get(w.plugin.World().Entry(w.plugin.World().Create(c)))
		}
		return w
	}
	w.newMachine = func(c *component.Chart) *component.Machine {
		m := c.NewMachine()
		w.update = m.Tick
		return m
	}
	return w
}

func (w *engineWorld) Spawn(model *reference.Chart) reference.Handle {
	if w.charts[model] == nil {
		w.charts[model] = w.build(model)
		if w.storeLimit > 0 {
			(*engineworld.Chart)(w.charts[model]).LimitStore(w.storeLimit)
		}
	}
	m := w.newMachine(w.charts[model])
	w.handles[m] = &engineMachine{Machine: m, world: w, model: model, number: len(w.handles)}
	return w.handles[m]
}

func (w *engineWorld) handle(m *component.Machine) *engineMachine { return w.handles[m] }

func (w *engineWorld) Update() error { return w.update() }

func (w *engineWorld) SetPaused(paused bool) {
	if paused {
		w.plugin.ECS().Pause()
	} else {
		w.plugin.ECS().Resume()
	}
}

func (w *engineWorld) SetTimeScale(scale float64) { w.plugin.ECS().Time.SetTimeScale(scale) }

func (w *engineWorld) Listen(l reference.Listener) { w.plugin.Subscribe(w.listener(l)) }
