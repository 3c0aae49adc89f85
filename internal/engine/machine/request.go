package machine

import (
	"fmt"
	"reflect"

	"github.com/stance/stance/internal/engine/chart"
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
	Expiry  // only ever reported: a buffered event has run out
	Reading // only ever reported: one of the readings of a BufferFirstOf was tried and blocked
	Lapse   // only ever reported: a queued change has run out

	begin // start, unless the chart has NoStart
	decide
	dequeue
	offer      // a buffered event, again
	frameEvent // of a clip, whose sheet may serve charts that do not know it
)

// String names a kind of request as the public API does.
func (k RequestKind) String() string {
	return chart.EnumName(k, "Start", "Stop", "Change", "Jump", "Reenter", "Push", "Pop", "Back", "Queue",
		"Send", "Take", "Advance", "Buffer", "Expiry", "Reading", "Lapse")
}

// Request is something asked of a machine.
type Request struct {
	Kind     RequestKind
	Force    bool
	HasData  bool
	Limited  bool      // whether Ticks is set
	Name     string    // a state or an event; for Reenter, "" is the Subject
	Key      chart.Key // of the event, or 0
	Data     any
	Input    any       // of Advance
	Readings *[]string // of a Buffer that has several, from [Machine.Readings]; the first is Name
	Ticks    int       // how long a Queue or Buffer lasts

	// state is the state itself if there is no Name, and else the one from which a shared name is resolved.
	state *chart.State
}

// Ask carries out a request and writes the answer to res, which must be zero.
func (m *Machine) Ask(q *Request, res *Result) {
	if q.Kind == Reenter && q.Name == "" {
		q.state = m.Subject()
	} else if q.Kind <= Queue {
		q.state = m.Home()
	}
	switch {
	case m.flags&(Gone|Leaving) != 0:
		m.answerGone(*q, res)
		return
	case m.IsBusy():
		m.postpone(q, res)
	default:
		m.serve(q, res)
	}
	if res.Reason.Blocks() {
		m.reportRefusal(q.Kind, q.Name, res)
	}
}

// answerGone refuses a request, unless the machine is of a scene that is about to be loaded.
func (m *Machine) answerGone(q Request, res *Result) {
	res.refuse(IsGone, "")
	if m.Has(Unstarted) && m.group.host.Defer(m, func() { m.serveOwn(&q) }) {
		res.Reason = Pending
	}
}

// postpone answers a request that a handler makes of its own machine.
func (m *Machine) postpone(q *Request, res *Result) {
	res.From, res.Data, res.Forced, res.Reason = m.Current(), q.Data, q.Force, Pending
	if m.flags&running == 0 {
		c := m.group.crowd
		c.postponed = append(c.postponed, *q)
		m.flags |= disturbed
		return
	}
	r := m.run()
	if q.Kind == Change && r.mayRedirect() {
		r.redirect(q, res)
	} else {
		r.later = append(r.later, *q)
	}
}

// serveOwn carries out a request of the engine's own, whose refusal is no news.
func (m *Machine) serveOwn(q *Request) (res Result) {
	if m.flags&(Gone|Leaving) != 0 || m.IsBusy() {
		res.Reason = IsGone
	} else {
		m.serve(q, &res)
	}
	return res
}

// Begin starts a machine that has had no tick or request yet.
func (m *Machine) Begin() {
	if m.Has(Unstarted) {
		m.serveOwn(&Request{Kind: begin})
	}
}

// SendFrameEvent sends the event of a clip's frame.
func (m *Machine) SendFrameEvent(event string) { m.serveOwn(&Request{Kind: frameEvent, Name: event}) }

// perform makes the one step that a request asks for.
func (r *run) perform(q *Request, res *Result) {
	m := r.m
	r.clearMoves()
	res.From, res.Data, res.Forced = r.current(), q.Data, q.Force
	switch q.Kind {
	case Send, Take, Advance, offer, frameEvent:
		r.send(q, res)
	case Change:
		r.change(r.target(q, res), chart.CauseDirect, res)
	case Jump:
		r.change(r.target(q, res), chart.CauseDebug, res)
	case dequeue:
		r.change(q.state, chart.CauseQueued, res)
	case Start:
		r.start(res)
	case begin:
		m.flags &^= Unstarted
		if !m.group.NoStart {
			r.start(res)
		}
	case Stop:
		r.stop(res)
	case Reenter:
		r.reenter(q, res)
	case Push:
		r.push(r.target(q, res), res)
	case Pop:
		r.pop(q, res)
	case Back:
		r.back(res)
	case Queue:
		m.queue(r.target(q, res), q, res)
	case Buffer:
		m.buffer(q, res)
	case decide:
		r.undecided, r.carried = true, q.Data
	}
}

// target resolves the state that a request names. If it cannot, it refuses res and returns nil.
func (r *run) target(q *Request, res *Result) *chart.State {
	s, reason := r.m.group.Named(q.Name, q.state)
	if s == nil {
		res.refuse(reason, q.Name)
	}
	return s
}

// fits refuses res if its payload is not what target expects.
func fits(target *chart.State, res *Result) bool {
	want := target.Misfit(res.Data)
	if want != nil {
		res.Requested = target
		res.refuse(BadPayload, fmt.Sprintf("%s takes %v, not %v", target, want.Type, reflect.TypeOf(res.Data)))
	}
	return want == nil
}
