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
	edge   *chart.Edge
	due    uint32
	serial uint8
}

// fireTimers tries the timers that are due, the earliest first.
func (m *Machine) fireTimers(now uint32) {
	c := m.group.crowd
	c.dueTimers = c.dueTimers[:0]
	next, anyLater := now+chart.MaxTicks, false
	for _, slot := range m.group.TimedSlots {
		s := m.stateIn(slot)
		if s == nil {
			continue
		}
		for _, e := range s.Timed {
			switch t := *m.timer(e); {
			case !t.Runs() || e.HeldFor != nil:
			case timers.Reached(t.Due, now):
				c.dueTimers = append(c.dueTimers, dueTimer{e, t.Due, m.slot(slot).Serial})
			case timers.Reached(t.Due, next):
				next, anyLater = t.Due, true
			}
		}
	}
	m.due = next
	m.Mark(timed, anyLater)
	if len(c.dueTimers) > 1 {
		slices.SortFunc(c.dueTimers, func(a, b dueTimer) int { return cmp.Or(int(int32(a.due-b.due)), a.edge.Rank-b.edge.Rank) })
	}
	for _, t := range c.dueTimers {
		slot := m.slot(t.edge.Source.Slot)
		if slot.Serial == t.serial && m.isActive(t.edge.Source) && m.timer(t.edge).Runs() && m.flags&(Gone|Leaving) == 0 {
			m.fire(t.edge)
		}
	}
}

// fire takes the edge of a timer that is due. A lock, a guard, a cooldown or a source that is not done leaves the timer due.
func (m *Machine) fire(e *chart.Edge) {
	r := m.open()
	defer r.close()
	r.clearMoves()
	trigger := m.extras().TriggerOf(e)
	request := chart.Transition{Event: e.Event, Data: trigger.Data, Forced: trigger.Forced, Cause: e.Trigger.Cause()}
	mv := r.addMove(e, m.Active().LeafUnder(e.Source), &request)
	switch r.judgeDue(mv) {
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

// judgeDue also plans the move if it is to be taken.
func (r *run) judgeDue(mv *plan.Move) dueVerdict {
	m, e := r.m, mv.Edge
	r.trying = &mv.Transition
	r.focusOn(e.Source)
	switch {
	case e.When != nil && (m.IsTooYoung(e) || e.IsPointless(m.Active(), m.Past())), !m.holds(e.Guard):
		return cancel
	case e.Weight != nil && *e.Weight == 0:
		return cancel
	case r.isOver(), e.Gated && m.isShut(e), e.AtEnd && !r.isDone(e.Source):
		return keepWaiting
	}
	mv.Plan = r.planOf(e, m.group.store.CandidateOf(m.config, e))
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
