package rollback

import (
	"cmp"
	"runtime"
	"slices"
	"sync"
	"weak"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/internal/census"
	"github.com/stance/stance/internal/engine/world"
	"github.com/stance/stance/internal/values"
)

// worlds has a weak pointer to the World of each plugin.
var worlds sync.Map

// Of returns the World that Track last made for a plugin, or nil. With [ecs.Of], a system or a
// handler reaches it with no global variable.
func Of(p *ecs.Plugin) *World {
	if found, ok := worlds.Load(weak.Make(p)); ok {
		return found.(weak.Pointer[World]).Value()
	}
	return nil
}

func (w *World) attach() {
	key := weak.Make(w.plugin)
	worlds.Store(key, weak.Make(w))
	runtime.AddCleanup(w.plugin, func(key weak.Pointer[ecs.Plugin]) { worlds.Delete(key) }, key)
	w.current()
}

func (w *World) worlds(yield func(donburi.World) bool) { yield(w.plugin.World()) }

func (w *World) hashMachines(_ *census.Census, h *values.Hasher) { h.Add(w.plugin.Checksum()) }

func (w *World) ownedBy(*component.Chart) []donburi.IComponentType { return nil }

func (w *World) settle() { w.current().Settle() }

// removeQuietly puts an entity's machines back before their start, so that they have no state to exit.
func (w *World) removeQuietly(e *donburi.Entry) {
	for _, c := range e.Archetype().ComponentTypes() {
		if chart, ok := c.(*component.Chart); ok && chart.Get(e).Entry() != nil {
			var unstarted component.Snapshot
			chart.NewMachine().Snapshot(&unstarted)
			_ = chart.Get(e).Restore(&unstarted) // it is of this chart
		}
	}
	e.Remove()
}

func (w *World) restoreMachines(s *Snapshot, next values.Successors) error {
	mapped := map[donburi.Entity]donburi.Entity{}
	for _, e := range s.ids {
		if next != nil {
			mapped[e] = next.Entity(e)
		}
	}
	return w.plugin.RestoreMapped(&s.machines, mapped)
}

func (w *World) runtime() *world.Runtime { return world.Of(w.plugin.World()) }

// charts returns those that are listed, and those that the plugin has met.
func (w *World) charts() (charts []*component.Chart) {
	for _, c := range w.kinds.Listed {
		if chart, ok := c.(*component.Chart); ok {
			charts = append(charts, chart)
		}
	}
	for met := range w.runtime().Charts() {
		if chart := (*component.Chart)(met); !slices.Contains(charts, chart) {
			charts = append(charts, chart)
		}
	}
	return charts
}

func (w *World) scopeOf(chart *component.Chart) component.Scope {
	return component.Scope((*world.Chart)(chart).Tables().Scope)
}

func (w *World) chartFingerprint(*component.Chart) uint64 { return 0 }

func (wr *writer) machines() {
	scene := wr.plugin.ECS()
	wr.out.Clock = savedClock{Paused: scene.IsPaused(), Scale: scale{scene.Time.TimeScale(), true}}
	wr.plugin.Checksum() // which meets the machines that AddComponent has made
	for m := range wr.runtime().Machines() {
		data, err := world.Save(m)
		wr.fail(err)
		machine := (*component.Machine)(m)
		wr.out.Machines = append(wr.out.Machines, savedMachine{wr.census.Place(m.Entity()), machine.Chart().Name(), data})
	}
	slices.SortStableFunc(wr.out.Machines, func(a, b savedMachine) int { return cmp.Compare(a.Entity, b.Entity) })
}

func (l *sceneLoader) checkMachine(chart *component.Chart, saved savedMachine) error {
	return chart.NewMachine().UnmarshalMapped(saved.Save, l.renamesOf(saved.Chart))
}

func (l *sceneLoader) loadMachines() error {
	for _, saved := range l.from.Machines {
		if err := l.machine(saved).UnmarshalMapped(saved.Save, l.renamesOf(saved.Chart)); err != nil {
			return err
		}
	}
	scene := l.plugin.ECS()
	scene.Time.SetTimeScale(l.from.Clock.Scale.factor)
	scene.Resume()
	if l.from.Clock.Paused {
		scene.Pause()
	}
	return nil
}

func (l *sceneLoader) machine(saved savedMachine) *component.Machine {
	chart := l.chartNamed[saved.Chart]
	if saved.Entity == 0 {
		return l.plugin.Shared(chart)
	}
	return chart.Get(l.entries[saved.Entity])
}
