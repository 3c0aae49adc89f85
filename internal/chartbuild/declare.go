package chartbuild

import (
	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/anim"
	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/engine/chart"
)

// declareTree adds the states beneath s, with nothing but what names and places them.
func (b *builder) declareTree(s *state) {
	b.states = append(b.states, s)
	b.bySpec[s.spec] = s
	s.builder = b.stateBuilder(s.spec)
	s.spec.X, s.spec.Y, s.spec.Placed = s.doc.At.X, s.doc.At.Y, s.doc.At.Placed
	s.spec.Sequence = s.doc.Sequence
	for _, d := range s.doc.States {
		spec := &chart.StateSpec{Name: d.Name, ID: d.ID, Kind: chart.Kind(d.Kind), End: d.End, Parent: s.spec}
		s.spec.Children = append(s.spec.Children, spec)
		child := &state{doc: d, parent: s, spec: spec}
		if d.ID == "" {
			b.fail(site{state: child, key: "id"}, "its id is empty; give it one")
		} else if b.targets[d.ID] == nil {
			b.targets[d.ID] = spec
		}
		b.declareTree(child)
	}
}

func (b *builder) declareBody(s *state) {
	at := func(key string) site { return site{state: s, key: key} }
	s.builder.Tag(s.doc.Tags...).LockFor(s.doc.LockFor)
	for _, d := range s.doc.Meta {
		s.builder.Meta(d.Key, d.Value)
	}
	for _, c := range s.doc.Clips {
		options := anim.Options{
			Speed: c.Speed, Still: c.Still, FromEnd: c.FromEnd, Mode: anim.Mode(c.Repeat),
			Blend: c.Blend.N, HasBlend: c.Blend.Set, Travel: c.Travel, Resume: c.Resume, ByAge: c.ByAge,
		}
		if c.Sheet != "" {
			options.Loan = b.loan(at("clip"), c.Sheet)
		}
		if c.Sprite != "" {
			options.Sprite, _ = lookUp[donburi.IComponentType](b, at("clip"), c.Sprite)
		}
		clip := chart.Clip{Name: c.Name, Options: options}
		if c.Choose != "" {
			choose := function[func(*component.Machine) string](b, at("clip"), c.Choose)
			clip.Choose = func(m chart.Self) string { return choose((*component.Machine)(m)) }
		}
		s.spec.Clips = append(s.spec.Clips, clip)
	}
	for _, name := range s.doc.Owns {
		if owned, ok := lookUp[donburi.IComponentType](b, at("owns"), name); ok {
			s.builder.Owns(owned)
		}
	}
	for _, c := range s.doc.Conditions {
		s.builder.Condition(c.Name, b.condition(at("conditions"), c.Func))
	}
	for _, name := range s.doc.EnterGuards {
		s.builder.EnterGuard(name, b.condition(at("enterGuards"), name))
	}
	for _, name := range s.doc.ExitGuards {
		s.builder.ExitGuard(name, b.condition(at("exitGuards"), name))
	}
	for _, name := range s.doc.DoneWhen {
		s.builder.DoneWhen(b.condition(at("doneWhen"), name))
	}
	for i, names := range s.doc.Handlers {
		kind := chartdoc.HandlerKind(i)
		for _, name := range names {
			b.declareHandler(at(kind.String()), kind, name)
		}
	}
}

func (b *builder) declareHandler(at site, kind chartdoc.HandlerKind, name string) {
	s := at.state.builder
	if generic, ok := b.code.Bindings[name].(Generic); ok && generic.kind == kind {
		generic.add(s)
		return
	}
	switch kind {
	case chartdoc.Enter:
		s.Enter(b.action(at, name))
	case chartdoc.Exit:
		s.Exit(b.action(at, name))
	case chartdoc.Update:
		attach(b, at, name, s.Update)
	case chartdoc.OnEntered:
		attach(b, at, name, s.OnEntered)
	case chartdoc.OnExited:
		attach(b, at, name, s.OnExited)
	case chartdoc.OnChildEntered:
		attach(b, at, name, s.OnChildEntered)
	case chartdoc.OnChildExited:
		attach(b, at, name, s.OnChildExited)
	case chartdoc.Event:
		attach(b, at, name, s.Event)
	case chartdoc.Step:
		attach(b, at, name, s.Step)
	case chartdoc.Input:
		attach(b, at, name, s.Input)
	case chartdoc.UnhandledInput:
		attach(b, at, name, s.UnhandledInput)
	case chartdoc.Pending:
		attach(b, at, name, s.Pending)
	case chartdoc.Draw:
		component.DrawWith(s, function[func(*component.Machine, any)](b, at, name))
	}
}
