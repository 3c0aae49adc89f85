package engine

import (
	"slices"

	"github.com/yohamta/donburi"
)

// notice is a Notice that waits. A shared machine queues one for its subscribers,
// and one for the state's listeners on each carrier.
type notice struct {
	Notice
	bearer        *Machine // whose entity the state's listeners are told of; nil if they are not
	toSubscribers bool
	toPluginOnly  bool // its machine has left since
}

type subscriber struct {
	hear Listener // nil once cancelled
}

// subscribers is replaced, never changed in place, so that a delivery can range over it.
type subscribers struct{ list []*subscriber }

func (s *subscribers) add(hear Listener) (cancel func()) {
	sub := &subscriber{hear}
	s.list = append(s.list, sub)
	return func() {
		if sub.hear != nil {
			sub.hear = nil
			s.list = slices.DeleteFunc(slices.Clone(s.list), func(other *subscriber) bool { return other == sub })
		}
	}
}

// Subscribe adds a listener to all machines.
func (rt *Runtime) Subscribe(hear Listener) (cancel func()) {
	rt.followed = true
	remove := rt.heard.add(hear)
	return func() {
		remove()
		rt.countFollowers()
	}
}

// Subscribe adds a listener to this machine.
func (m *Machine) Subscribe(hear Listener) (cancel func()) { return m.more().heard.add(hear) }

func (m *Machine) subscribed() bool { return m.flags&hasRare != 0 && len(m.rare.heard.list) > 0 }

func (s *State) listeners(entered bool) []Listener {
	if entered {
		return s.handlers.OnEntered
	}
	return s.handlers.OnExited
}

func (m *Machine) notify(s *State, t *Transition, entered bool) {
	g, rt := m.group, m.group.rt
	listened := s.listeners(entered) != nil
	if rt.isCutOff(m) || s.parent == nil && !listened {
		return
	}
	n := notice{Notice: Notice{*t, s, m, m.Entity(), entered}, bearer: m, toSubscribers: s.parent != nil}
	if g.shared == m {
		rt.scene.attachStrays(rt.scene.findNew(g, nil))
	}
	if g.shared != m || !g.carried {
		rt.notices = append(rt.notices, n)
		return
	}
	if listened {
		for c := range m.bearers() {
			rt.notices = append(rt.notices, notice{Notice: Notice{*t, s, m, c.Entity(), entered}, bearer: c})
		}
	}
	n.bearer = nil
	rt.notices = append(rt.notices, n)
}

// Deliver ends the frame: it delivers notices, despawns, and then loads a scene.
func (rt *Runtime) Deliver() {
	rt.ticked, rt.unframed = rt.ticked && rt.framing, false
	if rt.inHandler() || len(rt.notices)+len(rt.stale)+len(rt.doomed)+len(rt.deferred) == 0 {
		return
	}
	rt.deliverAll()
	if len(rt.deferred) > 0 {
		rt.loadScenes()
		rt.deliverAll()
	}
}

// loadScenes runs the deferred jobs. What these defer in turn waits, so that they cannot loop.
func (rt *Runtime) loadScenes() {
	for n := len(rt.deferred); n > 0; n-- {
		job := rt.deferred[0]
		rt.deferred = slices.Delete(rt.deferred, 0, 1)
		job()
	}
}

func (rt *Runtime) deliverAll() {
	rt.delivering = true
	defer rt.endDelivery()
	rt.deliverRounds()
	// Callbacks may despawn in turn. What is left of a longer chain goes in the next frame.
	for waves := 0; len(rt.doomed) > 0 && waves < maxChain; waves++ {
		doomed := len(rt.doomed)
		for i := range doomed {
			rt.doomed[i].exitForDespawn()
		}
		rt.deliverRounds()
		for i := range doomed {
			rt.doomed[i].removeEntity()
		}
		rt.doomed = slices.Delete(rt.doomed, 0, doomed)
		rt.deliverRounds()
	}
}

func (rt *Runtime) deliverRounds() {
	rt.syncOwned()
	for rounds := 1; len(rt.notices) > 0; rounds++ {
		for end := len(rt.notices); rt.delivered < min(end, len(rt.notices)); {
			n := &rt.notices[rt.delivered]
			switch rt.delivered++; {
			case rt.isCutOff(n.Machine):
			case rounds > maxChain:
				rt.cutOffInDelivery(n.Machine)
			default:
				rt.deliver(n)
			}
		}
		rt.notices, rt.delivered = slices.Delete(rt.notices, 0, rt.delivered), 0
		rt.syncOwned()
	}
}

// endDelivery also runs when a callback panics, and keeps the notices after it for the next frame.
func (rt *Runtime) endDelivery() {
	rt.notices = slices.Delete(rt.notices, 0, rt.delivered)
	rt.delivered, rt.delivering = 0, false
	clear(rt.churn)
}

func (rt *Runtime) deliver(n *notice) {
	m := n.Machine
	// A callback may remove the entity, so the entry is asked for before each.
	own := func(bearer *Machine) (*donburi.Entry, bool) {
		entry := bearer.host()
		return entry, !n.toPluginOnly && (entry != nil || bearer.Entity() == donburi.Null)
	}
	if n.bearer != nil {
		for _, hear := range n.State.listeners(n.Entered) {
			if entry, ok := own(n.bearer); ok {
				hear(entry, &n.Notice)
			}
		}
	}
	if !n.toSubscribers {
		return
	}
	if m.subscribed() {
		for _, sub := range m.rare.heard.list {
			if entry, ok := own(m); ok && sub.hear != nil {
				sub.hear(entry, &n.Notice)
			}
		}
	}
	for _, sub := range rt.heard.list {
		if sub.hear != nil {
			sub.hear(m.host(), &n.Notice)
		}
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
