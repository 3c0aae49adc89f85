package component

import (
	"github.com/stance/stance/internal/engine/machine"
)

// Option changes a request. The zero value changes nothing.
type Option struct {
	kind  optionKind
	ticks int
	data  any
}

type optionKind uint8

const (
	optionData optionKind = iota + 1
	optionForce
	optionWithin
)

// Data gives a request a payload. A pointer costs no allocation; most other values cost one.
func Data(payload any) Option { return Option{kind: optionData, data: payload} }

// Force lets a request pass locks and guards, and nothing else.
func Force() Option { return Option{kind: optionForce} }

// Within makes a [Machine.Queue] expire once it has been blocked in that many ticks.
func Within(ticks int) Option { return Option{kind: optionWithin, ticks: ticks} }

func (m *Machine) ask(q *machine.Request, options []Option, res *Result) {
	applyOptions(q, options)
	m.engine().Ask(q, res.engine())
}

func applyOptions(q *machine.Request, options []Option) {
	for i := range options {
		switch o := &options[i]; o.kind {
		case optionData:
			q.Data, q.HasData = o.data, true
		case optionForce:
			q.Force = true
		case optionWithin:
			q.Ticks, q.Limited = o.ticks, true
		}
	}
}

// Send offers an event to the edges of the active states. Each region takes its
// first edge that is open.
func (m *Machine) Send(event string, options ...Option) (res Result) {
	q := machine.Request{Kind: machine.Send, Name: event}
	applyOptions(&q, options)
	m.engine().Send(&q, res.engine())
	return res
}

// Can reports whether Send would take an edge now, or start its delay. It calls conditions
// and guards, but no Event handler, and changes nothing, the generator included.
func (m *Machine) Can(event string, options ...Option) bool {
	q := machine.Request{Kind: machine.Send, Name: event}
	applyOptions(&q, options)
	return m.engine().Can(&q)
}

// AppendOpenEvents appends the events for which Can is true, in declared order, as a menu or an AI needs.
func (m *Machine) AppendOpenEvents(events []string) []string {
	for _, event := range m.engine().Tables().EventNames.All() {
		if m.Can(event) {
			events = append(events, event)
		}
	}
	return events
}

// KnowsEvent reports whether any edge of the machine's chart has the event, as of the latest
// reload. It logs nothing, so it suits code that serves many charts.
func (m *Machine) KnowsEvent(event string) bool {
	return m.engine().Tables().EventNames.Find(event) >= 0
}

// Take is the strict Send: the innermost state that has an edge for the event must
// have exactly one. The event "" takes an edge that has no trigger.
func (m *Machine) Take(event string, options ...Option) (res Result) {
	m.ask(&machine.Request{Kind: machine.Take, Name: event}, options, &res)
	return res
}

// Advance takes the first edge that accepts the input or has no trigger.
func (m *Machine) Advance(input any, options ...Option) (res Result) {
	m.ask(&machine.Request{Kind: machine.Advance, Input: input}, options, &res)
	return res
}

// Buffer offers an event at the start of each of the next ticks, at least one, until
// an edge takes it. Buffering the same event again renews it.
func (m *Machine) Buffer(event string, ticks int, options ...Option) (res Result) {
	m.ask(&machine.Request{Kind: machine.Buffer, Name: event, Ticks: ticks}, options, &res)
	return res
}

// BufferFirstOf is Buffer for one press that has several readings, best first. In each tick
// they are offered in turn, and at most one is ever taken. The same list again renews it.
// An event that the chart lacks is logged once and left out; if all are, the request is blocked.
func (m *Machine) BufferFirstOf(events []string, ticks int, options ...Option) (res Result) {
	q := machine.Request{Kind: machine.Buffer, Ticks: ticks, Readings: m.engine().Readings(events)}
	switch {
	case q.Readings != nil:
		q.Name = (*q.Readings)[0]
	case len(events) > 0:
		q.Name = events[0]
	}
	m.ask(&q, options, &res)
	return res
}

// DropBuffered takes back a buffered event, with the other readings of its press. It reports whether any waited.
func (m *Machine) DropBuffered(event string) bool { return m.engine().DropBuffered(event) }

// Change makes a state active, named by id, path or name, whatever the edges. It exits
// only what it must, and is complete when it returns.
func (m *Machine) Change(state string, options ...Option) (res Result) {
	m.ask(&machine.Request{Kind: machine.Change, Name: state}, options, &res)
	return res
}

// Queue holds a change for the start of the next tick, in place of any other. It waits
// while locks or guards block it, and is cleared by any change that succeeds.
func (m *Machine) Queue(state string, options ...Option) (res Result) {
	m.ask(&machine.Request{Kind: machine.Queue, Name: state}, options, &res)
	return res
}

// Reenter exits and enters the running handler's state, or else the current one.
func (m *Machine) Reenter(options ...Option) Result { return m.ReenterState("", options...) }

// ReenterState is Reenter for an active state that is named.
func (m *Machine) ReenterState(state string, options ...Option) (res Result) {
	m.ask(&machine.Request{Kind: machine.Reenter, Name: state}, options, &res)
	return res
}

// Push is Change that remembers the active states for [Machine.Pop].
func (m *Machine) Push(state string, options ...Option) (res Result) {
	m.ask(&machine.Request{Kind: machine.Push, Name: state}, options, &res)
	return res
}

// Pop returns to the states of the last Push, with their timers, and with the payloads
// that they had unless it is given one.
func (m *Machine) Pop(options ...Option) (res Result) {
	m.ask(&machine.Request{Kind: machine.Pop}, options, &res)
	return res
}

// Back changes to [Machine.Previous].
func (m *Machine) Back(options ...Option) (res Result) {
	m.ask(&machine.Request{Kind: machine.Back}, options, &res)
	return res
}

// Start enters the chart's start. A machine does so by itself at its first tick or
// request, unless its chart has NoStart.
func (m *Machine) Start(options ...Option) (res Result) {
	m.ask(&machine.Request{Kind: machine.Start}, options, &res)
	return res
}

// Stop exits all states, and clears the stack and what waits. Props and histories
// stay. The machine is in no state until a Start or a Change.
func (m *Machine) Stop(options ...Option) (res Result) {
	m.ask(&machine.Request{Kind: machine.Stop}, options, &res)
	return res
}
