package chart

import (
	"io/fs"
	"math"
	"reflect"
	"time"

	"github.com/stance/stance/internal/anim"
)

// The limits of a chart and its machines.
const (
	MaxStates = 10_000
	MaxEdges  = 100_000
	MaxDepth  = 64
	MaxTrail  = 10_000
	MaxTicks  = 1 << 30 // of one delay, lock or buffer
)

// Scope says who shares a machine.
type Scope uint8

// The scopes.
const (
	Local Scope = iota
	Scene
	Global
)

// String names the scope.
func (s Scope) String() string { return EnumName(s, "Local", "Scene", "Global") }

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
	Sprite     Component // where a clip plays if it names no other
	Origin     *Origin   // nil for a chart built in code
}

// Ticks converts a duration to the nearest number of ticks, and a positive one to at least 1.
func (s *Settings) Ticks(d time.Duration) int {
	ticks := math.Round(d.Seconds() * float64(s.TPS))
	if d > 0 {
		ticks = max(ticks, 1)
	}
	return int(max(min(ticks, math.MaxInt32), math.MinInt32))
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

// Component is a component type of the game's ECS, as far as a chart needs to know it.
type Component interface {
	Name() string
	Typ() reflect.Type
}

// Spec is a chart as declared, before any check.
type Spec struct {
	Settings
	Root   *StateSpec
	Props  []PropSpec
	Edges  []*EdgeSpec // in declared order
	Faults []Problem   // misuse that the builder has seen
	// Unbound, if set, supplies conditions that are not registered. It may return nil.
	// declared lists the props and conditions that are in reach there.
	Unbound func(name string, where Mention, declared func() []string) func(Self) bool
}

// Mention is the place of an expression: an edge, and "when", "if" or "after".
type Mention struct {
	Edge *EdgeSpec
	Key  string
}

// PropSpec declares a prop.
type PropSpec struct {
	Name    string
	Initial any
}

// Condition is a function with a name, or an expression. On an edge, exactly one is set.
type Condition struct {
	Text string
	Func func(Self) bool
}

// Clip is a clip that a state plays. An empty Name stands for the state's own.
type Clip struct {
	Name    string
	Choose  func(Self) string // nil, or names the clip; its answer "" stands for Name
	Options anim.Options
}

// Payload is a type that a state's Enter expects.
type Payload struct {
	Type reflect.Type
	Fits func(any) bool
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
	Sequence   bool // its children follow one another as each is done
	Meta       map[string]any
	Tags       []string
	Clips      []Clip
	LockFor    int
	Owns       []Component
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
	Do     []Action

	Accepts        func(input any) bool
	Reenter, Force bool

	Priority int
	Weight   *float64 // nil for an edge that takes part in no draw
	Cooldown Length
	HeldFor  *Length // for which When must hold on end
	Payload  any     // for a transition that has none of its own
	Implied  bool    // the compiler has added it, for a sequence
}

// Length is a stretch of time: Duration unless that is 0, and else Ticks.
type Length struct {
	Ticks    int
	Duration time.Duration
}

// DelaySpec is the delay of an edge: Func or Text if one is set, and else as a [Length].
type DelaySpec struct {
	Ticks    int
	Duration time.Duration
	Text     string
	Func     func(Self) int
	Max      *Length // if it is set, the delay is drawn from between the length and this
}
