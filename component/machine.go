package component

import (
	"iter"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/engine/world"
)

// Machine is one running instance of a chart. Get one from [Chart.Get] or
// [Chart.NewMachine], and never copy it. It belongs to the goroutine of its world.
//
// Methods name a state by id, path or name, in that order. Inside a handler, a name that several
// states share is resolved from the handler's state outwards. A name that is still unknown or
// shared is logged once through log/slog.
type Machine machine.Machine

func (m *Machine) engine() *machine.Machine { return (*machine.Machine)(m) }

// Entry returns the machine's entity. It is nil once that or its chart is gone, and for a
// machine that is shared or from NewMachine.
func (m *Machine) Entry() *donburi.Entry { return m.engine().Entry() }

// World returns the world of the machine's plugin, or nil for a machine from NewMachine.
func (m *Machine) World() donburi.World { return world.Around(m.engine()) }

// Chart returns the machine's chart.
func (m *Machine) Chart() *Chart { return (*Chart)(world.ChartOf(m.engine())) }

// Current returns the first active leaf, or nil. A machine is in no state before its
// first tick or request.
func (m *Machine) Current() *State { return stateOf(m.engine().Current()) }

// Leaves yields the active leaves in declared order.
func (m *Machine) Leaves() iter.Seq[*State] {
	return func(yield func(*State) bool) {
		for s := range m.engine().Leaves() {
			if !yield(stateOf(s)) {
				return
			}
		}
	}
}

// In reports whether a state is active.
func (m *Machine) In(state string) bool { return m.engine().IsIn(m.engine().Named(state)) }

// HasTag reports whether any active state has the tag.
// A tag that no state of the chart has is logged once, with a name that is close if there is one.
func (m *Machine) HasTag(tag string) bool { return m.engine().HasTag(tag) }

// KnowsTag reports whether any state of the machine's chart has the tag, active or not. It logs
// nothing, so code that serves many charts asks it before [Machine.HasTag].
func (m *Machine) KnowsTag(tag string) bool { return m.engine().Tables().TagNames.Find(tag) >= 0 }

// Age returns the ticks that the running handler's state has completed, or else the
// current one. A state's first Update sees 0.
func (m *Machine) Age() int { return m.engine().Age(m.engine().Subject()) }

// AgeOf is Age for a state that is named. It is 0 while that is not active.
func (m *Machine) AgeOf(state string) int { return m.engine().Age(m.engine().Named(state)) }

// Data returns the payload that the running handler's state was entered with, or else the current one.
func (m *Machine) Data() any { return m.engine().Data(m.engine().Subject()) }

// Meta returns a value that [StateBuilder.Meta] gave, or nil. It looks from the state of the
// running handler, guard or callback outwards, or else from the current one.
func (m *Machine) Meta(key string) any {
	if home := m.engine().Home(); home != nil {
		return home.MetaOf(key)
	}
	return m.engine().Current().MetaOf(key)
}

// FirstTime reports whether this is the first call with that name since a state was entered, as
// for a swing that must land once. It is false for a state that is not active.
func (m *Machine) FirstTime(state, name string) bool {
	return m.engine().FirstTime(m.engine().Named(state), name)
}

// StateOn returns the state of this machine whose clip a sprite plays, or nil. With regions
// that tells which state a sprite's slices belong to.
func (m *Machine) StateOn(sprite *SpriteData) *State {
	return stateOf(world.StateOn(m.engine(), &sprite.player))
}

// LastData returns the payload of the latest change that succeeded.
func (m *Machine) LastData() any { return m.engine().LastData() }

// Request returns the transition that is being tried, for conditions, guards and
// computed delays. Outside a request it is zero.
func (m *Machine) Request() Transition {
	t := m.engine().Trying()
	return *transitionOf(&t)
}

// Previous returns the leaf that the latest change left, or nil. A re-entry does not count.
func (m *Machine) Previous() *State { return stateOf(m.engine().Previous()) }

// Queued returns the target of the change that waits, or nil.
func (m *Machine) Queued() *State { return stateOf(m.engine().Queued().State) }

// ClearWaiting drops the queued change and all buffered events.
func (m *Machine) ClearWaiting() { m.engine().ClearWaiting() }

// ClearStack forgets all that was pushed, as on quitting from a pause menu to the title.
func (m *Machine) ClearStack() { m.engine().ClearStack() }

// AppendStack appends the first leaf of each Push that has not been popped, oldest first.
func (m *Machine) AppendStack(states []*State) []*State {
	for i := range m.engine().StackDepth() {
		states = append(states, stateOf(m.engine().Pushed(i)))
	}
	return states
}

// AppendTrail appends the transitions that [Builder.Trail] keeps, oldest first.
func (m *Machine) AppendTrail(trail []Transition) []Transition {
	older, newer := m.engine().Trail()
	for _, part := range [2][]chart.Transition{older, newer} {
		for i := range part {
			trail = append(trail, *transitionOf(&part[i]))
		}
	}
	return trail
}

// Lock keeps the running handler's state, or else the current one, from being exited
// without force, until Unlock of that name. A lock goes when its state exits.
func (m *Machine) Lock(name string) {
	m.engine().Begin()
	m.engine().Lock(m.engine().Subject(), name)
}

// LockState is Lock for a state that is named. It reports whether that is active.
func (m *Machine) LockState(state, name string) bool {
	m.engine().Begin()
	return m.engine().Lock(m.engine().Named(state), name)
}

// Unlock drops the locks of that name on all active states.
func (m *Machine) Unlock(name string) { m.engine().Unlock(name) }

// IsLocked reports whether any active state has a lock, or is within its LockFor.
func (m *Machine) IsLocked() bool { return m.engine().IsLocked() }

// Subscribe has f told of each state that this machine enters or leaves, after the
// state's own callbacks. Both it and cancel may be called during a delivery.
func (m *Machine) Subscribe(f func(*donburi.Entry, Notice)) (cancel func()) {
	return m.engine().Subscribe(machine.ListenerOf(f))
}

// Despawn is the safe way to remove the machine's entity from any handler. At the end
// of the frame its machines exit, their notices are delivered, and then it goes.
// A machine that is shared or from NewMachine only exits.
func (m *Machine) Despawn() { world.Despawn(m.engine()) }
