package reference

import "github.com/stance/stance/component"

// maxSteps is the longest chain of steps that the interpreter follows. It is far below the
// engine's limit, so whatever settles here must settle there.
const maxSteps = 100

// run is an outermost request, and all that follows from it.
type run struct {
	postponed   []func() // requests that handlers have made
	alwaysIsDue bool     // a step or a Set has come since Always edges were tried
	carried     any      // the payload that Always edges pass on
	trying      Transition
	step        *step // nil between steps
}

// Ask makes a request.
func (m *Machine) Ask(q Request) Result {
	// The handler will have returned by the time that a postponed Reenter needs its state.
	subject := m.subjectState()
	q.home = m.home
	if m.run == nil {
		var res Result
		if q.Verb != Start && q.Verb != Stop {
			m.begin()
		}
		m.serve(func() { res = m.perform(q, subject) })
		return res
	}
	res := m.newResult(q)
	res.Reason = component.Pending
	if q.Verb == Change && m.run.step.canBeRedirected() {
		m.redirect(q, &res)
	} else {
		m.run.postponed = append(m.run.postponed, func() { m.perform(q, subject) })
	}
	return res
}

// Request returns the transition that is being tried or taken.
func (m *Machine) Request() Transition {
	if m.run == nil {
		return Transition{}
	}
	return m.run.trying
}

// begin starts a machine ahead of its first tick, request or lock.
func (m *Machine) begin() {
	if m.begun {
		return
	}
	m.begun = true
	if !m.chart.NoStart {
		m.Ask(Request{Verb: Start})
	}
}

// serve does the work of an outermost request, and then all that follows from it.
func (m *Machine) serve(work func()) {
	m.run = &run{}
	work()
	m.settle()
	m.run = nil
}

// settle takes Always edges, and postponed requests when there are none, until nothing is left.
func (m *Machine) settle() {
	r := m.run
	for range maxSteps {
		var moves []*move
		if r.alwaysIsDue {
			moves = m.chooseUnasked(byAlways, r.carried)
		}
		r.alwaysIsDue, r.carried = false, nil
		switch {
		case len(moves) > 0:
			m.makeStep(&step{moves: moves})
		case len(r.postponed) > 0:
			next := r.postponed[0]
			r.postponed = r.postponed[1:]
			next()
		default:
			return
		}
	}
	m.world.endless = true
}

func (m *Machine) newResult(q Request) Result {
	return Result{Transition: Transition{From: m.Current(), Data: q.Data, Forced: q.Force}}
}

// perform makes the one step that a request asks for. subject was the handler's state when it was made.
func (m *Machine) perform(q Request, subject *State) Result {
	res := m.newResult(q)
	switch q.Verb {
	case Send, Take, Advance:
		m.announce(q)
		m.send(q, &res)
	case Buffer:
		q.Readings = []string{q.Name}
		m.buffer(q, &res)
	case BufferFirstOf:
		m.buffer(q, &res)
	case Change:
		m.change(m.find(q, &res), component.CauseDirect, &res)
	case Queue:
		m.queue(q, &res)
	case Reenter:
		m.reenter(q, subject, &res)
	case Push:
		m.push(q, &res)
	case Pop:
		m.pop(q, &res)
	case Back:
		if m.previous == nil {
			res.refuse(component.NoPrevious, "")
		}
		m.change(m.previous, component.CauseBack, &res)
	case Start:
		m.start(&res)
	case Stop:
		m.stop(&res)
	}
	return res
}
