package world

import (
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/ecs"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
)

// anchorType lends its donburi id to all anchors.
var anchorType = donburi.NewTag("Stance")

// anchor is the component type of the hidden entity through which a world finds its
// runtime. The entity's archetype keeps it, even if the game removes the entity.
type anchor struct {
	donburi.IComponentType
	scene *scene
}

// scene ties a runtime to one world. Only the runtime's current scene has machines.
type scene struct {
	rt    *Runtime
	world donburi.World
	ecs   *ecs.ECS

	first    []*machine.Machine                    // by entity id, the first of its machines
	siblings map[*machine.Machine]*machine.Machine // the next on the same entity
	removing []donburi.Entity

	all    []column // the archetypes that have been looked at
	charts map[archetype][]*family
	homes  map[*family][]column

	spriteKinds   []donburi.IComponentType
	spritesIn     map[archetype][]donburi.IComponentType
	spriteColumns []spriteColumn
	tiedEpoch     int // the runtime's Epoch when all sprites were last tied
}

// NewRuntime returns a runtime for a world that has none.
func NewRuntime(e *ecs.ECS) *Runtime {
	rt := &Runtime{byType: map[donburi.IComponentType]*family{}}
	rt.scene = rt.claim(e)
	rt.scene.adoptAll()
	return rt
}

// Of returns the runtime whose current scene is that world, or nil.
func Of(world donburi.World) *Runtime {
	if world == nil {
		return nil
	}
	if sc := sceneOf(world); sc != nil && sc == sc.rt.scene {
		return sc.rt
	}
	return nil
}

// sceneOf uses no query, so it is safe inside OnCreate and on any goroutine's own world.
func sceneOf(world donburi.World) *scene {
	for _, a := range world.Archetypes() {
		if found, ok := a.ComponentTypes()[0].(*anchor); ok {
			return found.scene
		}
	}
	return nil
}

// ECS returns the current scene.
func (rt *Runtime) ECS() *ecs.ECS { return rt.scene.ecs }

func (rt *Runtime) claim(e *ecs.ECS) *scene {
	sc := sceneOf(e.World)
	if sc == nil {
		sc = &scene{
			rt: rt, world: e.World, ecs: e, siblings: map[*machine.Machine]*machine.Machine{},
			charts: map[archetype][]*family{}, homes: map[*family][]column{}, spritesIn: map[archetype][]donburi.IComponentType{},
		}
		e.World.Create(&anchor{anchorType, sc})
		e.World.OnCreate(sc.created)
		e.World.OnRemove(sc.removed)
	}
	if sc.rt != rt {
		panic("stance: this world already has a plugin; call Install once, and give LoadScene a world that has no other")
	}
	return sc
}

// LoadScene leaves the current world for another, now or at the end of the frame.
func (rt *Runtime) LoadScene(e *ecs.ECS) {
	next := rt.claim(e)
	rt.afterFrame(func() {
		framing := rt.framing
		rt.framing = true // A LoadScene from an Exit must wait.
		defer func() {    // also if an Exit panics
			rt.scene.leave()
			rt.scene, next.ecs, rt.framing = next, e, framing
			rt.Epoch++
			next.adoptAll()
		}()
		rt.scene.reconcile()
		rt.exitScene(0)
	})
}

// awaitsScene reports whether a LoadScene that is yet to take effect may start the machine anew.
func awaitsScene(m *machine.Machine) bool {
	rt := RuntimeOf(m)
	return rt != nil && len(rt.deferred) > 0 && (m.Has(machine.Gone) && m.Has(machine.Unstarted) || m.Tables().Scope == chart.Scene)
}

// exitScene exits the machines of entities from a place in the roster on, and then
// those of scope Scene. An Exit that panics does not keep the others from theirs.
func (rt *Runtime) exitScene(from int) {
	finished := false
	defer func() {
		if !finished {
			rt.exitScene(from)
		}
	}()
	for ; from < len(rt.order); from++ { // An Exit may create more.
		if m := rt.order[from]; m != nil && m.Entry() != nil {
			m.ExitForGood()
		}
	}
	for _, f := range rt.families {
		if f.group.Scope == chart.Scene {
			f.shared.ExitForGood()
		}
	}
	finished = true
}

// leave takes the machines that have exited off the roster, ready to start anew.
func (sc *scene) leave() {
	rt := sc.rt
	var left []*machine.Machine
	for _, m := range rt.order {
		if m != nil && m.Entry() != nil {
			left = append(left, m)
			sc.detach(m)
			sc.syncComponents(m, m.Tables().Owned)
		}
	}
	for _, m := range rt.doomed {
		removeEntityOf(m)
	}
	rt.doomed = nil
	for _, m := range left {
		m.Detach()
		m.Renew()
	}
	for i := range rt.notices {
		if n := &rt.notices[i]; n.bearer != nil && n.Entity != donburi.Null {
			n.toPluginOnly = true
		}
	}
	for _, f := range rt.families {
		f.carriers = nil
		if f.group.Scope == chart.Scene {
			f.shared.Renew()
		}
	}
	rt.reorder(rt.order)
}
