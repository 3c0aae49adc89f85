package machine

import (
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/plan"
)

// In nearly all ticks no edge that a machine polls is open. The quick poll finds that out by going
// through the configuration's list, with no run, request or transition. When an edge is open, or
// a condition does more than answer, it hands what it knows over to the full poll.

// poll takes the Always and polled edges that are open.
func (c *Crowd) poll(m *Machine) {
	config := m.config
	if m.flags&(stepped|alwaysDue|Leaving) != 0 || config.Loose {
		m.pollInFull(chart.OnAlways, answers{})
		return
	}
	list := config.Watched
	if m.flags&polledDue != 0 {
		list = config.Rechecked
		m.flags &^= polledDue
	}
	c.cursor = stages*m.index + inQuickPoll
	for i := range list {
		poll := &list[i]
		c.asking = poll
		var open bool
		switch {
		case poll.Func != nil:
			open = poll.Func(m.self())
		case poll.Test != nil:
			open = poll.Test.Holds(m.propWords(), (*reader)(m))
		case m.isPlainlyClosed(poll.Edge):
		case poll.Edge.AtEnd:
			c.handOver(m, poll, answers{closed: poll.Order})
			return
		default:
			open = m.holds(poll.Edge.Test)
		}
		if open {
			c.handOver(m, poll, answers{closed: poll.Order, nextIsOpen: true})
			return
		}
		if m.flags&(disturbed|polledDue) != 0 {
			c.handOver(m, poll, answers{closed: poll.Order + 1})
			return
		}
	}
}

// isPlainlyClosed reports whether a polled edge is closed whatever its conditions say.
func (m *Machine) isPlainlyClosed(e *chart.Edge) bool {
	switch {
	case e.ToHistory() && e.IsPointless(m.Active(), m.Past()):
		return true
	case e.Gated && m.isShut(e):
		return true
	case e.AtEnd:
		return !m.timer(e).IsSpent() && m.awaitsClip(e.Source)
	}
	return e.Delay != nil && m.timer(e).IsSet()
}

func (c *Crowd) handOver(m *Machine, poll *plan.Poll, known answers) {
	c.cursor = stages*m.index + afterUpdates
	m.pollInFull(poll.Edge.Trigger, known)
}

// pollInFull goes on from a trigger, of whose candidates some may be known.
func (m *Machine) pollInFull(from chart.Trigger, known answers) {
	c := m.group.crowd
	postponed, undecided := c.postponed, c.undecided
	c.postponed, c.undecided = postponed[:0], false
	m.flags &^= disturbed
	if m.Has(Gone | Leaving) {
		return
	}
	r := m.open()
	defer r.close()
	r.later, r.undecided = append(r.later, postponed...), undecided
	var res Result
	res.Cause = chart.CauseAuto
	if from == chart.OnAlways {
		r.clearMoves()
		if m.Has(watchesAlways|alwaysDue) && r.choose(chart.OnAlways, &Request{}, &res, known) {
			r.step()
			r.settle()
		}
		known = answers{}
	}
	r.clearMoves()
	if m.Has(hasPolled) && r.choose(chart.OnPoll, &Request{}, &res, known) {
		r.step()
	}
	r.finish()
}

// mayTakeAlways reports whether the Always edges are worth a full check. If none is watched
// it asks their conditions itself, which spares most steps and most calls of Set a run.
func (m *Machine) mayTakeAlways() bool {
	if m.flags&watchesAlways != 0 || m.config.Loose {
		return true
	}
	candidates := m.config.Choices(chart.OnAlways).Candidates
	for i := range candidates {
		if m.holds(candidates[i].Edge.Test) {
			return true
		}
	}
	m.flags &^= alwaysDue
	return false
}
