package rollback

import (
	"fmt"
	"iter"
	"slices"
	"weak"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/filter"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/internal/census"
	"github.com/stance/stance/internal/engine/world"
	"github.com/stance/stance/internal/values"
)

// World is a plugin's game as far as it is rolled back and saved. It follows the plugin from
// scene to scene.
type World struct {
	censuses
	plugin        *ecs.Plugin
	rt            *world.Runtime
	catalog       values.Catalog
	sheets        sheetNames
	sceneNames    sceneNames
	effects       effects
	hasher        values.Hasher
	payloadHasher payloadHasher
	taken         int64   // snapshots, which are numbered from 1
	undone        span    // those that the latest Restore went back past
	loading       *loader // while a save is being read

	warnedOfTransform bool
}

// Track returns the World of a plugin. An entity is tracked if it has a machine or one of
// the listed components. Of a tracked entity the World covers those components, its machines,
// its sprites, what its states own and its place in a transform hierarchy. List the charts
// too: a new process then loads them by name, and their shared machines are there from now on,
// not from their first use. Call Track before making entities: those that are there already
// count in the order of their ids. The machines that an entity is created with tick in the
// order of this list, and those of unlisted charts after them, by name.
//
// Components are copied through their slices and maps, unexported fields included. Track
// panics at one that holds a function, a channel, an interface other than [color.Color], or a
// pointer to anything but an entry, a sheet or a chart. Either tag that field
// `rollback:"shared"`, which copies it as it is and leaves it out of checksums and saves, or give
// the type that holds it MarshalBinary and UnmarshalBinary. It panics too while
// [ecs.Plugin.Publish] is in use.
func Track(p *ecs.Plugin, components ...donburi.IComponentType) *World {
	w := &World{plugin: p, rt: world.Of(p.World())}
	if w.rt.Publishers > 0 {
		panic("stance: Track: Plugin.Publish would desync the world, since donburi's event queue is in no snapshot; use Plugin.Subscribe")
	}
	w.catalog.Customs = w.customs()
	w.kinds = census.Kinds{Catalog: &w.catalog, Listed: slices.Clone(components), Owns: w.owns}
	for _, c := range components {
		if chart, isChart := c.(*component.Chart); isChart {
			w.meet(chart)
		} else {
			w.mustCover(c)
		}
	}
	for _, chart := range w.charts() {
		for _, owned := range w.ownedBy(chart) {
			w.mustCover(owned)
		}
	}
	w.byWorld = map[donburi.WorldId]weak.Pointer[census.Census]{}
	w.hasher.Place = func(e donburi.Entity) uint64 { return w.censusOf(w.hasher.World).Place(e) }
	w.payloadHasher = payloadHasher{&w.hasher, &w.catalog}
	w.rt.Track(&world.Tracker{World: w, Listed: w.kinds.Listed, Order: w.orderOf, EndFrame: w.settleEntries})
	w.scenes()
	return w
}

func (w *World) mustCover(c donburi.IComponentType) {
	if err := w.catalog.Check(c.Typ(), c.Name()); err != nil {
		panic(fmt.Sprintf("stance: Track: component %q: %v", c.Name(), err))
	}
}

// Of returns the World that Track last made for a plugin, or nil. With [ecs.Of], a system or a
// handler reaches it with no global variable.
func Of(p *ecs.Plugin) *World {
	if p == nil {
		return nil
	}
	if tracker := world.Of(p.World()).Tracker; tracker != nil {
		return tracker.World.(*World)
	}
	return nil
}

func (w *World) orderOf(e *donburi.Entry) uint64 { return w.censusOf(e.World).Order(e.Entity()) }

// settle comes before the world is copied, hashed or saved.
func (w *World) settle() {
	for _, rt := range w.rt.Stack() {
		rt.Settle()
	}
	w.settleEntries()
}

// settleEntries also ends each frame, so that a game plays alike whether or not it takes snapshots.
func (w *World) settleEntries() {
	for _, rt := range w.rt.Stack() {
		if next := w.censusOf(rt.ECS().World).Settle(); next != nil {
			rt.Remap(next)
		}
	}
}

// Plugin returns the plugin that the World was made for.
func (w *World) Plugin() *ecs.Plugin { return w.plugin }

// Each yields the tracked entities that pass a filter, or all for nil, in order of creation.
// A donburi query's order depends on what was rolled back, and so differs between peers.
//
// The loop may change anything: an entity that is gone or no longer passes by its turn is
// skipped, and one that is made is not added.
func (w *World) Each(f filter.LayoutFilter) iter.Seq[*donburi.Entry] {
	return func(yield func(*donburi.Entry) bool) { w.each(f, yield) }
}

func (w *World) each(f filter.LayoutFilter, yield func(*donburi.Entry) bool) {
	passes := func(types []donburi.IComponentType) bool { return f == nil || f.MatchesLayout(types) }
	c := w.current()
	members := c.List(passes)
	defer c.Release(members)
	var passed any // the archetype of the last entity, which the next is likely to share
	for _, m := range members {
		if m.Entity == donburi.Null {
			continue
		}
		entry := c.World.Entry(m.Entity)
		if any(entry.Archetype()) != passed && !passes(entry.Archetype().ComponentTypes()) {
			continue
		}
		passed = entry.Archetype()
		if !yield(entry) {
			return
		}
	}
}
