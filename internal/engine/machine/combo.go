package machine

import (
	"slices"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/plan"
)

// Buffers are offered at the start of a tick, and a state becomes done later in one. So an AtEnd edge
// that needs no request would always be ahead of one that waits for a buffered event. To keep the
// order of the edges, the buffers get one more turn just before such an edge is taken.

// preferBuffered replaces the last move, whose AtEnd edge is open, with that of an AtEnd edge which
// comes before it and whose event is buffered. It reports whether it found one.
func (r *run) preferBuffered(mv *plan.Move) bool {
	plain := *mv
	if !plain.Edge.Trigger.IsChecked() || plain.Edge.Delay != nil {
		return false
	}
	for buffered := range r.m.Buffered() {
		for event := range buffered.Names(r.m.group.Tables) {
			if r.preferReading(mv, reading{buffered, event}, plain.Edge.Rank) {
				return true
			}
		}
	}
	*mv = plain
	return false
}

// reading is one event of a buffer.
type reading struct {
	buffered *Buffered
	event    string
}

// preferReading makes mv the move of an AtEnd edge for the reading, if one that comes before a rank is chosen.
func (r *run) preferReading(mv *plan.Move, next reading, rank int) bool {
	isRival := func(earlier reading) bool { return earlier.buffered == next.buffered && earlier.event != next.event }
	if slices.ContainsFunc(r.preferred, isRival) { // At most one reading is ever taken.
		return false
	}
	trigger, _ := r.m.group.EventTrigger(next.event)
	for e := nextAtEnd(r.walk.Leaf, trigger, -1); e != nil && e.Rank < rank; e = nextAtEnd(r.walk.Leaf, trigger, e.Rank) {
		if r.tryBuffered(mv, e, next.buffered) {
			r.preferred = append(r.preferred, next)
			return true
		}
	}
	return false
}

// nextAtEnd returns the first edge after a rank, from leaf outwards, that has the trigger, AtEnd and no delay, or nil.
func nextAtEnd(leaf *chart.State, trigger chart.Trigger, after int) (next *chart.Edge) {
	for s := leaf; s != nil; s = s.Parent {
		for _, e := range s.EdgesFor(trigger) {
			if e.AtEnd && e.Delay == nil && e.Rank > after && (next == nil || e.Rank < next.Rank) {
				next = e
			}
		}
	}
	return next
}

// tryBuffered makes mv the move of an edge for a buffered event, and reports whether that is chosen.
func (r *run) tryBuffered(mv *plan.Move, e *chart.Edge, buffered *Buffered) bool {
	if buffered.Tries == 0 || r.isOver() { // A handler has dropped it, or the machine.
		return false
	}
	var res Result
	res.Event, res.Cause, res.Data, res.Forced = e.Event, chart.CauseEvent, buffered.Data, buffered.Forced
	mv.Edge = e
	r.m.describe(&mv.Transition, e, r.walk.Leaf, &res.Transition)
	if !buffered.Heard {
		buffered.Heard = true
		r.trying = &mv.Transition
		r.callEventHandlers(&res)
	}
	chosen := !r.isOver() && r.isOpen(mv, &Request{}, &res) && takesPayload(e, &res) && r.admit(mv, nil, &Request{}, &res)
	r.m.warnOfPayload(e.Event, &res)
	return chosen
}

// spendBuffers drops the buffers that preferBuffered has chosen moves for.
func (r *run) spendBuffers() {
	for _, preferred := range r.preferred {
		isTaken := slices.ContainsFunc(r.moves, func(mv plan.Move) bool { return mv.Edge.Event == preferred.event })
		if isTaken && preferred.buffered.Tries > 0 {
			r.m.rare.Buffers.remove(preferred.buffered)
		}
	}
	r.preferred = r.preferred[:0]
}

// offerAtRound gives the buffers a free turn in the tick in which a looping clip has come round, if one
// of them waits for an AtEnd edge. By the next tick the first frame would have been drawn and heard again.
func (m *Machine) offerAtRound() {
	if !m.Has(waiting) || m.Has(Gone|Leaving) || !m.buffersAwaitEnd() {
		return
	}
	x := &m.rare.Extras
	for turns := x.Buffers.Len(); turns > 0 && x.Buffers.Len() > 0; turns-- {
		buffered := x.Buffers.takeFirst()
		buffered.Tries++
		m.tryBuffered(x, buffered)
	}
}

// buffersAwaitEnd reports whether a state from before this tick has an AtEnd edge for a buffered event.
func (m *Machine) buffersAwaitEnd() bool {
	awaitsEnd := func(e *chart.Edge) bool { return e.AtEnd && e.Delay == nil }
	for s := range m.Active().All() {
		if !s.Awaited || m.age(s) == 0 {
			continue
		}
		for buffered := range m.Buffered() {
			for event := range buffered.Names(m.group.Tables) {
				trigger, _ := m.group.EventTrigger(event)
				if slices.ContainsFunc(s.EdgesFor(trigger), awaitsEnd) {
					return true
				}
			}
		}
	}
	return false
}
