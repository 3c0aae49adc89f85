package reference

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// Machine is one instance of a chart. It is a [Handle].
type Machine struct {
	chart *Chart
	world *World

	begun     bool // it has had its first tick, request or lock
	active    map[*State]*stay
	props     map[string]any
	timers    map[*Edge]*timer
	histories map[*State]memory
	stack     []memory
	queued    *waiting
	buffers   []*waiting
	cooledAt  map[*Edge]int
	generator rand.PCG
	previous  *State
	lastData  any
	trail     []Transition
	listeners []Listener

	clock
	run     *run   // nil outside a request
	subject *stay  // that of the running handler
	home    *State // that of the running handler or callback, active or not
	isGhost bool   // it is a copy that calls no handler
}

// stay is one visit to a state, from its entry to its exit.
type stay struct {
	state *State
	since int // the tick from which its age counts
	data  any
	locks []string
	marks []string       // of FirstTime
	ended map[*Edge]bool // the AtEnd edges that stay, and have been taken since the state became done
}

func (m *Machine) isActive(s *State) bool { return m.active[s] != nil }

func (m *Machine) lasts(st *stay) bool { return st != nil && m.active[st.state] == st }

// activeIn returns the active states of a scope, in document order.
func (m *Machine) activeIn(sc scope) []*State {
	return slices.DeleteFunc(m.appendActive(nil, sc.top), func(s *State) bool { return !sc.has(s) })
}

func (m *Machine) appendActive(states []*State, s *State) []*State {
	if !m.isActive(s) {
		return states
	}
	states = append(states, s)
	for _, child := range s.Children {
		states = m.appendActive(states, child)
	}
	return states
}

func (m *Machine) activeStates() []*State { return m.activeIn(whole(m.chart.Root)) }

func (m *Machine) leavesIn(sc scope) []*State {
	return slices.DeleteFunc(m.activeIn(sc), func(s *State) bool { return !s.IsLeaf() })
}

func (m *Machine) activeChild(s *State) *State {
	for _, child := range s.Children {
		if m.isActive(child) {
			return child
		}
	}
	return nil
}

func first(states []*State) *State {
	if len(states) == 0 {
		return nil
	}
	return states[0]
}

// as calls a handler of s. If s is nil or not active, the handler's state is the current one.
func (m *Machine) as(s *State, handler func()) {
	m.near(s, m.active[s], handler)
}

// near calls a handler that belongs to home. Its Age and Data are those of subject, which may be nil.
func (m *Machine) near(home *State, subject *stay, handler func()) {
	if m.isGhost {
		return
	}
	outerHome, outerSubject := m.home, m.subject
	m.home, m.subject = home, subject
	handler()
	m.home, m.subject = outerHome, outerSubject
}

// subjectState returns the running handler's state while that lasts, and otherwise the current one.
func (m *Machine) subjectState() *State {
	if m.lasts(m.subject) {
		return m.subject.state
	}
	return m.Current()
}

func (m *Machine) age(s *State) int {
	if !m.isActive(s) {
		return 0
	}
	return max(m.now-m.active[s].since, 0)
}

// Number returns the machine's place in its world.
func (m *Machine) Number() int { return slices.Index(m.world.machines, m) }

// Current returns the first active leaf. Inside a step it returns as much of the way there as is active.
func (m *Machine) Current() *State {
	var current *State
	for next := m.activeChild(m.chart.Root); m.isActive(next); {
		current, next = next, m.activeChild(next)
		if current.Kind == Parallel {
			next = first(current.substates())
		}
	}
	return current
}

// Leaves returns the active leaves in document order.
func (m *Machine) Leaves() []*State { return m.leavesIn(whole(m.chart.Root)) }

// In reports whether a state is active.
func (m *Machine) In(state string) bool { return m.isActive(m.named(state)) }

// HasTag reports whether an active state has the tag.
func (m *Machine) HasTag(tag string) bool {
	return slices.ContainsFunc(m.activeStates(), func(s *State) bool { return slices.Contains(s.Tags, tag) })
}

// Age returns the ticks that the running handler's state has completed.
func (m *Machine) Age() int { return m.age(m.subjectState()) }

// AgeOf returns the ticks that a state has completed.
func (m *Machine) AgeOf(state string) int { return m.age(m.named(state)) }

// Data returns the payload of the running handler's state.
func (m *Machine) Data() any {
	if st := m.active[m.subjectState()]; st != nil {
		return st.data
	}
	return nil
}

// Meta returns a value of the running handler's state, or else of the current one, or of an ancestor.
func (m *Machine) Meta(key string) any {
	for s := cmp.Or(m.home, m.Current()); s != nil; s = s.Parent {
		if value, has := s.Meta[key]; has {
			return value
		}
	}
	return nil
}

// FirstTime reports whether a state is active, and has not been asked with that name since its entry.
func (m *Machine) FirstTime(state, name string) bool {
	st := m.active[m.named(state)]
	if st == nil || slices.Contains(st.marks, name) {
		return false
	}
	st.marks = append(st.marks, name)
	return true
}

// LastData returns the payload of the latest entry or Stop.
func (m *Machine) LastData() any { return m.lastData }

// Previous returns the leaf that the latest change left.
func (m *Machine) Previous() *State { return m.previous }

// Trail returns the latest transitions, oldest first.
func (m *Machine) Trail() []Transition { return m.trail[max(len(m.trail)-m.chart.Trail, 0):] }

// Prop returns a prop.
func (m *Machine) Prop(name string) any { return m.props[name] }

// SetProp changes a prop, and takes the Always edges that this opens.
func (m *Machine) SetProp(name string, value any) {
	m.props[name] = value
	if m.run != nil {
		m.run.alwaysIsDue = true
		return
	}
	m.serve(func() { m.run.alwaysIsDue = true })
}
