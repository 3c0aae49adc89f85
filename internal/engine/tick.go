package engine

import (
	"errors"
	"fmt"
)

// Tick runs the machines for this frame: as many ticks as the world's time scale gives.
func (rt *Runtime) Tick() {
	switch {
	case rt.ticked && rt.framing:
		return // the game has added the system to an ECS that Install had given it
	case rt.ticked:
		panicUndelivered()
	case !rt.framing:
		rt.takeReloads()
	}
	rt.ticked = true
	ticks := 1
	if sc := rt.scene; sc != nil {
		sc.reconcile()
		rt.syncOwned()
		sc.reconcile() // states may own charts and sprites
		sc.tieSprites()
		if ticks = 0; !sc.ecs.IsPaused() {
			ticks = spend(&rt.credit, fixedScale(sc.ecs.Time.TimeScale()))
		}
	}
	rt.compact()
	rt.frameTicks = ticks
	if ticks == 0 && rt.anyUnpausable {
		rt.pass(0, 1)
	}
	for i := range ticks {
		rt.ticks++
		if i == 0 {
			rt.pass(1, 1)
		} else {
			rt.pass(1, 0)
		}
	}
	rt.syncOwned()
}

// CheckFrame is the first system of a world that has no tick among its systems. It
// panics at the second frame that the game runs with no delivery.
func (rt *Runtime) CheckFrame() {
	if rt.unframed && !rt.framing {
		panicUndelivered()
	}
	rt.unframed = !rt.framing
}

func panicUndelivered() {
	panic("stance: the last frame was not delivered; call the plugin's Update in place of ECS.Update")
}

// Tick runs a frame for a machine on no entity.
func (m *Machine) Tick() error {
	rt := m.group.rt
	if rt == nil || rt.scene != nil {
		return fmt.Errorf("stance: chart %q: Tick is for machines from NewMachine; the plugin ticks this one", m.group.Name)
	}
	return rt.Frame(nil)
}

// Frame runs systems, which may be nil, then the tick unless they did, then the delivery.
func (rt *Runtime) Frame(systems func()) error {
	if rt.Busy() {
		return errors.New("stance: a frame cannot begin inside another, or inside a handler")
	}
	rt.framing = true
	defer rt.endFrame()
	if rt.ticked || rt.unframed {
		panicUndelivered()
	}
	rt.loadScenes()
	rt.takeReloads()
	rt.syncOwned()
	if rt.Debug.allows() {
		if systems != nil {
			systems()
		}
		if !rt.ticked {
			rt.Tick()
		}
	}
	rt.Deliver()
	rt.Animate()
	return rt.Err()
}

func (rt *Runtime) endFrame() { rt.framing, rt.ticked, rt.unframed = false, false, false }

// Framing reports whether a call of Frame is under way.
func (rt *Runtime) Framing() bool { return rt.framing }

// Busy reports whether a frame or any handler is running.
func (rt *Runtime) Busy() bool { return rt.framing || rt.inHandler() }

func (rt *Runtime) inHandler() bool {
	return rt.current != nil || rt.passEnd > 0 || rt.delivering || len(rt.visitors) > 0
}
