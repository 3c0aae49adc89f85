package engine

import "slices"

// queued is the change that waits for the next tick.
type queued struct {
	state  *State // nil for none
	data   any
	forced bool
	tries  int // left; negative for no limit
}

// buffer is an event that is offered each tick.
type buffer struct {
	event  string
	data   any
	forced bool
	heard  bool // by the Event handlers
	tries  int
}

func (m *Machine) queue(q *Request, res *Result) {
	target := m.Find(q.Name, res)
	res.Requested, res.Cause = target, CauseQueued
	if target == nil || !fits(target, res) {
		return
	}
	tries := -1
	if q.Limited {
		tries = min(max(q.Ticks, 1), MaxTicks)
	}
	m.wait(res).queued = queued{target, q.Data, q.Force, tries}
}

func (m *Machine) buffer(q *Request, res *Result) {
	res.Event, res.Cause = q.Name, CauseEvent
	if m.group.events.find(q.Name) < 0 {
		m.unknownEvent(false, res)
		return
	}
	x := m.wait(res)
	x.buffers = slices.DeleteFunc(x.buffers, func(b buffer) bool { return b.event == q.Name })
	x.buffers = append(x.buffers, buffer{event: q.Name, data: q.Data, forced: q.Force, tries: min(max(q.Ticks, 1), MaxTicks)})
}

func (m *Machine) wait(res *Result) *rare {
	res.Reason = Deferred
	m.flags |= waiting
	m.wake()
	return m.more()
}

// Queued returns the target of the queued change, or nil.
func (m *Machine) Queued() *State {
	if m.rare == nil {
		return nil
	}
	return m.rare.queued.state
}

// ClearWaiting drops the queued change and the buffers.
func (m *Machine) ClearWaiting() {
	if x := m.rare; x != nil {
		x.queued, x.buffers = queued{}, x.buffers[:0]
	}
}

// serveWaiting tries the queued change and then the buffers, oldest first.
func (m *Machine) serveWaiting() {
	x := m.rare
	if q := x.queued; q.state != nil {
		x.queued = queued{}
		reason := m.internally(&Request{Kind: dequeue, state: q.state, Data: q.data, Force: q.forced})
		if (reason == ExitLocked || reason == ExitGuard) && q.tries != 1 && x.queued.state == nil {
			q.tries = max(q.tries-1, -1)
			x.queued = q
		}
	}
	// Each buffer leaves the front and, if it must wait on, goes behind the others.
	for n := len(x.buffers); n > 0 && len(x.buffers) > 0; n-- {
		b, kind := x.buffers[0], offer
		x.buffers = slices.Delete(x.buffers, 0, 1)
		if !b.heard {
			b.heard, kind = true, Send
		}
		reason := m.internally(&Request{Kind: kind, Name: b.event, Data: b.data, Force: b.forced})
		renewed := slices.ContainsFunc(x.buffers, func(other buffer) bool { return other.event == b.event })
		if b.tries--; reason > Deferred && b.tries > 0 && !renewed {
			x.buffers = append(x.buffers, b)
		}
	}
	if x.queued.state == nil && len(x.buffers) == 0 {
		m.flags &^= waiting
	}
}
