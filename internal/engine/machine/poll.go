package machine

import (
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/plan"
)

// In nearly all ticks no edge that a machine polls is open. The quick poll finds that out by going
// through the configuration's list, with no run, request or transition. When an edge is open, or
// a condition does more than answer, it hands what it knows over to the full poll.

// askerOf returns the function by which the quick poll asks an edge.
func askerOf(e *chart.Edge) func(chart.Self) bool {
	switch test := e.Test; {
	case e.IsTimed() || e.ToHistory() || e.Gated || test == nil:
		// The full poll asks the conditions of an AtEnd edge, which come after its source's DoneWhen.
		return func(self chart.Self) bool { return !Of(self).isPlainlyClosed(e) && (e.AtEnd || Of(self).holds(test)) }
	case e.Func != nil:
		return e.Func
	default:
		return func(self chart.Self) bool { return test.Holds(Of(self).propWords(), (*reader)(self)) }
	}
}

// asking returns the edge that the quick poll has come to.
func (m *Machine) asking() *plan.Poll { return &m.config.Polls[m.group.crowd.asking] }

// poll takes the Always and polled edges that are open.
func (c *Crowd) poll(m *Machine) {
	switch config := m.config; {
	case m.flags&(alwaysDue|Leaving) != 0 || config.Loose:
		m.pollInFull(chart.OnAlways, answers{})
	case m.flags&polledDue == 0:
		c.ask(m, config.Watched)
	default:
		m.flags &^= polledDue
		c.ask(m, config.Rechecked)
	}
}

// ask is the quick poll, from a question on.
func (c *Crowd) ask(m *Machine, question *plan.Question) {
	c.cursor = stages*m.index + inQuickPoll
	for ; question != nil; question = question.Next {
		if m.flags&stepped != 0 && m.IsTooYoung(m.config.Polls[question.Poll].Edge) {
			continue // endTick makes it due again.
		}
		c.asking = question.Poll
		mayBeOpen := question.Ask(m.self())
		if mayBeOpen || m.flags&(disturbed|polledDue) != 0 {
			c.handOver(m, mayBeOpen)
			return
		}
	}
}

// isPlainlyClosed reports whether a polled edge is closed whatever its conditions say.
func (m *Machine) isPlainlyClosed(e *chart.Edge) bool {
	switch {
	case e.ToHistory() && e.IsPointless(m.Active(), m.Past()):
		return true
	case e.AtEnd: // A gate does not spare it the question, whose answer may let a spent edge fire again.
		return !m.timer(e).IsSpent() && m.awaitsClip(e.Source)
	case e.Gated && m.isShut(e):
		return true
	}
	return e.Delay != nil && m.timer(e).IsSet()
}

// handOver ends a quick poll at an edge that may be open, or whose condition has done more than answer.
func (c *Crowd) handOver(m *Machine, mayBeOpen bool) {
	c.cursor = stages*m.index + afterUpdates
	m.Warm()
	if m.Has(Gone|Leaving) || m.config.Loose {
		m.pollInFull(chart.OnAlways, answers{})
		return
	}
	switch poll := m.asking(); {
	case !mayBeOpen:
		m.pollInFull(poll.Edge.Trigger, answers{closed: poll.Order + 1})
	case poll.Direct && poll.Edge.Trigger == chart.OnPoll && m.flags&(disturbed|encumbered) == 0:
		m.takeByItself(poll.Candidate)
	default:
		m.pollInFull(poll.Edge.Trigger, answers{closed: poll.Order, nextIsOpen: !poll.Edge.AtEnd})
	}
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
	if m.Has(hasPolled|watchesPolled) && r.choose(chart.OnPoll, &Request{}, &res, known) {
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
