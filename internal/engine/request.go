package engine

import (
	"fmt"
	"reflect"

	"github.com/stance/stance/internal/suggest"
)

// RequestKind says what a request asks for.
type RequestKind uint8

// The kinds of request. Those that are not exported come from the tick.
const (
	Start RequestKind = iota
	Stop
	Change
	Jump // a Change by a debugger
	Reenter
	Push
	Pop
	Back
	Queue
	Send
	Take
	Advance
	Buffer

	begin // start, unless the chart has NoStart
	decide
	poll
	fire
	dequeue
	offer      // a buffered event, again
	frameEvent // of a clip, whose sheet may serve charts that do not know it
)

// String names a kind of request as the public API does.
func (k RequestKind) String() string {
	return enumName(uint8(k), "Start", "Stop", "Change", "Jump", "Reenter", "Push", "Pop", "Back", "Queue",
		"Send", "Take", "Advance", "Buffer")
}

// Request is something asked of a machine.
type Request struct {
	Kind    RequestKind
	Force   bool
	HasData bool
	Limited bool   // whether Ticks is set
	Name    string // a state or an event; for Reenter, "" is the Subject
	Data    any
	Input   any // of Advance
	Ticks   int // how long a Queue or Buffer lasts

	state *State
	timer timerID
}

// Ask carries out a request and writes the answer to res, which must be zero.
func (m *Machine) Ask(q *Request, res *Result) {
	if q.Kind == Reenter && q.Name == "" {
		q.state = m.Subject()
	}
	switch {
	case m.flags&(gone|leaving) != 0:
		if res.refuse(Gone, ""); m.flags&unstarted != 0 && m.awaitsScene() {
			rt, later := m.group.rt, *q
			res.Reason, rt.deferred = Deferred, append(rt.deferred, func() { m.internally(&later) })
		}
		return
	case m.flags&running != 0:
		m.run().postpone(q, res)
	default:
		m.serve(q, res)
	}
	if res.Reason > Deferred {
		m.group.rt.refused(m, q, res)
	}
}

// internally carries out a request of the engine's own, whose refusal is no news.
func (m *Machine) internally(q *Request) Reason {
	if m.flags&(gone|leaving|running) != 0 {
		return Gone
	}
	var res Result
	m.serve(q, &res)
	return res.Reason
}

// Begin starts a machine that has had no tick or request yet.
func (m *Machine) Begin() {
	if m.flags&unstarted != 0 {
		m.internally(&Request{Kind: begin})
	}
}

// perform makes the one step that a request asks for.
func (r *run) perform(q *Request, res *Result) {
	m := r.m
	r.moves = r.moves[:0]
	res.From, res.Data, res.Forced = m.Current(), q.Data, q.Force
	switch q.Kind {
	case Send, Take, Advance, offer, frameEvent:
		r.send(q, res)
	case Change:
		r.change(m.Find(q.Name, res), CauseDirect, res)
	case Jump:
		r.change(m.Find(q.Name, res), CauseDebug, res)
	case dequeue:
		r.change(q.state, CauseQueued, res)
	case Start:
		r.start(res)
	case begin:
		if m.flags &^= unstarted; !m.group.NoStart {
			r.start(res)
		}
	case Stop:
		r.stop(res)
	case Reenter:
		r.reenter(q, res)
	case Push:
		r.push(m.Find(q.Name, res), res)
	case Pop:
		r.pop(q, res)
	case Back:
		if m.previous == 0 {
			res.refuse(NoPrevious, "")
		}
		r.change(m.Previous(), CauseBack, res)
	case Queue:
		m.queue(q, res)
	case Buffer:
		m.buffer(q, res)
	case fire:
		r.fire(&r.g.rt.timers[q.timer], res)
	case decide:
		r.undecided = true
	case poll:
		res.Cause = CauseAuto
		if m.flags&decides != 0 && r.choose(keyAlways, q, res) {
			r.step()
			r.settle()
			res.From = m.Current()
		}
		if r.moves = r.moves[:0]; m.flags&polls != 0 && r.choose(keyPolled, q, res) {
			r.step()
		}
	}
}

// Find resolves the name of a state. If it cannot, it logs that once and refuses res.
func (m *Machine) Find(name string, res *Result) *State {
	s, reason := m.group.find(name)
	if s == nil {
		res.refuse(reason, name)
	}
	return s
}

// Named is Find for callers with no result to give.
func (m *Machine) Named(name string) *State {
	s, _ := m.group.find(name)
	return s
}

func (g *group) find(name string) (*State, Reason) {
	s, reason := g.Find(name)
	switch reason {
	case TargetMissing:
		g.chart.logOnce("unknown state", name, func() string { return suggest.Hint(name, g.stateNames()) })
	case Ambiguous:
		g.chart.logOnce("several states are named", name, func() string { return "; use a path or an id" })
	}
	return s, reason
}

// fits refuses res if its payload is not what target expects.
func fits(target *State, res *Result) bool {
	want := target.misfit(res.Data)
	if want != nil {
		res.Requested = target
		res.refuse(BadPayload, fmt.Sprintf("%s takes %v, not %v", target, want.Type, reflect.TypeOf(res.Data)))
	}
	return want == nil
}
