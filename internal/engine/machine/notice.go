package machine

import (
	"slices"
	"unsafe"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/engine/chart"
)

// Notice tells of a state that was entered or left.
type Notice struct {
	chart.Transition
	State   *chart.State
	Machine *Machine
	Entity  donburi.Entity
	Entered bool
}

// Listener hears a notice. It must not keep the pointer.
type Listener func(*donburi.Entry, *Notice)

// IsCallback lets a chart hold a Listener.
func (Listener) IsCallback() {}

// ListenerOf adapts a callback that takes the public Notice, whose layout is that of this one.
func ListenerOf[N any](f func(*donburi.Entry, N)) Listener {
	return func(entry *donburi.Entry, n *Notice) { f(entry, *(*N)(unsafe.Pointer(n))) }
}

// Subscriber is a listener that can be cancelled.
type Subscriber struct {
	Hear Listener // nil once cancelled
}

// Subscribers is a list that a delivery can range over while callbacks add to it and cancel.
type Subscribers struct {
	list      []*Subscriber
	cancelled int
}

// All returns the subscribers in the order of subscribing. Some may be cancelled.
func (s *Subscribers) All() []*Subscriber { return s.list }

// Add subscribes a listener.
func (s *Subscribers) Add(hear Listener) (cancel func()) {
	sub := &Subscriber{hear}
	s.list = append(s.list, sub)
	return func() {
		if sub.Hear != nil {
			sub.Hear = nil
			s.cancelled++
			s.compact()
		}
	}
}

// compact waits until half of the list is cancelled, so that a cancel takes a constant time on average.
func (s *Subscribers) compact() {
	if 2*s.cancelled > len(s.list) {
		s.list = slices.DeleteFunc(slices.Clone(s.list), func(sub *Subscriber) bool { return sub.Hear == nil })
		s.cancelled = 0
	}
}

// Subscribe adds a listener to this machine.
func (m *Machine) Subscribe(hear Listener) (cancel func()) {
	m.ensureExtras()
	m.flags |= subscribed
	return m.rare.subscribers.Add(hear)
}

// Subscribers returns the machine's own subscribers.
func (m *Machine) Subscribers() []*Subscriber {
	if m.flags&subscribed == 0 {
		return nil
	}
	return m.rare.subscribers.All()
}
