package machine

import (
	"cmp"
	"iter"

	"github.com/stance/stance/internal/engine/chart"
)

// Queued is the change that waits for the next tick.
type Queued struct {
	State *chart.State // nil for none
	Trigger
	Tries int // left; negative for no limit
}

func triesFor(ticks int) int { return min(max(ticks, 1), chart.MaxTicks) }

func (m *Machine) queue(target *chart.State, q *Request, res *Result) {
	res.Requested, res.Cause = target, chart.CauseQueued
	if target == nil || !fits(target, res) {
		return
	}
	tries := -1
	if q.Limited {
		tries = triesFor(q.Ticks)
	}
	m.wait(res).Queued = Queued{target, Trigger{q.Data, q.Force}, tries}
}

func (m *Machine) buffer(q *Request, res *Result) {
	res.Event, res.Cause = q.Name, chart.CauseEvent
	event := m.group.EventNames.Find(q.Name)
	if event < 0 {
		m.group.refuseEvent(false, res)
		return
	}
	buffered := Buffered{Event: event, Trigger: Trigger{q.Data, q.Force}, Tries: triesFor(q.Ticks)}
	if q.Readings != nil {
		buffered.Later = (*q.Readings)[1:]
	}
	m.wait(res).Buffers.Add(buffered)
}

func (m *Machine) wait(res *Result) *Extras {
	res.Reason = Pending
	m.flags |= waiting
	m.Wake()
	return m.ensureExtras()
}

func (x *Extras) isWaiting() bool { return x.Queued.State != nil || x.Buffers.Len() > 0 }

// Queued returns the queued change.
func (m *Machine) Queued() Queued { return m.extras().Queued }

// Buffered yields the buffered events, oldest first.
func (m *Machine) Buffered() iter.Seq[*Buffered] { return m.extras().Buffers.All() }

// ClearWaiting drops the queued change and the buffers.
func (m *Machine) ClearWaiting() {
	if m.rare != nil {
		m.rare.Queued = Queued{}
		m.rare.Buffers.clear()
	}
}

// serveWaiting tries the queued change and then the buffers, oldest first.
func (m *Machine) serveWaiting() {
	x := &m.rare.Extras
	if x.Queued.State != nil {
		m.tryQueued(x)
	}
	// Each buffer leaves the front and, if it must wait on, goes behind the others.
	for turns := x.Buffers.Len(); turns > 0 && x.Buffers.Len() > 0; turns-- {
		m.tryBuffered(x, x.Buffers.takeFirst())
	}
	if !x.isWaiting() {
		m.flags &^= waiting
	}
}

func (m *Machine) tryQueued(x *Extras) {
	queued := x.Queued
	x.Queued = Queued{}
	res := m.serveOwn(&Request{Kind: dequeue, state: queued.State, Data: queued.Data, Force: queued.Forced})
	mayPass := res.Reason == ExitLocked || res.Reason == ExitGuard || res.Reason == EnterGuard
	switch {
	case !res.Reason.Blocks():
	case !mayPass:
		m.reportRefusal(Queue, queued.State.Brief(), &res)
	case x.Queued.State != nil: // A guard has queued another.
	case queued.Tries == 1:
		m.reportRefusal(Lapse, queued.State.Brief(), &res)
	default:
		queued.Tries = max(queued.Tries-1, -1)
		x.Queued = queued
	}
}

// tryBuffered offers each reading in turn, until one is taken.
func (m *Machine) tryBuffered(x *Extras, buffered Buffered) {
	kind := offer
	if !buffered.Heard {
		kind, buffered.Heard = Send, true
	}
	var telling Result // of the best reading that had an edge to be blocked
	for event := range buffered.Names(m.group.Tables) {
		res := m.serveOwn(&Request{Kind: kind, Name: event, Data: buffered.Data, Force: buffered.Forced})
		if !res.Reason.Blocks() {
			return
		}
		m.warnOfPayload(event, &res)
		if len(buffered.Later) > 0 {
			m.reportRefusal(Reading, event, &res)
		}
		if telling.Reason == None || telling.foundNoEdge() && !res.foundNoEdge() {
			telling = res
		}
	}
	buffered.Tries--
	switch {
	case x.Buffers.Like(&buffered) != nil: // A handler has renewed it.
	case buffered.Tries > 0:
		x.Buffers.Add(buffered)
	default:
		m.reportRefusal(Expiry, telling.Event, &telling)
	}
}

// warnOfPayload logs a payload of the wrong type in a request that was Pending, since its caller gets no other result.
func (m *Machine) warnOfPayload(name string, res *Result) {
	if res.Reason == BadPayload {
		detail := res.Detail
		m.group.host.Warn("wrong payload in the waiting request", cmp.Or(name, res.Requested.Path()), func() string { return ": " + detail })
	}
}
