package chartbuild

import (
	"fmt"
	"slices"
	"strings"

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
	n := newNamer(t)
	docs := map[*chart.State]*chartdoc.State{}
	for _, s := range t.States() {
		docs[s] = &d.Root
		if parent := docs[s.Parent]; parent != nil {
			docs[s] = new(chartdoc.State)
			parent.States = append(parent.States, docs[s])
		}
		*docs[s] = n.state(s)
	}
	return d, n.edges(t, d, docs)
}

func (n *namer) state(s *chart.State) chartdoc.State {
	spec, owner := s.Spec, ownerName(s)
	d := chartdoc.State{
		ID: s.ID(), Name: s.Name(), Kind: chartdoc.Kind(s.Kind), End: spec.End, Start: s.Start.ID(),
		At: chartdoc.Position{X: spec.X, Y: spec.Y, Placed: spec.Placed}, Tags: slices.Clone(spec.Tags), LockFor: spec.LockFor,
		DoneWhen: n.several(len(spec.DoneWhen), owner, "done"),
	}
	for _, c := range spec.Clips {
		o := c.Options
		clip := chartdoc.Clip{
			Name: c.Name, Speed: o.Speed, Still: o.Still, FromEnd: o.FromEnd, Repeat: chartdoc.Repeat(o.Mode),
			Blend: chartdoc.Ticks{N: o.Blend, Set: o.HasBlend}, Travel: o.Travel, Resume: o.Resume, ByAge: o.ByAge,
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

// edges describes all edges. A file tries an edge from a tag after the states' own,
// so one that is declared before any of those is copied to each state instead.
func (n *namer) edges(t *chart.Tables, d *chartdoc.Doc, docs map[*chart.State]*chartdoc.State) (err error) {
	var order []*chart.EdgeSpec
	sources := map[*chart.EdgeSpec][]*chartdoc.State{}
	described := map[*chart.EdgeSpec]*chartdoc.Edge{}
	for _, e := range t.Edges {
		if sources[e.Spec] == nil {
			order, described[e.Spec] = append(order, e.Spec), n.edge(e)
		}
		sources[e.Spec] = append(sources[e.Spec], docs[e.Source])
		if e.Target == t.Root {
			described[e.Spec].To = d.Root.Start
			err = fmt.Errorf("edge %s: a file cannot aim an edge at the root; aim it at a state", e)
		}
	}
	for _, spec := range slices.Backward(order) {
		e := described[spec]
		if spec.Source == nil && !slices.ContainsFunc(sources[spec], func(s *chartdoc.State) bool { return s.Edges != nil }) {
			e.Tag = spec.Tag
			d.TagEdges = append(d.TagEdges, e)
			continue
		}
		for _, s := range sources[spec] {
			s.Edges = append(s.Edges, e.Clone())
		}
	}
	slices.Reverse(d.TagEdges)
	for _, s := range docs {
		slices.Reverse(s.Edges)
	}
	return err
}

func (n *namer) edge(e *chart.Edge) *chartdoc.Edge {
	owner := ownerName(e.Source)
	if e.Spec.Source == nil {
		owner = e.Tag
	}
	if e.Target != nil {
		owner += "_to_" + e.Target.Name()
	}
	d := &chartdoc.Edge{
		To: e.Target.ID(), On: e.Event, Always: e.Always, AtEnd: e.AtEnd, Reenter: e.Reenter, Force: e.Force,
		When: n.expression(e.When, owner, "when"), If: n.expression(e.If, owner, "if"), Do: n.several(len(e.Do), owner, "do"),
	}
	if e.Accepts != nil {
		d.Accepts = n.fresh(owner, "accepts")
	}
	switch delay := e.Delay; {
	case delay == nil:
	case delay.Func != nil:
		d.After = chartdoc.Delay{Kind: chartdoc.DelayFunc, Text: n.fresh(owner, "after")}
	case delay.Text != "":
		d.After = chartdoc.Delay{Kind: chartdoc.DelayExpr, Text: delay.Text}
	case delay.Duration != 0:
		d.After = chartdoc.Delay{Kind: chartdoc.DelayDuration, Duration: delay.Duration}
	default:
		d.After = chartdoc.Delay{Kind: chartdoc.DelayTicks, Ticks: delay.Ticks}
	}
	return d
}

func (n *namer) expression(conditions []chart.Condition, owner, role string) string {
	var terms []string
	for _, c := range conditions {
		switch {
		case c.Func != nil:
			terms = append(terms, n.fresh(owner, role))
		case len(conditions) > 1 && c.Text != identifier(c.Text):
			terms = append(terms, "("+c.Text+")")
		default:
			terms = append(terms, c.Text)
		}
	}
	return strings.Join(terms, " && ")
}
