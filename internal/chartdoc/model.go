// Package chartdoc is the editable model of a chart file.
//
// [Parse] checks a file's form and nothing of its meaning, so a [Doc] can hold
// a chart that does not build: two states with one id, an edge to nowhere, half
// an expression. Edit the structs directly. [Doc.Marshal] then rewrites only
// what differs from the parsed file.
//
// A Doc is one file. Package chartjoin puts it together with those that it
// extends and includes.
//
// A new key takes a field in the model and a line in keys.go, from which reading,
// writing, overriding and the file's version follow. Tests then fail until the
// schema, the newest fixture and package chartbuild have it too.
//
// Nothing here is safe for concurrent use with an edit.
package chartdoc

// Limits on a file. The root is neither counted as a state nor as a level.
const (
	MaxBytes  = 16 << 20
	MaxStates = 10_000
	MaxEdges  = 100_000
	MaxDepth  = 64
	MaxItems  = 500_000 // in all lists together
)

// Doc is a chart file. The zero value is an empty chart with no name.
type Doc struct {
	Schema     string // the "$schema" key, for text editors
	Name       string
	Extends    string // the path of the base chart's file, from this one's folder
	Scope      Scope
	NoStart    bool // machines begin in no state, whatever Root.Start says
	Unpausable bool
	Trail      int
	TPS        int // 0 for the default
	// Declared has the ids of states that Go code adds, for tools that cannot see that code.
	Declared []string
	Props    []Prop
	// Root holds the top-level states, the chart's start and the edges that
	// apply everywhere. Its At places the box that those edges are drawn from.
	// Its ID, Name, Kind and End are not saved.
	Root State
	// TagEdges start from every state that has their Tag, after its own edges.
	TagEdges []*Edge
	// Overrides change inherited and included states, which they name by id.
	Overrides []*State

	// Own is set in a document that was joined from several files. It is what the
	// first file itself says, and must not be edited.
	Own *Doc
	// Faults say why the document could not be joined with the files that it names.
	Faults []*Error

	origin *origin
}

// Scope says who shares a machine.
type Scope int

// The scopes.
const (
	Local Scope = iota
	Scene
	Global
)

var scopeNames = []string{"local", "scene", "global"}

// String returns the scope as a file spells it.
func (s Scope) String() string { return scopeNames[s] }

// Prop is a named value that each machine has a copy of.
type Prop struct {
	Name  string
	Value any // a bool, int, float64 or string
	Spot
}

// Kind is the sort of a state.
type Kind int

// The kinds. A Plain state with children is a compound.
const (
	Plain Kind = iota
	Parallel
	History
	DeepHistory
)

var kindNames = []string{"state", "parallel", "history", "deepHistory"}

// String returns the kind as a file spells it.
func (k Kind) String() string { return kindNames[k] }

// State is one state with all that it contains.
type State struct {
	ID   string
	Name string
	Kind Kind
	// Include is the path of a file whose chart fills this state.
	Include string
	Remove  bool // only in Doc.Overrides
	At      Position
	Note    string // for people; it changes nothing in a game
	// Start is the id of the descendant to start at, or of a history's default.
	// A compound and a history need one; a root without one starts nowhere.
	Start       string
	Sequence    bool // the children follow one another as each is done
	End         bool
	Tags        []string
	Meta        []Datum
	Clips       []Clip // at most one for each sprite
	LockFor     int
	Owns        []string // names of components
	Conditions  []Condition
	EnterGuards []string // names of conditions
	ExitGuards  []string // names of conditions
	DoneWhen    []string // names of conditions
	Handlers    [HandlerKinds][]string
	Edges       []*Edge
	States      []*State
	Cleared     Cleared

	Place
}

// Position is the top left of a state's box, from its parent's top left.
type Position struct {
	X, Y   float64
	Placed bool // false leaves the state to automatic layout
}

// HandlerKind indexes [State.Handlers].
type HandlerKind int

// The kinds of handler. Enter and Draw cover EnterWith and DrawWith.
const (
	Enter HandlerKind = iota
	Exit
	Update
	OnEntered
	OnExited
	OnChildEntered
	OnChildExited
	Event
	Step
	Input
	UnhandledInput
	Pending
	Draw
	HandlerKinds // how many there are
)

var handlerKeys = [HandlerKinds]string{
	"enter", "exit", "update", "onEntered", "onExited", "onChildEntered", "onChildExited",
	"event", "step", "input", "unhandledInput", "pending", "draw",
}

// String returns the key that holds such handlers in a file.
func (k HandlerKind) String() string { return handlerKeys[k] }

// Clip is what a state plays on one sprite.
type Clip struct {
	Name    string  // "" for the state's name
	Sprite  string  // the name of a sprite component; "" for the usual one
	Speed   float64 // 0 for normal speed
	Still   bool    // holds the first frame; a file says "speed": 0
	FromEnd bool
	Repeat  Repeat
	Blend   Ticks // unset for the sprite's default
	Travel  bool
	Resume  bool
	ByAge   bool
	Sheet   string // the name of a sheet; "" for the sprite's own
	Choose  string // the name of a function that names the clip, or ""
}

// Repeat says whether a clip starts again at its end.
type Repeat int

// The ways to repeat.
const (
	AsSheet Repeat = iota
	Loop
	Once
)

var repeatNames = []string{"sheet", "loop", "once"}

// Ticks is a number of ticks that may be left unsaid.
type Ticks struct {
	N   int
	Set bool
}

// Condition gives a bound condition another name within a state.
type Condition struct {
	Name string // what expressions say
	Func string // the name it is bound by
}
