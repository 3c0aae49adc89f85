package chart

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/stance/stance/internal/expression"
)

func (c *compiler) declareEdges() {
	tagged := map[string][]*State{}
	for _, s := range c.States() {
		for _, tag := range s.Tags {
			if list := tagged[tag]; len(list) == 0 || list[len(list)-1] != s {
				tagged[tag] = append(list, s)
			}
		}
	}
	sources := func(spec *EdgeSpec) []*State {
		if spec.Source == nil {
			return tagged[spec.Tag]
		}
		return []*State{c.bySpec[spec.Source]}
	}
	count := 0
	for _, spec := range c.Spec.Edges {
		count += max(1, len(sources(spec)))
	}
	if count > MaxEdges {
		c.fail(nil, "%d edges, and the limit is %d; put shared edges on a parent", count, MaxEdges)
		return
	}
	for _, spec := range c.Spec.Edges {
		if len(c.problems) >= maxProblems {
			c.failEdge(spec, "after %d errors, this edge and those that follow are not checked; mend the others first", len(c.problems))
			return
		}
		from := sources(spec)
		if len(from) == 0 {
			hint := c.hint(spec.Tag, func() []string { return slices.Sorted(maps.Keys(tagged)) })
			c.failEdge(spec, "no state has that tag%s", hint).of("tag").advise("call Tag on one", `add it to a state's "tags"`)
		}
		trigger := c.triggerOf(spec)
		for _, source := range from {
			known := len(c.problems)
			c.declareEdge(spec, source, trigger)
			if len(c.problems) > known {
				break // One report serves the whole tag.
			}
		}
	}
	c.orderEdges()
}

func (c *compiler) triggerOf(spec *EdgeSpec) Trigger {
	trigger, given := OnInput, []string(nil)
	if spec.AtEnd {
		trigger = OnPoll
	} else if spec.Delay != nil {
		trigger = OnEntry
	}
	if spec.Event != "" {
		trigger, given = firstEvent+Trigger(c.EventNames.add(spec.Event)), append(given, "On")
	}
	if spec.When != nil {
		trigger, given = OnPoll, append(given, "When")
	}
	if spec.Always {
		trigger, given = OnAlways, append(given, "Always")
	}
	if spec.Accepts != nil {
		trigger, given = OnInput, append(given, "Accepts")
	}
	if len(given) > 1 {
		c.failEdge(spec, "it has %s, and an edge has one trigger", strings.Join(given, " and ")).
			advise("use If for a further condition, or declare two edges", `use "if" for a further condition, or write two edges`)
	}
	if spec.Always && spec.Delay != nil {
		c.failEdge(spec, "an Always edge cannot wait").of("after").advise("use When with After", `use "when" with "after"`)
	}
	return trigger
}

func (c *compiler) declareEdge(spec *EdgeSpec, source *State, trigger Trigger) {
	e := &Edge{Trigger: trigger, Source: source, Target: c.bySpec[spec.Target], EdgeSpec: *spec, Spec: spec}
	e.Do = slices.Clone(e.Do)
	switch {
	case source.Kind.IsHistory():
		c.failEdge(spec, "a history is never active; start the edge at %s", source.Parent)
	case e.Target != nil:
		e.course = e.courseTo(e.Target, e.Target)
	case spec.Target != nil:
		c.failEdge(spec, "its target %q belongs to another chart; declare it on this builder", spec.Target.Name)
	case spec.Reenter:
		c.failEdge(spec, "an edge that stays cannot re-enter").of("reenter").
			advise("aim it at its own state with To", `aim it at its own state with "to"`)
	}
	c.declareTests(e)
	e.Certain = e.Test == nil && e.Accepts == nil && !e.AtEnd
	e.Watched = e.Calls || e.AtEnd
	e.Acts = e.Do != nil || e.FiresOnce() || e.Delay != nil && trigger != OnEntry
	if spec.Delay != nil {
		c.declareDelay(e)
	}
	if e.IsTimed() {
		source.Timed = append(source.Timed, e)
	}
	source.Needs |= e.needs()
	source.triggers |= trigger.bit()
	source.Edges = append(source.Edges, e)
	c.Edges = append(c.Edges, e)
}

func (e *Edge) needs() Needs {
	switch {
	case e.Trigger == OnAlways && e.Watched:
		return HasAlways | WatchesAlways
	case e.Trigger == OnAlways:
		return HasAlways
	case e.Trigger == OnPoll && e.Watched:
		return HasPolled | WatchesPolled
	case e.Trigger == OnPoll:
		return HasPolled
	}
	return 0
}

func (c *compiler) declareDelay(e *Edge) {
	switch d := e.Delay; {
	case d.Func != nil:
	case d.Text != "":
		at := Mention{e.Spec, "after"}
		var err error
		e.TicksExpr, err = expression.ParseTicks(d.Text, c.env(e.Source, at))
		if err != nil {
			c.failExpression(at, err)
		}
	case d.Duration < 0:
		e.Ticks = min(c.Ticks(d.Duration), -1)
	case d.Duration > 0:
		e.Ticks = c.Ticks(d.Duration)
	default:
		e.Ticks = d.Ticks
	}
	if e.Ticks < 0 || e.Ticks > MaxTicks {
		c.failEdge(e.Spec, "a delay of %d ticks", e.Ticks).of("after").
			advise("give After a number from 0 to %d", `give "after" a number from 0 to %d`, MaxTicks)
	}
}

// orderEdges settles precedence: innermost source first, and then as declared.
func (c *compiler) orderEdges() {
	ranked := slices.Clone(c.Edges)
	slices.SortStableFunc(ranked, func(a, b *Edge) int {
		return cmp.Or(cmp.Compare(a.Source.last, b.Source.last), cmp.Compare(b.Source.Index, a.Source.Index))
	})
	for i, e := range ranked {
		e.Rank = i
	}
	for _, s := range c.States() {
		slices.SortFunc(s.Edges, func(a, b *Edge) int { return cmp.Or(cmp.Compare(a.Trigger, b.Trigger), a.Rank-b.Rank) })
		for t := Trigger(0); t < directTriggers && s.triggers>>t != 0; t++ {
			s.byTrigger = append(s.byTrigger, s.searchEdges(t))
		}
	}
}
