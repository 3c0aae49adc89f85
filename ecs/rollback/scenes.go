package rollback

import (
	"maps"
	"weak"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/census"
)

// censuses finds the census of each world that the plugin has had as a scene.
type censuses struct {
	kinds  census.Kinds
	latest *census.Census
	// A world keeps its census alive, by its callbacks. These must not keep the world alive.
	byWorld map[donburi.WorldId]weak.Pointer[census.Census]
	stack   []*census.Census
}

// censusOf begins to follow a world at the first call for it.
func (all *censuses) censusOf(world donburi.World) *census.Census {
	if all.latest != nil && all.latest.World == world {
		return all.latest
	}
	all.latest = all.byWorld[world.Id()].Value()
	if all.latest == nil {
		maps.DeleteFunc(all.byWorld, func(_ donburi.WorldId, c weak.Pointer[census.Census]) bool { return c.Value() == nil })
		all.latest = census.New(world, &all.kinds)
		all.byWorld[world.Id()] = weak.Make(all.latest)
	}
	return all.latest
}

// current returns the census of the current scene.
func (w *World) current() *census.Census { return w.censusOf(w.plugin.World()) }

// scenes returns the census of each scene, the current one last. The list holds until the stack changes.
func (w *World) scenes() []*census.Census {
	clear(w.stack)
	w.stack = w.stack[:0]
	for _, rt := range w.rt.Stack() {
		w.stack = append(w.stack, w.censusOf(rt.ECS().World))
	}
	return w.stack
}
