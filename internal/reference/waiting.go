package reference

import (
	"math"
	"slices"

	"github.com/stance/stance/component"
)

// waiting is a queued change or a buffered event.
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
	return m.chart.Find(m.queued.Name)
}

// ClearWaiting drops the queued change and the buffers.
func (m *Machine) ClearWaiting() { m.queued, m.buffers = nil, nil }

func (m *Machine) queue(q Request, res *Result) {
	target := m.find(q.Name, res)
	res.Requested, res.Cause = target, component.CauseQueued
	if target == nil || !fits(target, res) {
		return
	}
	res.Reason, m.queued = component.Pending, &waiting{Request: q, triesLeft: q.Ticks}
	if q.Ticks == 0 {
		m.queued.triesLeft = math.MaxInt
	}
}

func (m *Machine) buffer(q Request, res *Result) {
	res.Event, res.Cause = q.Name, component.CauseEvent
	if !m.chart.hasEvent(q.Name) {
		res.refuse(component.UnknownEvent, q.Name)
		return
	}
	res.Reason = component.Pending
	m.buffers = slices.DeleteFunc(m.buffers, func(b waiting) bool { return b.Name == q.Name })
	m.buffers = append(m.buffers, waiting{Request: q, triesLeft: q.Ticks})
}

// tryQueued makes the queued change. One that a lock or a guard blocks waits on.
func (m *Machine) tryQueued() {
	w := m.queued
	if w == nil {
		return
	}
	m.queued = nil
	res := m.newResult(w.Request)
	m.serve(func() { m.change(m.chart.Find(w.Name), component.CauseQueued, &res) })
	w.triesLeft--
	isHeldUp := res.Reason == component.ExitLocked || res.Reason == component.ExitGuard
	if isHeldUp && w.triesLeft > 0 && m.queued == nil {
		m.queued = w
	}
}

// tryBuffers offers each buffered event once, oldest first. One that no edge takes goes to the back.
func (m *Machine) tryBuffers() {
	for range len(m.buffers) {
		if len(m.buffers) == 0 { // a handler has cleared them
			return
		}
		w := m.buffers[0]
		m.buffers = m.buffers[1:]
		res := m.newResult(w.Request)
		m.serve(func() {
			if !w.announced {
				m.announce(w.Request)
			}
			m.send(w.Request, &res)
		})
		w.announced = true
		w.triesLeft--
		isRenewed := slices.ContainsFunc(m.buffers, func(other waiting) bool { return other.Name == w.Name })
		if res.isBlocked() && w.triesLeft > 0 && !isRenewed {
			m.buffers = append(m.buffers, w)
		}
	}
}

// preferBuffered replaces the move of an AtEnd edge that needs no request, if an AtEnd edge ahead
// of it takes a buffered event.
func (m *Machine) preferBuffered(mv *move, leaf *State) bool {
	var ahead []*Edge
	for s := leaf; s != nil; s = s.Parent {
		ahead = append(ahead, s.Edges...)
	}
	ahead = ahead[:slices.Index(ahead, mv.edge)]
	for i := 0; i < len(m.buffers); i++ {
		w := m.buffers[i]
		for _, e := range ahead {
			if len(m.buffers) == 0 || e.On != w.Name || !e.AtEnd || e.After != nil { // a handler may have cleared them
				continue
			}
			res := m.newResult(w.Request)
			res.Event, res.Cause = w.Name, component.CauseEvent
			combo := m.moveAlong(e, leaf, res.Transition)
			if !m.buffers[i].announced {
				m.buffers[i].announced = true
				m.run.trying = combo.Transition
				m.callEventHandlers(w.Request)
			}
			c := choice{Machine: m, trigger: byEvent, request: w.Request, res: &res}
			if c.isOpen(combo, leaf) {
				*mv = *combo
				return true
			}
		}
	}
	return false
}
