package component

import (
	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/engine/chart"
)

// StateBuilder declares a state. To reuse a state or a part of a chart, write a
// function that takes a *StateBuilder.
type StateBuilder struct {
	chart   *chart.Spec
	state   *chart.StateSpec
	prepend bool
}

func (s *StateBuilder) child(name string, kind chart.Kind) *StateBuilder {
	child := &chart.StateSpec{Name: name, Kind: kind, Parent: s.state}
	s.state.Children = append(s.state.Children, child)
	return &StateBuilder{chart: s.chart, state: child}
}

// check notes a mistake for Build to report, unless ok.
func (s *StateBuilder) check(ok bool, mistake string) bool {
	if !ok {
		s.chart.Faults = append(s.chart.Faults, chart.Problem{State: s.state, Text: mistake})
	}
	return ok
}

// State adds a child and returns it. A state with children is a compound: one of
// them is active while it is, to begin with the first.
func (s *StateBuilder) State(name string) *StateBuilder { return s.child(name, chart.Plain) }

// Parallel adds and returns a child whose children, the regions, are all active at once.
func (s *StateBuilder) Parallel(name string) *StateBuilder { return s.child(name, chart.Parallel) }

// Sequence adds and returns a child whose children follow one another, each as soon as
// the one before it is done. It is done when its last is. See [EdgeBuilder.AtEnd].
func (s *StateBuilder) Sequence(name string) *StateBuilder {
	sequence := s.State(name)
	sequence.state.Sequence = true
	return sequence
}

// History adds and returns a target that stands for the child which was active when
// s was last left. It needs StartAt, for the first time.
func (s *StateBuilder) History(name string) *StateBuilder { return s.child(name, chart.History) }

// DeepHistory is History that remembers all descendants, not only the child.
func (s *StateBuilder) DeepHistory(name string) *StateBuilder {
	return s.child(name, chart.DeepHistory)
}

// ID sets the name by which saves and reloads know the state. The default is its path.
func (s *StateBuilder) ID(id string) *StateBuilder {
	s.state.ID = id
	return s
}

// StartAt names the descendant at which a compound starts, or a history's default.
func (s *StateBuilder) StartAt(start *StateBuilder) *StateBuilder {
	if s.check(start != nil, "StartAt is given nil; declare the state first") {
		s.state.Start = start.state
	}
	return s
}

// End marks a leaf as one in which its parent is done. See [EdgeBuilder.AtEnd].
func (s *StateBuilder) End() *StateBuilder {
	s.state.End = true
	return s
}

// Tag labels the state, for [Builder.Tagged] and [Machine.HasTag].
func (s *StateBuilder) Tag(tags ...string) *StateBuilder {
	s.state.Tags = append(s.state.Tags, tags...)
	return s
}

// Meta gives the state constant data, such as a move's damage, which its descendants
// inherit. A later call with the same key replaces it. See [Machine.Meta].
func (s *StateBuilder) Meta(key string, value any) *StateBuilder {
	if s.state.Meta == nil {
		s.state.Meta = map[string]any{}
	}
	s.state.Meta[key] = value
	return s
}

// Animation plays a clip on the entity's sprite from each entry of the state. The
// clip "" is that of the state's name, which also plays, if the sheet has one, when
// Animation is never called. Call it once for each sprite.
func (s *StateBuilder) Animation(clip string, options ...ClipOption) *StateBuilder {
	s.state.Clips = append(s.state.Clips, chart.Clip{Name: clip, Options: clipOptions(options)})
	return s
}

// AnimationFunc is Animation with a clip that a function names, such as the step of a combo. It is
// called whenever the clip starts: at the state's entry, before Enter, and when the state gets its
// sprite back from another. It should change nothing. The answer "" is the state's name.
func (s *StateBuilder) AnimationFunc(choose func(*Machine) string, options ...ClipOption) *StateBuilder {
	return add(s, "AnimationFunc", &s.state.Clips, choose != nil, chart.Clip{Choose: engineFunc(choose), Options: clipOptions(options)})
}

// LockFor locks the state for its first ticks.
func (s *StateBuilder) LockFor(ticks int) *StateBuilder {
	s.state.LockFor = ticks
	return s
}

// ExitGuard blocks any change that would exit the state while allow returns false.
// The result's Detail has the name.
func (s *StateBuilder) ExitGuard(name string, allow func(*Machine) bool) *StateBuilder {
	return add(s, "ExitGuard", &s.state.Guards, allow != nil, chart.Condition{Text: name, Func: engineFunc(allow)})
}

// EnterGuard blocks any change that would enter the state while allow returns false,
// before anything exits. The result's Detail has the name. Force passes it, and so does
// the start of the machine.
func (s *StateBuilder) EnterGuard(name string, allow func(*Machine) bool) *StateBuilder {
	return add(s, "EnterGuard", &s.state.EnterGuards, allow != nil, chart.Condition{Text: name, Func: engineFunc(allow)})
}

// DoneWhen says when the state is done, in place of its clip or its children. If it
// is called again, all must hold. See [EdgeBuilder.AtEnd].
func (s *StateBuilder) DoneWhen(done func(*Machine) bool) *StateBuilder {
	return add(s, "DoneWhen", &s.state.DoneWhen, done != nil, engineFunc(done))
}

// Condition registers a name for the edges that start at this state or beneath it.
// It shadows the same name further out.
func (s *StateBuilder) Condition(name string, f func(*Machine) bool) *StateBuilder {
	return add(s, "Condition", &s.state.Conditions, f != nil, chart.Condition{Text: name, Func: engineFunc(f)})
}

// Owns keeps components or tags on the entity while the state is active, so that
// queries can select by state. They are added and removed at fixed points of the
// frame, such as before and after the tick, never inside a request. Leave them out of Create:
// donburi panics at creating a set of components that it first reached by removing one.
func (s *StateBuilder) Owns(components ...donburi.IComponentType) *StateBuilder {
	for _, c := range components {
		add(s, "Owns", &s.state.Owns, c != nil, chart.Component(c))
	}
	return s
}

// To adds an edge to target and returns it. An edge from a state to itself re-enters it.
func (s *StateBuilder) To(target *StateBuilder) *EdgeBuilder {
	return newEdge(s.chart, &chart.EdgeSpec{Source: s.state}).to(target)
}

// Stay adds and returns an edge that has no target: it exits nothing and runs its Do.
func (s *StateBuilder) Stay() *EdgeBuilder {
	return newEdge(s.chart, &chart.EdgeSpec{Source: s.state})
}
