package chartbuild

import (
	"slices"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/anim"
	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/engine/chart"
)

func (b *builder) declareTree(s *state) {
	b.states = append(b.states, s)
	b.bySpec[s.spec] = s
	s.spec.X, s.spec.Y, s.spec.Placed = s.doc.At.X, s.doc.At.Y, s.doc.At.Placed
	for i, d := range s.doc.States {
		child := &state{doc: d, parent: s, builder: s.builder.State(d.Name).ID(d.ID)}
		child.spec = s.spec.Children[i]
		child.spec.Kind, child.spec.End = chart.Kind(d.Kind), d.End
		if d.ID == "" {
			b.fail(site{state: child, key: "id"}, "its id is empty; give it one")
		} else if b.byID[d.ID] == nil {
			b.byID[d.ID] = child
		}
		b.declareTree(child)
	}
}

func (b *builder) declareStart(s *state) {
	at, id := site{state: s, key: "start"}, s.doc.Start
	if start := b.byID[id]; start != nil {
		s.builder.StartAt(start.builder)
		return
	}
	switch {
	case s.parent == nil && id != "":
		b.spec.NoStart = true
		b.warn(at, "the start is %q, which is no state's id%s, so machines start in no state", id, hint(b, id, b.byID))
	case s.parent == nil:
		if !b.spec.NoStart && len(s.doc.States) > 0 {
			b.warn(at, `the chart has no start, so machines start in no state; set "start" to a state's id, or "noStart" to true`)
		}
		b.spec.NoStart = true
	case id != "":
		b.fail(at, "it starts at %q, which is no state's id%s", id, hint(b, id, b.byID))
	case s.spec.Kind == chart.Plain && len(s.doc.States) > 0:
		b.fail(at, `it has states but no start; set "start" to an id inside it, such as %q`, s.doc.States[0].ID)
	}
}

func (b *builder) declareBody(s *state) {
	at := func(key string) site { return site{state: s, key: key} }
	s.builder.Tag(s.doc.Tags...).LockFor(s.doc.LockFor)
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
		s.spec.Clips = append(s.spec.Clips, chart.Clip{Name: c.Name, Options: options})
	}
	for _, name := range s.doc.Owns {
		if owned, ok := lookUp[donburi.IComponentType](b, at("owns"), name); ok {
			s.builder.Owns(owned)
		}
	}
	for _, c := range s.doc.Conditions {
		s.builder.Condition(c.Name, b.condition(at("conditions"), c.Func))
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

// declareEdge completes an edge that has just been added as one that stays.
func (b *builder) declareEdge(at site, edge *component.EdgeBuilder) {
	e, spec := at.edge, b.spec.Edges[len(b.spec.Edges)-1]
	b.edges, b.edgeSite[spec] = append(b.edges, at), at
	spec.Event, spec.Always, spec.AtEnd, spec.Reenter, spec.Force = e.On, e.Always, e.AtEnd, e.Reenter, e.Force
	if target := b.byID[e.To]; target != nil {
		spec.Target = target.spec
	} else if e.To != "" {
		spec.Reenter = false // or the compiler would find fault with an edge that stays
		b.fail(at.of("to"), "no state has the id %q%s", e.To, b.targetHint(e.To))
	}
	if e.When != "" {
		edge.When(e.When)
	}
	if e.If != "" {
		edge.If(e.If)
	}
	if e.Accepts != "" {
		edge.Accepts(b.accepts(at.of("accepts"), e.Accepts))
	}
	for _, name := range e.Do {
		edge.Do(b.action(at.of("do"), name))
	}
	switch e.After.Kind {
	case chartdoc.DelayTicks:
		edge.After(e.After.Ticks)
	case chartdoc.DelayDuration:
		edge.AfterDuration(e.After.Duration)
	case chartdoc.DelayExpr:
		edge.AfterExpr(e.After.Text)
	case chartdoc.DelayFunc:
		edge.AfterFunc(b.delay(at.of("after"), e.After.Text))
	}
}

// targetHint allows for a state's name having been written for its id.
func (b *builder) targetHint(wrong string) string {
	if b.hints < maxHints {
		if i := slices.IndexFunc(b.states[1:], func(s *state) bool { return s.doc.Name == wrong }); i >= 0 {
			return hint(b, wrong, map[string]bool{b.states[1+i].doc.ID: true})
		}
	}
	return hint(b, wrong, b.byID)
}
