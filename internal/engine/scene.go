package engine

import (
	"slices"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/ecs"
)

// anchor is the component of the hidden entity through which a world finds its runtime.
var anchor = donburi.NewComponentType[anchorData]().SetName("Stance")

type anchorData struct{ scene *scene }

// scene ties a runtime to one world. Only the runtime's current scene has machines.
type scene struct {
	rt     *Runtime
	world  donburi.World
	ecs    *ecs.ECS
	anchor donburi.Entity

	first    []*Machine // by entity id, the first of its machines
	removing []donburi.Entity

	known   int // archetypes that have been looked at
	charts  map[archetype][]*group
	homes   map[*group][]archetype
	sprites []donburi.IComponentType
	drawn   []archetype // those with a sprite
}

// archetype is what is needed of donburi's internal type of that name.
type archetype interface {
	Entities() []donburi.Entity
	ComponentTypes() []donburi.IComponentType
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
		if a.Count() > 0 && a.Layout().HasComponent(anchor) {
			return anchor.Get(world.Entry(a.Entities()[0])).scene
		}
	}
	return nil
}

// ECS returns the current scene.
func (rt *Runtime) ECS() *ecs.ECS { return rt.scene.ecs }

func (rt *Runtime) claim(e *ecs.ECS) *scene {
	sc := sceneOf(e.World)
	if sc == nil {
		sc = &scene{rt: rt, world: e.World, ecs: e, charts: map[archetype][]*group{}, homes: map[*group][]archetype{}}
		sc.dropAnchor()
		e.World.OnCreate(sc.created)
		e.World.OnRemove(sc.removed)
	}
	if sc.rt != rt {
		panic("stance: this world already has a plugin; call Install once, and give LoadScene a world that has no other")
	}
	return sc
}

// dropAnchor makes the hidden entity, also after a game has removed all entities.
func (sc *scene) dropAnchor() {
	if !sc.world.Valid(sc.anchor) {
		sc.anchor = sc.world.Create(anchor)
		anchor.Get(sc.world.Entry(sc.anchor)).scene = sc
	}
}

// Anchor makes sure that the current world can find the runtime.
func (rt *Runtime) Anchor() { rt.scene.dropAnchor() }

// LoadScene leaves the current world for another, now or at the end of the frame.
func (rt *Runtime) LoadScene(e *ecs.ECS) {
	next := rt.claim(e)
	rt.afterFrame(func() {
		framing := rt.framing
		rt.framing = true // a LoadScene from an Exit must wait
		defer func() { rt.framing = framing }()
		rt.scene.leave()
		rt.scene, next.ecs = next, e
		rt.Epoch++
		next.adoptAll()
	})
}

// leave exits all machines but the global ones, and makes them ready to start anew.
func (sc *scene) leave() {
	rt := sc.rt
	sc.reconcile()
	var left []*Machine
	for i := 0; i < len(rt.roster); i++ { // an Exit may create more
		if m := rt.roster[i]; m != nil && m.entry != nil && m.flags&carrier == 0 {
			left = append(left, m)
			m.exitForGood()
		}
	}
	for _, g := range rt.groups {
		if g.Scope == Scene {
			g.shared.exitForGood()
			g.shared.renew()
		}
	}
	for _, m := range rt.roster {
		if m != nil && m.entry != nil {
			sc.detach(m)
			sc.syncEntity(m)
			if m.flags&carrier != 0 {
				left = append(left, m)
			}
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
		g.carriers = nil
	}
	rt.reorder(rt.roster)
}

// renew makes a machine that is in no state as it was when created, apart from its subscribers.
func (m *Machine) renew() {
	m.flags &^= anyNeed | leaving | despawning
	if m.flags&carrier == 0 {
		m.flags |= unstarted
	}
	m.previous, m.latest = 0, 0
	for i := range m.slots() {
		m.slots()[i].data = nil
	}
	if m.rare != nil {
		m.rare.copyFrom(&extras{scale: unitScale})
	}
	m.wake()
}

// discover looks at the archetypes that the world has gained.
func (sc *scene) discover() {
	for all := sc.world.Archetypes(); sc.known < len(all); sc.known++ {
		a := all[sc.known]
		for _, c := range a.ComponentTypes() {
			if g := sc.rt.groupOf(c); g != nil {
				sc.charts[a] = append(sc.charts[a], g)
				sc.homes[g] = append(sc.homes[g], a)
			} else if isSprite(c) {
				if !slices.Contains(sc.sprites, c) {
					sc.sprites = append(sc.sprites, c)
				}
				if n := len(sc.drawn); n == 0 || sc.drawn[n-1] != archetype(a) {
					sc.drawn = append(sc.drawn, a)
				}
			}
		}
	}
}
