package chartbuild

import (
	"errors"
	"fmt"
	"slices"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/engine/chart"
)

// Describe returns a document for compiled tables, with made-up names for their
// functions. The error names what a file cannot say; the document then comes as
// near as it can.
func Describe(t *chart.Tables) (*chartdoc.Doc, error) {
	d := &chartdoc.Doc{Name: t.Name, Scope: chartdoc.Scope(t.Scope), NoStart: t.NoStart, Unpausable: t.Unpausable, Trail: t.Trail}
	if t.TPS != specOf(component.NewChart("")).TPS {
		d.TPS = t.TPS
	}
	for _, p := range t.Spec.Props {
		d.Props = append(d.Props, chartdoc.Prop{Name: p.Name, Value: p.Initial})
	}
	n := &describer{namer: newNamer(t)}
	docs := map[*chart.State]*chartdoc.State{}
	for _, s := range t.States() {
		docs[s] = &d.Root
		if parent := docs[s.Parent]; parent != nil {
			docs[s] = new(chartdoc.State)
			parent.States = append(parent.States, docs[s])
		}
		*docs[s] = n.state(s)
	}
	n.edges(t, d, docs)
	return d, errors.Join(n.faults...)
}

// A describer makes the parts of one document, and collects what a file cannot say.
type describer struct {
	*namer
	faults []error
}

func (n *describer) cannotSay(format string, args ...any) {
	n.faults = append(n.faults, fmt.Errorf(format, args...))
}

func (n *describer) state(s *chart.State) chartdoc.State {
	spec, owner := s.Spec, ownerName(s)
	d := chartdoc.State{
		ID: s.ID(), Name: s.Name(), Kind: chartdoc.Kind(s.Kind), End: spec.End, Start: s.Start.ID(),
		At: chartdoc.Position{X: spec.X, Y: spec.Y, Placed: spec.Placed}, Tags: slices.Clone(spec.Tags), LockFor: spec.LockFor,
		DoneWhen: n.several(len(spec.DoneWhen), owner, "done"), Sequence: spec.Sequence,
	}
	for _, c := range spec.Clips {
		o := c.Options
		clip := chartdoc.Clip{
			Name: c.Name, Speed: o.Speed, Still: o.Still, FromEnd: o.FromEnd, Repeat: chartdoc.Repeat(o.Mode),
			Blend: chartdoc.Ticks{N: o.Blend, Set: o.HasBlend}, Travel: o.Travel, Resume: o.Resume, ByAge: o.ByAge,
		}
		if c.Choose != nil {
			clip.Choose = n.fresh(owner, "clip")
		}
		if o.Loan != nil {
			clip.Sheet = n.fresh(owner, "sheet")
		}
		if o.Sprite != nil && o.Sprite != component.Sprite {
			clip.Sprite = n.component(o.Sprite)
		}
		d.Clips = append(d.Clips, clip)
	}
	for _, owned := range spec.Owns {
		d.Owns = append(d.Owns, n.component(owned.(donburi.IComponentType)))
	}
	for _, c := range spec.Conditions {
		switch {
		case s.Parent != nil:
			d.Conditions = append(d.Conditions, chartdoc.Condition{Name: c.Text, Func: n.fresh(owner, c.Text)})
		case c.Text != identifier(c.Text): // only a declared name may be other than an identifier
			d.Conditions = append(d.Conditions, chartdoc.Condition{Name: c.Text, Func: c.Text})
		}
	}
	if spec.Sequence && s.Start == s.Children[0] {
		d.Start = ""
	}
	for _, key := range sortedKeys(s.Meta) {
		d.Meta = append(d.Meta, chartdoc.Datum{Key: key, Value: s.Meta[key]})
		if !chartdoc.IsValue(s.Meta[key]) {
			n.cannotSay("state %s: a file cannot hold the %T in its meta %q; use bools, ints, finite float64s and strings, alone or in a []any or map[string]any",
				pathOf(spec), s.Meta[key], key)
		}
	}
	for _, guard := range spec.EnterGuards {
		d.EnterGuards = append(d.EnterGuards, guard.Text)
	}
	for _, guard := range spec.Guards {
		d.ExitGuards = append(d.ExitGuards, guard.Text)
	}
	for kind, count := range [chartdoc.HandlerKinds]int{
		chartdoc.Enter: len(spec.Enter), chartdoc.Exit: len(spec.Exit), chartdoc.Update: len(spec.Update),
		chartdoc.OnEntered: len(spec.OnEntered), chartdoc.OnExited: len(spec.OnExited),
		chartdoc.OnChildEntered: len(spec.OnChildEntered), chartdoc.OnChildExited: len(spec.OnChildExited),
		chartdoc.Event: len(spec.Event), chartdoc.Step: len(spec.Step), chartdoc.Input: len(spec.Input),
		chartdoc.UnhandledInput: len(spec.UnhandledInput), chartdoc.Pending: len(spec.Pending), chartdoc.Draw: len(spec.Draw),
	} {
		d.Handlers[kind] = n.several(count, owner, chartdoc.HandlerKind(kind).String())
	}
	return d
}
