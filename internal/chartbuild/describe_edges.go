package chartbuild

import (
	"cmp"
	"slices"
	"strings"

	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/engine/chart"
)

// edges describes all edges. A file tries an edge from a tag after the states' own,
// so one that is declared before any of those is copied to each state instead.
func (n *describer) edges(t *chart.Tables, d *chartdoc.Doc, docs map[*chart.State]*chartdoc.State) {
	var order []*chart.EdgeSpec
	sources := map[*chart.EdgeSpec][]*chartdoc.State{}
	described := map[*chart.EdgeSpec]*chartdoc.Edge{}
	for _, e := range t.Edges {
		if e.Implied { // "sequence" says it.
			continue
		}
		if sources[e.Spec] == nil {
			order, described[e.Spec] = append(order, e.Spec), n.edge(e)
		}
		sources[e.Spec] = append(sources[e.Spec], docs[e.Source])
		if e.Target == t.Root {
			described[e.Spec].To = t.Root.Start.ID()
			n.cannotSay("edge %s: a file cannot aim an edge at the root; aim it at a state", e)
		}
	}
	for _, spec := range slices.Backward(order) {
		e := described[spec]
		if spec.Source == nil && n.staysWithItsTag(spec, e, sources[spec]) {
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
}

// staysWithItsTag reports whether an edge from a tag is written once, and not copied. Its
// sources hold only the edges that are declared after it.
func (n *describer) staysWithItsTag(spec *chart.EdgeSpec, e *chartdoc.Edge, sources []*chartdoc.State) bool {
	if e.Cooldown == (chartdoc.Span{}) {
		return !slices.ContainsFunc(sources, func(s *chartdoc.State) bool { return s.Edges != nil })
	}
	// Copies would have a cooldown each, so the edge moves behind the others, unless one of those would then win.
	isRival := func(other *chartdoc.Edge) bool { return other.On == e.On && other.Priority == e.Priority }
	if slices.ContainsFunc(sources, func(s *chartdoc.State) bool { return slices.ContainsFunc(s.Edges, isRival) }) {
		n.cannotSay("edge from tag %q: a file tries an edge with a shared cooldown after its states' own edges; "+
			"declare it after them, or give it a higher Priority", spec.Tag)
	}
	return true
}

func (n *describer) edge(e *chart.Edge) *chartdoc.Edge {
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
		Priority: e.Priority, Cooldown: chartdoc.Span(e.Cooldown), Payload: e.Payload,
	}
	if e.Weight != nil {
		d.Weight = chartdoc.Weight{Value: *e.Weight, Set: true}
	}
	if e.HeldFor != nil { // A hold lasts a tick at least, and a file's 0 would mean none.
		d.HeldFor = cmp.Or(chartdoc.Span(*e.HeldFor), chartdoc.Span{Ticks: 1})
	}
	if e.Payload != nil && !chartdoc.IsScalar(e.Payload) {
		n.cannotSay("edge %s: a file cannot hold its payload, a %T; use a bool, an int, a finite float64 or a string", e, e.Payload)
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
	case delay.Max != nil:
		least := chartdoc.Span{Ticks: delay.Ticks, Duration: delay.Duration}
		d.After = chartdoc.Delay{Kind: chartdoc.DelayRandom, Min: least, Max: chartdoc.Span(*delay.Max)}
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
