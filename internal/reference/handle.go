package reference

import (
	"math/rand/v2"

	"github.com/stance/stance/component"
)

// Handle is what handlers and tests may do with a machine. [Machine] has these methods,
// and tests give them to the engine's machines too, so that one handler serves both.
// Each means what its namesake on [component.Machine] does.
type Handle interface {
	// Number returns the machine's place in the order of creation.
	Number() int
	// Ask makes any request.
	Ask(Request) Result
	// Can asks about a Send.
	Can(Request) bool
	AppendOpenEvents(events []string) []string
	// Prop returns a prop of any type.
	Prop(name string) any
	SetProp(name string, value any)

	Current() *State
	Leaves() []*State
	In(state string) bool
	HasTag(tag string) bool
	Age() int
	AgeOf(state string) int
	Data() any
	LastData() any
	Request() Transition
	Previous() *State
	Queued() *State
	Stack() []*State
	Trail() []Transition
	DelayOf(state string) (Delay, bool)
	CooldownOf(event string) (Delay, bool)
	Meta(key string) any

	Lock(name string)
	LockState(state, name string) bool
	Unlock(name string)
	IsLocked() bool
	ClearStack()
	ClearWaiting()
	DropBuffered(event string) bool
	FirstTime(state, name string) bool
	Seed(seed uint64)
	Rand() *rand.Rand
	Step()
	Listen(Listener)

	Pause()
	Resume()
	IsPaused() bool
	Freeze(ticks int)
	FreezeLeft() int
	SetTimeScale(scale float64)
}

// Verb names a request as the public API does.
type Verb string

// The requests.
const (
	Send          Verb = "Send"
	Take          Verb = "Take"
	Advance       Verb = "Advance"
	Buffer        Verb = "Buffer"
	BufferFirstOf Verb = "BufferFirstOf"
	Change        Verb = "Change"
	Queue         Verb = "Queue"
	Reenter       Verb = "Reenter"
	Push          Verb = "Push"
	Pop           Verb = "Pop"
	Back          Verb = "Back"
	Start         Verb = "Start"
	Stop          Verb = "Stop"
)

// Request is a request with its options.
type Request struct {
	Verb     Verb
	Name     string   // the event or state; "" re-enters the running handler's state
	Readings []string // of BufferFirstOf
	Input    any      // of Advance
	Ticks    int      // how long a Buffer lasts, or a Queue unless it is 0
	Data     any      // nil for no payload
	Force    bool

	home *State // from which Name is resolved
}

// Transition is [component.Transition] over the model's states.
type Transition struct {
	From, To, Requested *State
	Event               string
	Data                any
	Cause               component.Cause
	Forced              bool
	Redirects           int
}

// Result is [component.Result] over the model's states.
type Result struct {
	Transition
	Reason component.Reason
	Detail string
}

func (r *Result) refuse(reason component.Reason, detail string) {
	r.To, r.Reason, r.Detail = nil, reason, detail
}

func (r *Result) isBlocked() bool { return r.Reason > component.Pending }

// Notice is [component.Notice] over the model's states.
type Notice struct {
	Transition
	State   *State
	Entered bool
}

// Listener hears a notice of a machine.
type Listener func(Handle, Notice)

// Delay is [component.Delay] over the model's states.
type Delay struct {
	To               *State
	Event            string
	Total, Remaining int
}
