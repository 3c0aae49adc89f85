package world

import (
	"slices"

	"github.com/stance/stance/internal/engine/machine"
)

// delivery is what waits for the end of the frame.
type delivery struct {
	notices   []notice
	delivered int                // of the notices
	doomed    []*machine.Machine // by Despawn
	newborn   []*machine.Machine // made in this frame

	churn map[*machine.Machine]churn // of the machines that callbacks have changed
}

// Deliver ends the frame: it delivers notices, starts new machines, despawns, and then changes the scene.
func (rt *Runtime) Deliver() {
	if !rt.inHandler() {
		rt.adoptSpawns()
	}
	rt.ticked, rt.unframed = rt.ticked && rt.framing, false
	if rt.inHandler() {
		return
	}
	rt.deliverInAllScenes()
	if len(rt.deferred) > 0 {
		rt.runDeferred()
		rt.deliverInAllScenes()
	}
	if rt.Tracker != nil {
		for _, each := range rt.Stack() {
			each.catchUp()
		}
		rt.Tracker.EndFrame()
	}
}

func (rt *Runtime) hasDeliveries() bool {
	return len(rt.notices)+len(rt.stale)+len(rt.doomed)+len(rt.newborn) > 0
}

// deliverInAllScenes serves covered scenes too, since requests still work there.
func (rt *Runtime) deliverInAllScenes() {
	for turns := 1; ; turns++ {
		if rt.hasDeliveries() {
			rt.deliverAll()
		}
		i := slices.IndexFunc(rt.covered, (*Runtime).hasDeliveries)
		if i < 0 || turns == machine.MaxChain {
			return
		}
		rt.covered[i].deliverAll()
	}
}

// afterFrame runs job now, or after the delivery if a frame or a handler is running.
func (rt *Runtime) afterFrame(job func()) {
	if rt.Busy() || rt.ticked {
		rt.deferred = append(rt.deferred, job)
	} else {
		job()
	}
}

// runDeferred leaves what the jobs defer in turn for the next time, so that they cannot loop.
func (rt *Runtime) runDeferred() {
	for range len(rt.deferred) {
		job := rt.deferred[0]
		rt.deferred[0], rt.deferred = nil, rt.deferred[1:]
		job()
	}
}

func (rt *Runtime) deliverAll() {
	rt.crowd.Delivering = true
	defer rt.endDelivery()
	rt.deliverRounds()
	// Handlers and callbacks may spawn and despawn in turn. What is left of a longer chain goes in the next frame.
	for waves := 0; ; waves++ {
		rt.adoptSpawns()
		switch {
		case waves == machine.MaxChain:
			rt.cutOffSpawns()
			return
		case len(rt.newborn) > 0:
			rt.startSpawns()
		case len(rt.doomed) > 0:
			rt.despawnDoomed()
		default:
			return
		}
		rt.deliverRounds()
	}
}

// deliverRounds delivers the notices that wait, then those that their callbacks caused, and so on.
func (rt *Runtime) deliverRounds() {
	rt.syncOwned()
	for rounds := 1; len(rt.notices) > 0; rounds++ {
		for end := len(rt.notices); rt.delivered < min(end, len(rt.notices)); {
			n := &rt.notices[rt.delivered]
			rt.delivered++
			switch {
			case rt.isCutOff(n.Machine):
			case rounds > machine.MaxChain:
				rt.cutOffInDelivery(n.Machine)
			default:
				rt.deliver(n)
			}
		}
		rt.dropDelivered()
		rt.syncOwned()
	}
}

func (rt *Runtime) dropDelivered() {
	rt.crowd.Telling = nil
	rt.notices, rt.delivered = slices.Delete(rt.notices, 0, rt.delivered), 0
}

// endDelivery also runs when a callback panics, and keeps the notices after it for the next frame.
func (rt *Runtime) endDelivery() {
	rt.dropDelivered()
	rt.crowd.Delivering = false
	clear(rt.churn)
}
