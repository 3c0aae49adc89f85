package machine

import (
	"cmp"
	"slices"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/plan"
	"github.com/stance/stance/internal/engine/timers"
)

// dueTimer is a timer that is to be tried in this tick, if its source's stay lasts until its turn.
type dueTimer struct {
	*plan.Candidate
	due    uint32
	serial uint8
}

// fireTimers tries the timers that are due, the earliest first.
func (m *Machine) fireTimers(now uint32) {
	c, config := m.group.crowd, m.config
	list := config.Timed
	if config.Loose {
		c.looseTimed = plan.AppendTimed(c.looseTimed[:0], m.Active())
		list = c.looseTimed
	}
	var first *plan.Candidate
	next, count := now+chart.MaxTicks, 0
	m.flags &^= timed
	for i := range list {
		switch t := m.timer(list[i].Edge); {
		case !t.Runs():
		case timers.Reached(t.Due, now):
			first = &list[i]
			count++
		case timers.Reached(t.Due, next):
			next = t.Due
			m.flags |= timed
		}
	}
	m.due = next
	switch {
	case count == 1 && first.Edge.Trigger == chart.OnEntry && m.mayTakeDirectly(first):
		*m.timer(first.Edge) = Timer{}
		m.takeByItself(first)
	case count == 1 && m.flags&(Gone|Leaving) == 0:
		m.fire(first.Edge, first)
	case count > 0:
		m.fireInTurn(list, now)
	}
}

func (m *Machine) fireInTurn(list []plan.Candidate, now uint32) {
	c, config := m.group.crowd, m.config
	c.dueTimers = c.dueTimers[:0]
	for i := range list {
		e := list[i].Edge
		if t := m.timer(e); t.Runs() && timers.Reached(t.Due, now) {
			c.dueTimers = append(c.dueTimers, dueTimer{&list[i], t.Due, m.slot(e.Source.Slot).Serial})
		}
	}
	slices.SortFunc(c.dueTimers, func(a, b dueTimer) int { return cmp.Or(int(int32(a.due-b.due)), a.Edge.Rank-b.Edge.Rank) })
	for _, t := range c.dueTimers {
		e, candidate := t.Edge, t.Candidate
		if m.config != config { // An earlier timer has made a step.
			candidate = m.config.FindTimed(e)
		}
		if m.slot(e.Source.Slot).Serial == t.serial && m.isActive(e.Source) && m.timer(e).Runs() && m.flags&(Gone|Leaving) == 0 {
			m.fire(e, candidate)
		}
	}
}

// fire takes the edge of a timer that is due. A lock, a guard, a cooldown or a source that is not done leaves the timer due.
func (m *Machine) fire(e *chart.Edge, candidate *plan.Candidate) {
	r := m.open()
	defer r.close()
	r.clearMoves()
	trigger := m.extras().TriggerOf(e)
	request := chart.Transition{Event: e.Event, Data: trigger.Data, Forced: trigger.Forced, Cause: e.Trigger.Cause()}
	mv := r.addMove(e, m.Active().LeafUnder(e.Source), &request)
	switch r.judgeDue(mv, candidate) {
	case cancel:
		m.endTimer(e)
	case keepWaiting:
		m.stayDue()
	case takeNow:
		if e.Peers != nil && e.Trigger == chart.OnEntry {
			r.drawOnTime(mv)
		}
		m.endTimer(mv.Edge)
		r.step()
	}
	r.finish()
}

// dueVerdict is what becomes of a timer that is due.
type dueVerdict uint8

const (
	cancel dueVerdict = iota
	keepWaiting
	takeNow
)

// judgeDue also plans the move if it is to be taken. candidate may be nil.
func (r *run) judgeDue(mv *plan.Move, candidate *plan.Candidate) dueVerdict {
	m, e := r.m, mv.Edge
	r.trying = &mv.Transition
	r.focusOn(e.Source)
	switch {
	case e.When != nil && (m.IsTooYoung(e) || e.IsPointless(m.Active(), m.Past())), !m.holds(e.Guard):
		return cancel
	case e.IsWeightless():
		return cancel
	case r.isOver(), e.Gated && m.isShut(e), e.AtEnd && !r.isDone(e.Source):
		return keepWaiting
	}
	mv.Plan = r.planOf(e, candidate)
	reason, _ := r.obstacle(mv)
	if reason != None {
		return keepWaiting
	}
	return takeNow
}

func (m *Machine) isDue(e *chart.Edge) bool {
	return m.timer(e).Runs() && timers.Reached(m.timer(e).Due, m.now())
}

// endTimer also lets a When edge start its delay anew.
func (m *Machine) endTimer(e *chart.Edge) {
	m.cancelTimer(e)
	if e.Trigger == chart.OnPoll {
		m.makeDue(polledDue)
	}
}

// stayDue has the next tick look at all timers.
func (m *Machine) stayDue() {
	m.due = m.now()
	m.flags |= timed
}
