package machine

import (
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/plan"
)

// Probe asks a machine's conditions and guards as a request would, and changes nothing.
type Probe struct{ r *run }

// Probe calls ask with the machine held: the requests that conditions make of it meanwhile are dropped.
func (m *Machine) Probe(ask func(Probe)) {
	wasRunning, generator := m.Has(running), m.extras().Generator
	r := m.open()
	r.probing, r.midStep = true, wasRunning
	defer func() {
		if m.rare != nil {
			m.rare.Generator = generator
		}
		r.finished, r.probing, r.midStep = true, false, false
		r.dropLater()
		r.close()
		m.Mark(running, wasRunning)
	}()
	ask(Probe{r})
}

// Try makes the transition of an edge, whose source is active, the one that Request
// returns. It returns that transition and its course.
func (p Probe) Try(e *chart.Edge, trigger Trigger) (*chart.Transition, chart.Course) {
	r := p.r
	r.clearMoves()
	request := chart.Transition{Event: e.Event, Data: trigger.Data, Forced: trigger.Forced, Cause: e.Trigger.Cause()}
	r.trying = &r.addMove(e, r.m.Active().LeafUnder(e.Source), &request).Transition
	return r.trying, e.CourseAfter(r.m.Past())
}

// Focus makes an active state the one whose handler is running.
func (p Probe) Focus(s *chart.State) { p.r.focusOn(s) }

// FocusNear makes a state that is not active the one whose guard is running.
func (p Probe) FocusNear(s *chart.State) { p.r.focusNear(s) }

// Entries returns the states that a course would enter, or nil if the chart has no enter guards.
func (p Probe) Entries(course chart.Course) []*chart.State {
	return p.r.guardedEntries(&plan.Plan{Course: course})
}

// Unfinished says why an active state is not done. It may call DoneWhen functions.
func (p Probe) Unfinished(s *chart.State) Unfinished { return p.r.unfinished(s) }

// Can reports whether a Send would take an edge now.
func (m *Machine) Can(q *Request) (can bool) {
	trigger, known := m.group.EventTrigger(q.Name)
	switch {
	case !known:
		m.group.refuseEvent(m.group.HearsEvents, &Result{Transition: chart.Transition{Event: q.Name}})
		return false
	case m.Has(Gone | Leaving):
		return false
	case m.Has(Unstarted) && !m.group.NoStart && !m.isActive(m.group.Root):
		defer m.unpose()
		m.poseAsStarted()
	}
	m.Probe(func(p Probe) {
		var res Result
		res.Event, res.Cause, res.Data, res.Forced = q.Name, chart.CauseEvent, q.Data, q.Force
		p.r.clearMoves()
		can = p.r.choose(trigger, q, &res, answers{})
	})
	return can
}

// poseAsStarted fills the slots as the start would, since a Send would start the machine first.
func (m *Machine) poseAsStarted() {
	active := m.Active()
	active.Complete()
	for i := range active.Slots {
		active.Slots[i].Entered = m.epoch()
	}
	m.findConfig()
}

func (m *Machine) unpose() {
	slots := m.Active().Slots
	for i := range slots {
		slots[i].State = 0
	}
	m.findConfig()
}
