package engine

import (
	"slices"
	"sort"

	"github.com/yohamta/donburi"
)

// Tables is a compiled chart. It never changes, so goroutines may share it.
type Tables struct {
	Settings
	Spec     *Spec
	Root     *State
	Edges    []*Edge // in declared order, with one for each state of a tag
	Props    []Prop
	Warnings []Problem

	states      []State           // in document order; 0 is no state and 1 the root
	rows        []row             // by state
	updateSlots []uint16          // those of the states with an Update, in order
	names       map[string]*State // by id, path and name; nil where a name is shared
	events      nameTable
	props       nameTable
	owned       []donburi.IComponentType
	sprite      donburi.IComponentType
	shape       uint64 // a hash of the tree of ids

	branches, guarded, remembers bool // has regions; guards or timed locks; a history
	hearsEvents, hearsFrames     bool // has Event handlers; Input or Draw handlers
}

// State is a compiled state.
//
// States that can be active together have different slots, and the slots of a
// state's descendants follow its own. A machine's active states are therefore an
// array in document order, as long as the chart is wide.
type State struct {
	index, last uint16 // its number, and that of its last descendant
	slot, end   uint16 // its slot, and the one after those of its descendants
	needs       flags  // what a machine must do each tick while in it
	kind        Kind
	keys        uint32 // the keyBit of each of its edges
	final       bool
	followed    bool // it has listeners or owns components
	atomic      bool // it is a leaf, and no history
	setsUp      bool // it has Enter handlers or timers
	tearsDown   bool // it has Exit handlers or timers, or is recorded
	recorded    bool // a history or a redirect may need to know that a step has left it
	hasFinal    bool
	handlers    Handlers
	parent      *State
	start       *State
	children    []*State // without histories
	histories   []*State
	edges       []*Edge   // by key, then in declared order
	byKey       [][]*Edge // the same, for its keys below directKeys
	delayed     []*Edge
	payloads    []Payload
	owns        []donburi.IComponentType
	clips       []Clip
	lockFor     uint32
	lockName    string

	name, id, path string
	tags           []string
	spec           *StateSpec
}

// row is what the innermost loops read of a state, packed together.
type row struct {
	tick   func(*Machine) // updates a machine whose top slot has this state
	update func(*Machine) // the whole chain, or nil
	state  *State
	keys   uint32 // of a leaf and its ancestors; 0 for other states
	needs  flags  // of the state and its ancestors
}

// keyBit stands for a key in a set that may also seem to hold others.
func keyBit(key int) uint32 { return 1 << (key & 31) }

// Keys say what sets an edge off. Events follow, by their number.
const (
	keyAlways = iota
	keyPolled
	keyInput
	keyEntry
	keyEvents
)

// Edge is a compiled edge.
type Edge struct {
	key            int
	unconditional  bool
	special        bool   // it acts, is forced or goes to a history
	acts           bool   // it has handlers, or leaves a timer behind
	Source, Target *State // Target is nil for an edge that stays
	course         course // a history as its target settles the slots only when it is taken
	guard, when    func(*Machine) bool
	delay          func(*Machine) int // nil for a fixed delay
	ticks          int
	rank           int // innermost first, then as declared
	EdgeSpec
	Spec *EdgeSpec // as declared
}

// States returns the root and all other states, in document order.
func (t *Tables) States() []*State {
	all := make([]*State, len(t.states)-1)
	for i := range all {
		all[i] = &t.states[i+1]
	}
	return all
}

// Events returns the events that edges name, in declared order.
func (t *Tables) Events() []string { return slices.Clone(t.events.names) }

// Find resolves an id, path or name. It gives nil and the reason if it cannot.
func (t *Tables) Find(name string) (*State, Reason) {
	s, ok := t.names[name]
	switch {
	case !ok:
		return nil, TargetMissing
	case s == nil:
		return nil, Ambiguous
	}
	return s, None
}

// ByID returns the state with that id, or nil. The root's id is empty.
func (t *Tables) ByID(id string) *State {
	if id == "" {
		return t.Root
	}
	if s := t.names[id]; s != nil && s.id == id {
		return s
	}
	return nil
}

func (t *Tables) state(index uint16) *State {
	return t.rows[index].state
}

// directKeys bounds each state's table of edges by key. The rest are searched for.
const directKeys = 24

// withKey returns those of a state's edges that have the key.
func withKey(edges []*Edge, key int) []*Edge {
	first := func(key int) int { return sort.Search(len(edges), func(i int) bool { return edges[i].key >= key }) }
	return edges[first(key):first(key+1)]
}

// nameTable numbers names. A few are found faster by comparing than by hashing.
type nameTable struct {
	names   []string
	numbers map[string]int
}

func (t *nameTable) add(name string) int {
	if i := t.find(name); i >= 0 {
		return i
	}
	if t.numbers == nil {
		t.numbers = map[string]int{}
	}
	t.numbers[name] = len(t.names)
	t.names = append(t.names, name)
	return len(t.names) - 1
}

func (t *nameTable) find(name string) int {
	if len(t.names) <= 6 {
		return slices.Index(t.names, name)
	}
	if i, ok := t.numbers[name]; ok {
		return i
	}
	return -1
}
