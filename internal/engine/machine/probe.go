package machine

import (
	"github.com/stance/stance/internal/engine/chart"
)

// Probe asks a machine's conditions and guards as a request would, and changes nothing.
type Probe struct{ r *run }

// Probe calls ask with the machine held: the requests that conditions make of it meanwhile are dropped.
func (m *Machine) Probe(ask func(Probe)) {
	wasRunning := m.Has(running)
	r := m.open()
	defer func() {
		r.finished = true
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

// Unfinished says why an active state is not done. It may call DoneWhen functions.
func (p Probe) Unfinished(s *chart.State) Unfinished { return p.r.unfinished(s) }
