package reference

// Chart is the model of a chart. Its states have different ids.
type Chart struct {
	Root       *State
	Props      []Prop
	TagEdges   []TagEdge   // declared after all others
	Conditions []Condition // that expressions call by their Text
	NoStart    bool
	Unpausable bool
	Trail      int
}

// Prop is a prop with its first value.
type Prop struct {
	Name  string
	Value any
}

// Kind is a sort of state.
type Kind int

// The kinds. A Plain state is a compound if it has children, and otherwise a leaf.
const (
	Plain Kind = iota
	Parallel
	History
	DeepHistory
)

// State is a state or a history.
type State struct {
	ID, Name string
	Kind     Kind
	Parent   *State
	Children []*State // with histories, in declared order
	Edges    []*Edge  // that start here, in declared order
	StartAt  *State
	End      bool
	Sequence bool
	Meta     map[string]any
	Tags     []string

	LockFor                 int
	ExitGuards, EnterGuards []Condition
	DoneWhen                func(Handle) bool

	EnterWith           func(Handle, int) // runs before Enter, and makes the state refuse other payloads
	Enter, Exit         []func(Handle, Transition)
	Update, Step        []func(Handle)
	Event               []func(h Handle, event string, data any)
	Pending             []func(Handle, Delay)
	OnEntered, OnExited []Listener

	onward *Edge // to the next child of a sequence; nil until it is first needed
}

// Condition is a test of a machine. The interpreter only ever calls Holds.
type Condition struct {
	Text  string // an expression or a name that means the same as Holds; "" for a Go function
	Holds func(Handle) bool
}

// Edge is an edge. It has at most one of On, When, Always and Accepts.
type Edge struct {
	Source, Target *State // Target is nil for an edge that stays

	On      string
	When    []Condition
	Always  bool
	Accepts func(input any) bool
	After   *After
	AtEnd   bool
	If      []Condition

	Priority          int
	Weight            *float64
	Cooldown, HeldFor int
	Payload           any

	Reenter, Force bool
	Do             []func(Handle, Transition)

	CopyOf *Edge // the edge from a tag that this stands for, if any
}

// TagEdge is an edge from every state with a tag. It has no Source.
type TagEdge struct {
	Tag string
	*Edge
}

// After is the delay of an edge: Ticks, unless it has a Func or a Most.
type After struct {
	Ticks int
	Most  int // above 0, the delay is drawn from Ticks to this
	Func  func(Handle) int
	Text  string // an expression that means the same as Func; "" for a Go function
}

// trigger is the moment at which an edge is tried.
type trigger int

const (
	byInput trigger = iota // Advance, or Take("")
	byEvent
	byAlways
	byPoll  // the end of a tick
	byEntry // the entry of its source starts its timer
)

func (e *Edge) trigger() trigger {
	switch {
	case e.On != "":
		return byEvent
	case e.Always:
		return byAlways
	case e.Accepts != nil:
		return byInput
	case e.When != nil || e.AtEnd:
		return byPoll
	case e.After != nil:
		return byEntry
	}
	return byInput
}

func (t trigger) isRequested() bool { return t == byInput || t == byEvent }
