package engine

import (
	"io/fs"
	"reflect"
	"slices"
	"time"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/anim"
)

// The limits of a chart and a machine.
const (
	MaxStates = 10_000
	MaxEdges  = 100_000
	MaxDepth  = 64
	MaxStack  = 256
	MaxTrail  = 10_000
	MaxTicks  = 1 << 30 // of one delay, lock or buffer
	MaxFile   = 16 << 20
	maxChain  = 1000 // steps of a request; rounds, or changes of one machine, in a delivery
)

// Scope says who shares a machine.
type Scope uint8

// The scopes.
const (
	Local Scope = iota
	Scene
	Global
)

// Kind is the sort of a state.
type Kind uint8

// The kinds. A Plain state is a leaf or a compound.
const (
	Plain Kind = iota
	Parallel
	History
	DeepHistory
)

// IsHistory reports whether k is either kind of history.
func (k Kind) IsHistory() bool { return k >= History }

// Settings are the choices that apply to a whole chart.
type Settings struct {
	Name       string
	Scope      Scope
	NoStart    bool
	Unpausable bool
	Trail      int
	TPS        int
	Payloads   []PayloadType
	Origin     *Origin // nil for a chart built in code
}

// Origin is the file that a chart came from.
type Origin struct {
	FS     fs.FS
	Path   string
	Source []byte
	Code   Code // nil unless the file was joined to Go code
}

// Code is the Go code that a file was joined to. Only the package that builds files can do more with it than this.
type Code interface {
	// Bound reports whether the code gives a value to a name in the file.
	Bound(name string) bool
}

// PayloadType is a type that saves can hold.
type PayloadType struct {
	Name string
	Type reflect.Type
}

// Spec is a chart as declared, before any check.
type Spec struct {
	Settings
	Root   *StateSpec
	Props  []PropSpec
	Edges  []*EdgeSpec            // in declared order
	Sprite donburi.IComponentType // where a clip plays if it names no other
	Chart  *Chart                 // the handle that the first Build fills
	Faults []Problem              // misuse that the builder has seen
	// Unbound, if set, supplies conditions that are not registered. It may return nil.
	Unbound func(name string) func(*Machine) bool
}

// PropSpec declares a prop.
type PropSpec struct {
	Name    string
	Initial any
}

// Condition is a function with a name, or an expression. On an edge, exactly one is set.
type Condition struct {
	Text string
	Func func(*Machine) bool
}

// Clip is a clip that a state plays. An empty Name stands for the state's own.
type Clip struct {
	Name    string
	Options anim.Options
}

// Payload is a type that a state's Enter expects.
type Payload struct {
	Type reflect.Type
	Fits func(any) bool
}

// Handlers are the functions of a state, each kind in calling order.
type Handlers struct {
	Enter, Exit                   []func(*Machine, *Transition)
	Update, Step                  []func(*Machine)
	OnEntered, OnExited           []Listener
	OnChildEntered, OnChildExited []Listener
	Event                         []func(m *Machine, event string, data any)
	Input                         []func(*Machine, any) bool
	UnhandledInput, Draw          []func(*Machine, any)
	Pending                       []func(*Machine, Delay)
	Guards                        []Condition
	DoneWhen                      []func(*Machine) bool
}

func (h *Handlers) clone() Handlers {
	return Handlers{
		slices.Clone(h.Enter), slices.Clone(h.Exit), slices.Clone(h.Update), slices.Clone(h.Step),
		slices.Clone(h.OnEntered), slices.Clone(h.OnExited), slices.Clone(h.OnChildEntered), slices.Clone(h.OnChildExited),
		slices.Clone(h.Event), slices.Clone(h.Input), slices.Clone(h.UnhandledInput), slices.Clone(h.Draw),
		slices.Clone(h.Pending), slices.Clone(h.Guards), slices.Clone(h.DoneWhen),
	}
}

// StateSpec is a state as declared.
type StateSpec struct {
	Handlers
	Name, ID   string
	Kind       Kind
	Parent     *StateSpec
	Children   []*StateSpec
	Start      *StateSpec
	End        bool
	Tags       []string
	Clips      []Clip
	LockFor    int
	Owns       []donburi.IComponentType
	Conditions []Condition
	Payloads   []Payload
	X, Y       float64 // on a canvas, from the top left of the parent
	Placed     bool    // whether X and Y are set
}

// EdgeSpec is an edge as declared.
type EdgeSpec struct {
	Source *StateSpec // nil for an edge from a tag
	Tag    string
	Target *StateSpec // nil for an edge that stays
	Event  string
	Always bool
	AtEnd  bool
	If     []Condition
	When   []Condition
	Delay  *DelaySpec
	Do     []func(*Machine, *Transition)

	Accepts        func(input any) bool
	Reenter, Force bool
}

// DelaySpec is the delay of an edge: the last field that is set, or else Ticks.
type DelaySpec struct {
	Ticks    int
	Duration time.Duration
	Text     string
	Func     func(*Machine) int
}

// Problem is an error or a warning about a chart.
type Problem struct {
	State *StateSpec // the state concerned, or the source of Edge; may be nil
	Edge  *EdgeSpec  // may be nil
	Text  string     // the cause and the way to mend it
	Where string     // "state A/B", "edge A → B" or "", set by Compile
}

// String gives the place and the cause.
func (p Problem) String() string {
	if p.Where == "" {
		return p.Text
	}
	return p.Where + ": " + p.Text
}
