package world

import (
	"cmp"
	"slices"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/values"
)

// This file has all that a tracked world does differently, so that each peer plays alike.

// Tracker is what rolls a runtime's whole world back.
type Tracker struct {
	// World is its public face.
	World any
	// Listed has the component types that the game has named.
	Listed []donburi.IComponentType
	// Order sorts entities alike on all peers, which their ids do not.
	Order func(*donburi.Entry) uint64
	// EndFrame is called when a frame has made its last change.
	EndFrame func()
}

// Track gives the runtimes of all scenes a tracker.
func (rt *Runtime) Track(t *Tracker) {
	rt.Tracker = t
	for _, each := range rt.Stack() {
		each.families = t.sortedFamilies(each.families)
		for a := range each.scene.charts {
			each.scene.charts[a] = t.sortedFamilies(each.scene.charts[a])
		}
		each.scene.spriteKinds = t.sortedKinds(each.scene.spriteKinds)
	}
}

// The order of an entity's machines and sprites follows that in which the scene met their types, and
// so depends on what was rolled back or loaded. A tracker sorts them instead, and a nil one does not.
// The result is a copy, since a loop over the list may be under way.

func (t *Tracker) sortedFamilies(list []*family) []*family {
	if t == nil {
		return list
	}
	return slices.SortedStableFunc(slices.Values(list), func(a, b *family) int { return t.compare(a.handle, b.handle) })
}

func (t *Tracker) sortedKinds(list []donburi.IComponentType) []donburi.IComponentType {
	if t == nil {
		return list
	}
	return slices.SortedStableFunc(slices.Values(list), t.compare)
}

// compare puts the listed types first, in their order, and then the others by name.
func (t *Tracker) compare(a, b donburi.IComponentType) int {
	place := func(c donburi.IComponentType) int {
		if i := slices.Index(t.Listed, c); i >= 0 {
			return i
		}
		return len(t.Listed)
	}
	return cmp.Or(place(a)-place(b), cmp.Compare(a.Name(), b.Name()))
}

// forgetSceneInGlobals comes before a tracked world has another current scene. An entity does not say which
// world it is of, so one that a global machine took along would stand for another on each peer.
func (rt *Runtime) forgetSceneInGlobals() {
	for _, f := range rt.families {
		if rt.Tracker != nil && f.group.Scope == chart.Global {
			rt.values.remapPayloads(f.shared, new(values.NoSuccessors))
		}
	}
}

// orderOf returns a number that sorts the entities of a world.
func (rt *Runtime) orderOf(entry *donburi.Entry) uint64 {
	if rt.Tracker != nil {
		return rt.Tracker.Order(entry)
	}
	return uint64(entry.Id())
}

// catchUp ends a frame of a tracked world. Charts that were added or removed would otherwise wait for
// the next tick, in a condition that no snapshot holds.
func (rt *Runtime) catchUp() {
	for range machine.MaxChain {
		rt.scene.reconcile()
		if !rt.hasDeliveries() {
			return
		}
		rt.deliverAll()
	}
}
