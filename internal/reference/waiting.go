package reference

import (
	"math"
	"slices"

	"github.com/stance/stance/component"
)

// waiting is a queued change or a buffered press.
type waiting struct {
	Request
	triesLeft int
	announced bool // Event handlers hear a buffered event once
}

// Queued returns the target of the queued change.
func (m *Machine) Queued() *State {
	if m.queued == nil {
		return nil
	}
	return m.chart.Resolve(m.queued.Name, m.queued.home)
}

// ClearWaiting drops the queued change and the buffers.
func (m *Machine) ClearWaiting() { m.queued, m.buffers = nil, nil }

func (m *Machine) queue(q Request, res *Result) {
	target := m.find(q, res)
	res.Requested, res.Cause = target, component.CauseQueued
	if target == nil || !fits(target, res) {
		return
	}
	res.Reason, m.queued = component.Pending, &waiting{Request: q, triesLeft: q.Ticks}
	if q.Ticks == 0 {
		m.queued.triesLeft = math.MaxInt
	}
}

// buffer keeps the readings that the chart has, each once.
func (m *Machine) buffer(q Request, res *Result) {
	res.Event, res.Cause = q.Readings[0], component.CauseEvent
	var known []string
	for _, event := range q.Readings {
		if m.chart.hasEvent(event) && !slices.Contains(known, event) {
			known = append(known, event)
		}
	}
	if known == nil {
		res.refuse(component.UnknownEvent, res.Event)
		return
	}
	q.Readings, res.Event, res.Reason = known, known[0], component.Pending
	press := &waiting{Request: q, triesLeft: q.Ticks}
	m.buffers = append(slices.DeleteFunc(m.buffers, press.isLike), press)
}

func (w *waiting) isLike(other *waiting) bool { return slices.Equal(w.Readings, other.Readings) }

// reading returns the Send of one of a press's events.
func (w *waiting) reading(event string) Request {
	return Request{Verb: Send, Name: event, Data: w.Data, Force: w.Force}
}

// DropBuffered takes back the presses that have the event, and reports whether there were any.
func (m *Machine) DropBuffered(event string) bool {
	before := len(m.buffers)
	m.buffers = slices.DeleteFunc(m.buffers, func(w *waiting) bool { return slices.Contains(w.Readings, event) })
	return len(m.buffers) < before
}

// tryQueued makes the queued change. One that a lock or a guard blocks waits on.
func (m *Machine) tryQueued() {
	w := m.queued
	if w == nil {
		return
	}
	m.queued = nil
	res := m.newResult(w.Request)
	m.serve(func() { m.change(m.find(w.Request, &res), component.CauseQueued, &res) })
	w.triesLeft--
	isHeldUp := res.Reason == component.ExitLocked || res.Reason == component.ExitGuard || res.Reason == component.EnterGuard
	if isHeldUp && w.triesLeft > 0 && m.queued == nil {
		m.queued = w
	}
}

// tryBuffers offers each press once, oldest first. One that no edge takes goes to the back.
func (m *Machine) tryBuffers() {
	for range len(m.buffers) {
		if len(m.buffers) == 0 { // a handler has cleared them
			return
		}
		press := m.buffers[0]
		m.buffers = m.buffers[1:]
		isTaken := m.offer(press)
		press.announced = true
		press.triesLeft--
		isRenewed := slices.ContainsFunc(m.buffers, press.isLike)
		if !isTaken && press.triesLeft > 0 && !isRenewed {
			m.buffers = append(m.buffers, press)
		}
	}
}

// offer sends the readings of a press until one is taken, and reports whether one was.
func (m *Machine) offer(press *waiting) bool {
	for _, event := range press.Readings {
		q := press.reading(event)
		res := m.newResult(q)
		m.serve(func() {
			if !press.announced {
				m.announce(q)
			}
			m.send(q, &res)
		})
		if !res.isBlocked() {
			return true
		}
	}
	return false
}
