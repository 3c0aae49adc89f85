package world

import (
	"slices"

	"github.com/stance/stance/internal/engine/machine"
)

// delivery is what waits for the end of the frame.
type delivery struct {
	notices     []notice
	delivered   int // of the notices
	subscribers machine.Subscribers
	doomed      []*machine.Machine // by Despawn
	deferred    []func()           // scene loads, and the requests that wait for them

	churn map[*machine.Machine]churn // of the machines that callbacks have changed
	errs  []error
}

// Deliver ends the frame: it delivers notices, despawns, and then loads a scene.
func (rt *Runtime) Deliver() {
	rt.ticked, rt.unframed = rt.ticked && rt.framing, false
	if rt.crowd.InHandler() {
		return
	}
	if len(rt.notices)+len(rt.stale)+len(rt.doomed) > 0 {
		rt.deliverAll()
	}
	if len(rt.deferred) > 0 {
		rt.runDeferred()
		rt.deliverAll()
	}
	if rt.Tracker != nil {
		rt.catchUp()
		rt.Tracker.EndFrame()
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
		rt.deferred = slices.Delete(rt.deferred, 0, 1)
		job()
	}
}

func (rt *Runtime) deliverAll() {
	rt.crowd.Delivering = true
	defer rt.endDelivery()
	rt.deliverRounds()
	// Callbacks may despawn in turn. What is left of a longer chain goes in the next frame.
	for waves := 0; len(rt.doomed) > 0 && waves < machine.MaxChain; waves++ {
		doomed := len(rt.doomed)
		for i := range doomed {
			rt.exitForDespawn(rt.doomed[i])
		}
		rt.deliverRounds()
		for i := range doomed {
			removeEntityOf(rt.doomed[i])
		}
		rt.doomed = slices.Delete(rt.doomed, 0, doomed)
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
