package system

import (
	"github.com/yohamta/donburi/ecs"

	"github.com/stance/stance/internal/engine/world"
)

// Tick gives the world's machines their tick, in order of creation. If an ECS has it
// twice, the first counts. It panics if the last frame was not delivered.
func Tick(e *ecs.ECS) { runtimeOf(e).Tick() }

// Deliver calls the callbacks that wait and carries out despawns. It is for a game that
// cannot call the plugin's Update, and must then come after all its systems. An endless
// loop is logged, since a system has no error to return.
func Deliver(e *ecs.ECS) {
	rt := runtimeOf(e)
	rt.Deliver()
	if !rt.Framing() {
		rt.LogErr()
	}
}

// Animate ties new sprites to the machines of their entities, and advances sprites
// that have none. It comes after Deliver.
func Animate(e *ecs.ECS) { runtimeOf(e).Animate() }

func runtimeOf(e *ecs.ECS) *world.Runtime {
	rt := world.Of(e.World)
	if rt == nil {
		panic("stance: a system runs in a world that has no plugin; call ecs.Install or Plugin.LoadScene first")
	}
	if rt.IsCovered() {
		panic("stance: a system runs in a scene that PushScene has covered; call the plugin's Update, which runs the current one")
	}
	return rt
}
