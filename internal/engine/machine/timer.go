package machine

import (
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/timers"
)

// Timer counts down one delayed edge of an active state. The zero value is not set.
type Timer struct {
	Due uint32
	// mark is the whole delay plus 1 while it runs, or -1 for an AtEnd edge that has fired.
	mark int32
}

// RunningTimer returns a timer of a delay of total ticks.
func RunningTimer(due uint32, total int32) Timer { return Timer{due, total + 1} }

// SpentTimer returns the timer that counts nothing, and marks an AtEnd edge that has fired.
func SpentTimer() Timer { return Timer{mark: -1} }

// IsSet reports whether the timer runs or is spent.
func (t Timer) IsSet() bool { return t.mark != 0 }

// Runs reports whether the timer counts down.
func (t Timer) Runs() bool { return t.mark > 0 }

// IsSpent reports whether the timer marks an edge that has fired.
func (t Timer) IsSpent() bool { return t.mark < 0 }

// Total returns the whole delay of a timer that runs.
func (t Timer) Total() int32 { return t.mark - 1 }

// Trigger is what a timer keeps of the request that started it.
type Trigger struct {
	Data   any
	Forced bool
}

func (t Trigger) isPlain() bool { return t.Data == nil && !t.Forced }

// TriggerOf returns the trigger of an edge's timer.
func (x *Extras) TriggerOf(e *chart.Edge) Trigger {
	if e.Timer < len(x.Triggers) {
		return x.Triggers[e.Timer]
	}
	return Trigger{}
}

// SetTrigger sets the trigger of an edge's timer.
func (x *Extras) SetTrigger(e *chart.Edge, trigger Trigger) {
	for len(x.Triggers) <= e.Timer && !trigger.isPlain() {
		x.Triggers = append(x.Triggers, Trigger{})
	}
	if e.Timer < len(x.Triggers) {
		x.Triggers[e.Timer] = trigger
	}
}

// HeldTimer is a running timer at rest, in a history or on the stack.
type HeldTimer struct {
	Edge *chart.Edge
	Trigger
	Total     int32
	Remaining int32 // negative once overdue
}

func (t Timer) hold(e *chart.Edge, trigger Trigger, epoch uint32) HeldTimer {
	return HeldTimer{e, trigger, t.Total(), int32(t.Due - epoch)}
}

func (m *Machine) appendHeldTimers(held []HeldTimer, s *chart.State) []HeldTimer {
	for _, e := range s.Timed {
		if t := m.timer(e); t.Runs() {
			held = append(held, t.hold(e, m.extras().TriggerOf(e), m.epoch()))
		}
	}
	return held
}

func (m *Machine) setTimer(e *chart.Edge, t Timer, trigger Trigger) {
	if !trigger.isPlain() {
		m.encumber().SetTrigger(e, trigger)
	}
	m.runTimer(e, t)
}

func (m *Machine) runTimer(e *chart.Edge, t Timer) {
	*m.timer(e) = t
	if m.flags&timed == 0 || timers.Reached(t.Due, m.due) {
		m.due = t.Due
	}
	m.flags |= timed
}

// cancelTimer leaves m.due as it is. If that is now too early, a tick finds nothing to fire and mends it.
func (m *Machine) cancelTimer(e *chart.Edge) {
	*m.timer(e) = Timer{}
	if m.flags&encumbered != 0 {
		m.rare.SetTrigger(e, Trigger{})
	}
}

// startTimer begins an edge's delay. t is the transition that it puts off.
func (r *run) startTimer(e *chart.Edge, t *chart.Transition) {
	m, ticks := r.m, e.Ticks
	if e.ComputesDelay() && !r.broken {
		ticks = min(max(r.computeDelay(e, t), 0), chart.MaxTicks)
		if r.isOver() {
			return
		}
	}
	var trigger Trigger
	if e.Trigger != chart.OnEntry {
		trigger = Trigger{t.Data, t.Forced}
	}
	m.setTimer(e, RunningTimer(m.epoch()+uint32(ticks), int32(ticks)), trigger)
}

func (r *run) computeDelay(e *chart.Edge, t *chart.Transition) (ticks int) {
	outer := r.trying
	r.trying = t
	r.focusOn(e.Source)
	switch {
	case e.TicksExpr != nil:
		ticks = e.TicksExpr.Ticks(r.m.Inputs())
	case e.Delay.Max != nil:
		ticks = e.Ticks + r.m.random().IntN(e.MaxTicks-e.Ticks+1)
	default:
		ticks = e.Delay.Func(r.m.self())
	}
	r.trying = outer
	return ticks
}

// TimerOf returns the timer of an edge, and its trigger. The timer is not set if the edge's source is not active.
func (m *Machine) TimerOf(e *chart.Edge) (Timer, Trigger) {
	if !e.IsTimed() || !m.IsIn(e.Source) || e.Timer >= m.group.TimerWidth {
		return Timer{}, Trigger{}
	}
	return *m.timer(e), m.extras().TriggerOf(e)
}

// Delay returns the progress of the edge's timer, if that runs.
func (m *Machine) Delay(e *chart.Edge) (chart.Delay, bool) {
	t, _ := m.TimerOf(e)
	if !t.Runs() {
		return chart.Delay{}, false
	}
	remaining := min(max(int32(t.Due-m.now()), 0), t.Total())
	return chart.Delay{Edge: e, Total: int(t.Total()), Remaining: int(remaining)}, true
}

// NextDelay returns the running delay that is due first among the edges of s, which may be nil.
func (m *Machine) NextDelay(s *chart.State) (next chart.Delay, found bool) {
	if s == nil {
		return next, false
	}
	for _, e := range s.Timed {
		if d, runs := m.Delay(e); runs && (!found || d.Remaining < next.Remaining) {
			next, found = d, true
		}
	}
	return next, found
}
