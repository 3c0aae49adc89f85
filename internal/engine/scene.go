package engine

import (
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/ecs"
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

	first    []*Machine // by entity id, the first of its machines
	removing []donburi.Entity

	all     []column // the archetypes that have been looked at
	charts  map[archetype][]*group
	homes   map[*group][]column
	sprites []donburi.IComponentType
	drawn   []column // of sprites
}

// NewRuntime returns a runtime for a world that has none.
func NewRuntime(e *ecs.ECS) *Runtime {
	rt := newRuntime(512)
	rt.byType = map[donburi.IComponentType]*group{}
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
		sc = &scene{rt: rt, world: e.World, ecs: e, charts: map[archetype][]*group{}, homes: map[*group][]column{}}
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
		rt.framing = true // a LoadScene from an Exit must wait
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

// exitScene exits the machines of entities from a place in the roster on, and then
// those of scope Scene. An Exit that panics does not keep the others from theirs.
func (rt *Runtime) exitScene(from int) {
	finished := false
	defer func() {
		if !finished {
			rt.exitScene(from)
		}
	}()
	for ; from < len(rt.roster); from++ { // an Exit may create more
		if m := rt.roster[from]; m != nil && m.entry != nil {
			m.exitForGood()
		}
	}
	for _, g := range rt.groups {
		if g.Scope == Scene {
			g.shared.exitForGood()
		}
	}
	finished = true
}

// leave takes the machines that have exited off the roster, ready to start anew.
func (sc *scene) leave() {
	rt := sc.rt
	var left []*Machine
	for _, m := range rt.roster {
		if m != nil && m.entry != nil {
			left = append(left, m)
			sc.detach(m)
			sc.syncEntity(m)
		}
	}
	for _, m := range rt.doomed {
		m.removeEntity()
	}
	rt.doomed = nil
	for _, m := range left {
		m.entry = nil
		m.renew()
	}
	for i := range rt.notices {
		if n := &rt.notices[i]; n.bearer != nil && n.Entity != donburi.Null {
			n.toPluginOnly = true
		}
	}
	for _, g := range rt.groups {
		if g.carriers = nil; g.Scope == Scene {
			g.shared.renew()
		}
	}
	rt.reorder(rt.roster)
}

// renew makes a machine that is in no state as it was when created, apart from its subscribers.
func (m *Machine) renew() {
	m.flags, m.despawning = m.flags&^(anyNeed|leaving), false
	if m.flags&carrier == 0 {
		m.flags |= unstarted
	}
	m.previous = 0
	m.setLatest(rootSlot)
	for i := range m.width() {
		m.slot(i).data = nil
	}
	if m.rare != nil {
		m.rare.copyFrom(&extras{scale: unitScale})
	}
	m.wake()
}
