package ecs

import (
	"iter"
	"sync"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/events"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/engine/world"
	"github.com/stance/stance/system"
)

// Plugin runs the machines of one world at a time. Two plugins share nothing. All its
// methods but Reload belong to the goroutine of its world.
type Plugin struct {
	rt *world.Runtime
}

// New returns a plugin with a new world. Machines tick after the game's systems,
// unless the game adds [system.Tick] among them. It is safe on any goroutine.
func New() *Plugin { return Adopt(world.NewWorld()) }

// Adopt returns the plugin of a bare world, and makes it at the first call. It is for a game
// that runs systems of its own with no ECS: call Adopt(w).Update() after them in each frame.
// It takes on the machines that the world has, and Chart.Get works from the first call on.
// The world gains one hidden entity.
func Adopt(w donburi.World) *Plugin {
	if p := Of(w); p != nil {
		return p
	}
	p := newPlugin(NewECS(w))
	p.ECS().AddSystem(func(*ECS) { p.rt.CheckFrame() })
	return p
}

// Pausable returns a system that runs s only while its world is not paused.
// donburi's Pause alone stops no system.
func Pausable(s System) System {
	return func(e *ECS) {
		if !e.IsPaused() {
			s(e)
		}
	}
}

// Install adds a plugin to a game's ECS, and takes on the machines that are already in
// its world. They tick after the systems that it has now and before any added later.
// It panics if the world has a plugin. The world gains one hidden entity.
func Install(e *ECS) *Plugin {
	p := newPlugin(e)
	e.AddSystem(system.Tick)
	return p
}

func newPlugin(e *ECS) *Plugin {
	p := &Plugin{world.NewRuntime(e)}
	p.rt.Plugin, p.rt.Sprite = p, component.Sprite
	return p
}

// Of returns the plugin that has that world as its current or a covered scene, or nil. With it a system or a
// handler reaches shared machines and scenes with no global variable.
func Of(w donburi.World) *Plugin {
	if rt := world.Of(w); rt != nil {
		return rt.Plugin.(*Plugin)
	}
	return nil
}

// World returns the world of the current scene, which is the old one until a LoadScene takes effect.
func (p *Plugin) World() donburi.World { return p.ECS().World }

// ECS returns the current scene.
func (p *Plugin) ECS() *ECS { return p.rt.ECS() }

// Update runs a frame, in place of ECS.Update: the systems and the tick, then the
// callbacks, then despawns. After an error with [component.ErrEndlessLoop], or a
// handler's panic, the next frame works.
func (p *Plugin) Update() error { return p.rt.Frame(func() { p.ECS().Update() }) }

// Draw calls the current scene's renderers, and then the DrawWith handlers of the active states.
func (p *Plugin) Draw(screen any) {
	if screen != nil {
		p.ECS().Draw(screen)
		p.rt.Draw(screen)
	}
}

// Input offers an input to the Input handlers of all machines that are not paused, in
// order of creation, until one claims it. If none does, it goes to all UnhandledInput handlers.
func (p *Plugin) Input(input any) (claimed bool) { return p.rt.Input(input) }

// SetSpriteTPS sets how many ticks make a second for the sprites that no machine drives.
// The default is 60; give it the game's own rate. It panics if tps is below 1.
func (p *Plugin) SetSpriteTPS(tps int) { p.rt.SetSpriteTPS(tps) }

// TickCount returns the number of ticks that the world has run. Pause and time scale hold it.
func (p *Plugin) TickCount() int64 { return p.rt.Ticks() }

// In yields, in order of creation, the entities whose machine is in a state or beneath
// it. The loop may change anything: an entity that has left the state by its turn is
// skipped, and one that enters it is not added.
func (p *Plugin) In(chart *component.Chart, state string) iter.Seq[*donburi.Entry] {
	return func(yield func(*donburi.Entry) bool) { p.rt.EachIn(chart, state, yield) }
}

// Subscribe has f told of each state that any machine enters or leaves, after the state's
// own callbacks. The entry is nil if the entity is gone or the machine is shared.
// Both it and cancel may be called during a delivery. To hear each transition once,
// keep the notices with Entered && State == To.
func (p *Plugin) Subscribe(f func(*donburi.Entry, component.Notice)) (cancel func()) {
	return p.rt.Subscribe(machine.ListenerOf(f))
}

// Publish is Subscribe that publishes each notice as a donburi event in the current
// world. The game processes those as it does its others. No rollback can undo that
// queue, so Publish panics if package rollback tracks the plugin.
func (p *Plugin) Publish(to *events.EventType[component.Notice]) (cancel func()) {
	if p.rt.Tracker != nil {
		panic("stance: Publish would desync a world that rollback.Track follows, since donburi's event queue is in no snapshot; use Plugin.Subscribe")
	}
	p.rt.Publishers++
	unsubscribe := p.Subscribe(func(_ *donburi.Entry, n component.Notice) { to.Publish(p.World(), n) })
	return sync.OnceFunc(func() {
		p.rt.Publishers--
		unsubscribe()
	})
}
