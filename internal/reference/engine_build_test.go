package reference_test

import (
	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/reference"
)

// translation builds the engine's chart from a model, with the public builder.
type translation struct {
	world  *engineWorld
	states map[*reference.State]*component.StateBuilder
}

func (w *engineWorld) build(model *reference.Chart) *component.Chart {
	b := component.NewChart("random").Trail(model.Trail)
	tr := translation{w, map[*reference.State]*component.StateBuilder{model.Root: b.Root()}}
	if model.NoStart {
		b.NoStart()
	}
	if model.Unpausable {
		b.Unpausable()
	}
	for _, p := range model.Props {
		b.Prop(p.Name, p.Value)
	}
	for _, c := range model.Conditions {
		b.Condition(c.Text, query(w, c.Holds))
	}
	for _, s := range model.States()[1:] {
		tr.declare(s)
	}
	for _, s := range model.States() {
		tr.describe(s)
		tr.addHandlers(s)
		for _, e := range s.DeclaredEdges() {
			tr.addEdge(tr.states[s], e)
		}
	}
	for _, e := range model.TagEdges {
		tr.addEdge(b.Tagged(e.Tag), e.Edge)
	}
	return b.MustBuild()
}

func (tr translation) declare(s *reference.State) {
	parent := tr.states[s.Parent]
	add := map[reference.Kind]func(string) *component.StateBuilder{
		reference.Plain: parent.State, reference.Parallel: parent.Parallel,
		reference.History: parent.History, reference.DeepHistory: parent.DeepHistory,
	}[s.Kind]
	if s.Sequence {
		add = parent.Sequence
	}
	tr.states[s] = add(s.Name).ID(s.ID)
}

func (tr translation) describe(s *reference.State) {
	b := tr.states[s].Tag(s.Tags...).LockFor(s.LockFor)
	if s.StartAt != nil {
		b.StartAt(tr.states[s.StartAt])
	}
	if s.End {
		b.End()
	}
	if s.DoneWhen != nil {
		b.DoneWhen(query(tr.world, s.DoneWhen))
	}
	for key, value := range s.Meta {
		b.Meta(key, value)
	}
	for _, guard := range s.EnterGuards {
		b.EnterGuard(guard.Text, query(tr.world, guard.Holds))
	}
	for _, guard := range s.ExitGuards {
		b.ExitGuard(guard.Text, query(tr.world, guard.Holds))
	}
}

func (tr translation) addHandlers(s *reference.State) {
	w, b := tr.world, tr.states[s]
	if s.EnterWith != nil {
		component.EnterWith(b, func(m *component.Machine, n int) { s.EnterWith(w.handle(m), n) })
	}
	for _, f := range s.Enter {
		b.Enter(w.transitionHandler(f))
	}
	for _, f := range s.Exit {
		b.Exit(w.transitionHandler(f))
	}
	for _, f := range s.Update {
		b.Update(func(m *component.Machine) { f(w.handle(m)) })
	}
	for _, f := range s.Step {
		b.Step(func(m *component.Machine) { f(w.handle(m)) })
	}
	for _, f := range s.Event {
		b.Event(func(m *component.Machine, event string, data any) { f(w.handle(m), event, data) })
	}
	for _, f := range s.Pending {
		b.Pending(func(m *component.Machine, d component.Delay) { f(w.handle(m), w.handle(m).delay(d)) })
	}
	for _, f := range s.OnEntered {
		b.OnEntered(w.listener(f))
	}
	for _, f := range s.OnExited {
		b.OnExited(w.listener(f))
	}
}

// source is a state or a tag.
type source interface {
	To(*component.StateBuilder) *component.EdgeBuilder
	Stay() *component.EdgeBuilder
}

func (tr translation) addEdge(from source, e *reference.Edge) {
	var b *component.EdgeBuilder
	if e.Target != nil {
		b = from.To(tr.states[e.Target])
	} else {
		b = from.Stay()
	}
	if e.On != "" {
		b.On(e.On)
	}
	if e.Always {
		b.Always()
	}
	if e.Accepts != nil {
		b.Accepts(e.Accepts)
	}
	if e.AtEnd {
		b.AtEnd()
	}
	if e.Reenter {
		b.Reenter()
	}
	if e.Force {
		b.Force()
	}
	b.Priority(e.Priority).Cooldown(e.Cooldown).Payload(e.Payload)
	if e.Weight != nil {
		b.Weight(*e.Weight)
	}
	if e.HeldFor > 0 {
		b.HeldFor(e.HeldFor)
	}
	tr.addConditions(e.When, b.When, b.WhenFunc)
	tr.addConditions(e.If, b.If, b.IfFunc)
	switch {
	case e.After == nil:
	case e.After.Most > 0:
		b.AfterBetween(e.After.Ticks, e.After.Most)
	case e.After.Text != "":
		b.AfterExpr(e.After.Text)
	case e.After.Func != nil:
		b.AfterFunc(query(tr.world, e.After.Func))
	default:
		b.After(e.After.Ticks)
	}
	for _, f := range e.Do {
		b.Do(tr.world.transitionHandler(f))
	}
}

func (tr translation) addConditions(conditions []reference.Condition,
	byText func(string) *component.EdgeBuilder, byFunc func(func(*component.Machine) bool) *component.EdgeBuilder,
) {
	for _, c := range conditions {
		if c.Text != "" {
			byText(c.Text)
		} else {
			byFunc(query(tr.world, c.Holds))
		}
	}
}

func query[T any](w *engineWorld, f func(reference.Handle) T) func(*component.Machine) T {
	return func(m *component.Machine) T { return f(w.handle(m)) }
}

func (w *engineWorld) transitionHandler(f func(reference.Handle, reference.Transition)) func(*component.Machine, component.Transition) {
	return func(m *component.Machine, t component.Transition) { f(w.handle(m), w.handle(m).transition(t)) }
}

func (w *engineWorld) listener(f reference.Listener) func(*donburi.Entry, component.Notice) {
	return func(_ *donburi.Entry, n component.Notice) {
		h := w.handle(n.Machine)
		f(h, reference.Notice{Transition: h.transition(n.Transition), State: h.state(n.State), Entered: n.Entered})
	}
}
