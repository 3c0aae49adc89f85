package world

import (
	"errors"
	"fmt"
	"slices"

	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/engine/timers"
)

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
	rt.runDeferred()
	rt.beginSpawns()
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

// Tick runs the machines for this frame: as many ticks as the world's time scale gives.
func (rt *Runtime) Tick() {
	switch {
	case rt.ticked && rt.framing:
		return // The game has added the system to an ECS that Install had given it.
	case rt.ticked:
		panicUndelivered()
	case !rt.framing:
		rt.beginSpawns()
		rt.takeReloads()
	}
	rt.ticked, rt.Debug.Ran = true, true
	if sc := rt.scene; sc != nil {
		sc.reconcile()
		rt.syncOwned()
		sc.reconcile() // States may own charts and sprites.
		sc.tieNewSprites()
	}
	rt.compact()
	rt.frameTicks = rt.takeTicks()
	// Unpausable machines have one tick in each frame, however many the world has.
	if rt.frameTicks == 0 && rt.anyUnpausable {
		rt.pass(0, 1)
	}
	unpausable := uint32(1)
	for range rt.frameTicks {
		rt.ticks++
		rt.holdFollowers()
		rt.pass(1, unpausable)
		unpausable = 0
	}
	rt.syncOwned()
}

func (rt *Runtime) takeTicks() int {
	switch sc := rt.scene; {
	case sc == nil:
		return 1
	case sc.ecs.IsPaused():
		return 0
	default:
		return timers.Spend(&rt.credit, timers.ScaleOf(sc.ecs.Time.TimeScale()))
	}
}

// TickAlone runs a frame for a machine on no entity.
func TickAlone(m *machine.Machine) error {
	rt := RuntimeOf(m)
	if rt == nil || rt.scene != nil {
		return fmt.Errorf("stance: chart %q: Tick is for machines from NewMachine; the plugin ticks this one", m.Tables().Name)
	}
	return rt.Frame(nil)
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

// Framing reports whether a call of Frame is under way.
func (rt *Runtime) Framing() bool { return rt.framing }

// Busy reports whether a frame or any handler is running.
func (rt *Runtime) Busy() bool { return rt.framing || rt.inHandler() }

func (c *common) inHandler() bool {
	return c.top.crowd.InHandler() || slices.ContainsFunc(c.covered, func(rt *Runtime) bool { return rt.crowd.InHandler() })
}
