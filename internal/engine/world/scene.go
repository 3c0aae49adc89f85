package world

import (
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/ecs"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/locate"
)

// anchorType lends its donburi id to all anchors.
var anchorType = donburi.NewTag("Stance")

// anchor is the component type of the hidden entity through which a world finds its
// runtime. The entity's archetype keeps it, even if the game removes the entity.
type anchor struct {
	donburi.IComponentType
	scene *scene
}

// scene ties a runtime to one world. A scene has machines only while it is its runtime's.
type scene struct {
	rt    *Runtime
	world donburi.World
	ecs   *ecs.ECS

	first       []*machine.Machine                    // by entity id, the first of its machines
	siblings    map[*machine.Machine]*machine.Machine // the next on the same entity
	removing    []donburi.Entity
	halfRemoved []donburi.Entity // by a removal in which an Exit has panicked

	all    []column // the archetypes that have been looked at
	charts map[archetype][]*family
	homes  map[*family][]column

	spriteKinds   []donburi.IComponentType
	onlyKinds     []onlyKind     // by archetype
	onlyColumns   locate.Columns // of those, for the crowd
	spriteColumns []spriteColumn
	tiedEpoch     int // the runtime's Epoch when all sprites were last tied
}

// NewRuntime returns a runtime for a world that has none.
func NewRuntime(e *ecs.ECS) *Runtime {
	rt := newRuntime()
	rt.byType = map[donburi.IComponentType]*family{}
	rt.enter(rt.claim(e), e)
	return rt
}

// Of returns the runtime of a world that is current or covered, or nil.
func Of(world donburi.World) *Runtime {
	if world == nil {
		return nil
	}
	if sc := sceneOf(world); sc != nil && sc.isInUse() {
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
		sc = &scene{rt: rt, world: e.World, ecs: e}
		e.World.Create(&anchor{anchorType, sc})
		e.World.OnCreate(sc.created)
		e.World.OnRemove(sc.removed)
	}
	if sc.rt.common != rt.common {
		panic("stance: this world already has a plugin; call Install once, and give LoadScene a world that has no other")
	}
	return sc
}

func (sc *scene) isInUse() bool { return sc == sc.rt.scene }

// enter makes a scene that is not in use the runtime's, which has left any other, and takes on its machines.
func (rt *Runtime) enter(sc *scene, e *ecs.ECS) {
	*sc = scene{
		rt: rt, world: sc.world, ecs: e, siblings: map[*machine.Machine]*machine.Machine{},
		charts: map[archetype][]*family{}, homes: map[*family][]column{},
	}
	rt.scene = sc
	rt.Epoch++
	sc.adoptAll()
}

// LoadScene leaves the current world for another, now or at the end of the frame.
func (rt *Runtime) LoadScene(e *ecs.ECS) {
	next := rt.claim(e)
	rt.afterFrame(func() {
		if next.isInUse() && next != rt.scene {
			panic("stance: LoadScene is given a scene that is on the stack; call PopScene until it is the current one")
		}
		rt.endScene(func() { rt.enter(next, e) })
	})
}

// endScene exits the machines of the current scene and leaves it. It then calls replace, even if an Exit has panicked.
func (rt *Runtime) endScene(replace func()) {
	framing := rt.framing
	rt.framing = true // A change of scene from an Exit must wait.
	defer func() {
		rt.framing = framing
		rt.scene.leave()
		replace()
	}()
	defer rt.exitScene(0)
	rt.scene.reconcile()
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
	rt.syncOwned() // for those whose charts were removed
	var left []*machine.Machine
	for _, m := range rt.order {
		if m != nil && m.Entry() != nil {
			left = append(left, m)
			sc.detach(m)
			sc.syncComponents(m, m.Tables().Owned)
		}
	}
	rt.removeEntitiesOf(rt.doomed)
	rt.doomed = nil
	sc.finishRemovals()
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
	rt.forgetSceneInGlobals()
	rt.reorder(rt.order)
	sc.rt = rt.top // Any runtime of the plugin may enter it next.
}
