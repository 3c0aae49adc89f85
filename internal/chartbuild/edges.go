package chartbuild

import (
	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/engine/chart"
)

// declareEdge adds an edge with all but its target, which may be a state that Go code has yet to add.
func (b *builder) declareEdge(at site) {
	e := at.edge
	spec := &chart.EdgeSpec{
		Tag: e.Tag, Event: e.On, Always: e.Always, AtEnd: e.AtEnd, Reenter: e.Reenter, Force: e.Force,
		When: conditionsOf(e.When), If: conditionsOf(e.If),
		Priority: e.Priority, Cooldown: chart.Length(e.Cooldown), Payload: e.Payload,
	}
	if e.Weight.Set {
		b.edgeBuilder(spec).Weight(e.Weight.Value)
	}
	if e.HeldFor != (chartdoc.Span{}) {
		hold := chart.Length(e.HeldFor)
		spec.HeldFor = &hold
	}
	if at.state != nil {
		spec.Source = at.state.spec
	}
	b.spec.Edges = append(b.spec.Edges, spec)
	b.edges = append(b.edges, spec)
	b.edgeSite[spec] = at

	if e.Accepts != "" {
		spec.Accepts = b.accepts(at.of("accepts"), e.Accepts)
	}
	for _, name := range e.Do {
		b.edgeBuilder(spec).Do(b.action(at.of("do"), name))
	}
	b.declareDelay(at, spec)
}

func conditionsOf(expression string) []chart.Condition {
	if expression == "" {
		return nil
	}
	return []chart.Condition{{Text: expression}}
}

func (b *builder) declareDelay(at site, spec *chart.EdgeSpec) {
	edge := b.edgeBuilder(spec)
	switch after := at.edge.After; after.Kind {
	case chartdoc.DelayTicks:
		edge.After(after.Ticks)
	case chartdoc.DelayDuration:
		edge.AfterDuration(after.Duration)
	case chartdoc.DelayExpr:
		edge.AfterExpr(after.Text)
	case chartdoc.DelayFunc:
		edge.AfterFunc(b.delay(at.of("after"), after.Text))
	case chartdoc.DelayRandom:
		most := chart.Length(after.Max)
		spec.Delay = &chart.DelaySpec{Ticks: after.Min.Ticks, Duration: after.Min.Duration, Max: &most}
	}
}
