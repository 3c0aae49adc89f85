package world

import (
	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
)

// notice is a Notice that waits. A shared machine queues one for its subscribers,
// and one for the state's callbacks on each carrier.
type notice struct {
	machine.Notice
	bearer        *machine.Machine // whose entity the state's callbacks are told of; nil if they are not
	toSubscribers bool
	toPluginOnly  bool // its machine has left since
}

// Subscribe adds a listener to all machines.
func (rt *Runtime) Subscribe(hear machine.Listener) (cancel func()) {
	remove := rt.subscribers.Add(hear)
	rt.countFollowers()
	return func() {
		remove()
		rt.countFollowers()
	}
}

// notify queues the notices of a state that was entered or left.
func (g *group) notify(m *machine.Machine, s *chart.State, t *chart.Transition, entered bool) {
	rt, hasCallbacks := g.rt, s.Callbacks(entered) != nil
	if rt.isCutOff(m) || s.Parent == nil && !hasCallbacks {
		return
	}
	told := machine.Notice{Transition: *t, State: s, Machine: m, Entity: m.Entity(), Entered: entered}
	n := notice{Notice: told, bearer: m, toSubscribers: s.Parent != nil}
	if g.shared == m {
		rt.scene.attachStrays(rt.scene.findNew(g.family, nil))
	}
	if g.shared == m && g.carried {
		n.bearer = nil
		for carrier := range bearers(m) {
			if !hasCallbacks {
				break
			}
			told.Entity = carrier.Entity()
			rt.notices = append(rt.notices, notice{Notice: told, bearer: carrier})
		}
	}
	rt.notices = append(rt.notices, n)
}

// entryFor returns the entry that a bearer's listeners are given, and whether they are to be
// called at all. A callback may remove the entity, so this is asked before each.
func (n *notice) entryFor(bearer *machine.Machine) (*donburi.Entry, bool) {
	entry := bearer.LiveEntry()
	return entry, !n.toPluginOnly && (entry != nil || bearer.Entity() == donburi.Null)
}

func (rt *Runtime) deliver(n *notice) {
	rt.crowd.Telling = &n.Notice
	if n.bearer != nil {
		for _, callback := range n.State.Callbacks(n.Entered) {
			entry, there := n.entryFor(n.bearer)
			if there {
				callback.(machine.Listener)(entry, &n.Notice)
			}
		}
	}
	if !n.toSubscribers {
		return
	}
	for _, sub := range n.Machine.Subscribers() {
		entry, there := n.entryFor(n.Machine)
		if there && sub.Hear != nil {
			sub.Hear(entry, &n.Notice)
		}
	}
	for _, sub := range rt.subscribers.All() {
		if sub.Hear != nil {
			sub.Hear(n.Machine.LiveEntry(), &n.Notice)
		}
	}
}
