package engine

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
		for _, tag := range s.tags {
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
		from := sources(spec)
		if len(from) == 0 {
			c.failEdge(spec, "no state has that tag%s; call Tag on one",
				c.hint(spec.Tag, func() []string { return slices.Sorted(maps.Keys(tagged)) }))
		}
		key := c.keyOf(spec)
		for _, source := range from {
			known := len(c.problems)
			if c.declareEdge(spec, source, key); len(c.problems) > known {
				break // one report serves the whole tag
			}
		}
	}
	c.orderEdges()
}

func (c *compiler) keyOf(spec *EdgeSpec) int {
	key, triggers := keyInput, []string(nil)
	if spec.AtEnd {
		key = keyPolled
	} else if spec.Delay != nil {
		key = keyEntry
	}
	if spec.Event != "" {
		key, triggers = keyEvents+c.events.add(spec.Event), append(triggers, "On")
	}
	if spec.When != nil {
		key, triggers = keyPolled, append(triggers, "When")
	}
	if spec.Always {
		key, triggers = keyAlways, append(triggers, "Always")
	}
	if spec.Accepts != nil {
		key, triggers = keyInput, append(triggers, "Accepts")
	}
	if len(triggers) > 1 {
		c.failEdge(spec, "it has %s, and an edge has one trigger; use If for a further condition, or declare two edges",
			strings.Join(triggers, " and "))
	}
	if spec.Always && spec.Delay != nil {
		c.failEdge(spec, "an Always edge cannot wait; use When with After")
	}
	return key
}

func (c *compiler) declareEdge(spec *EdgeSpec, source *State, key int) {
	e := &Edge{key: key, Source: source, Target: c.bySpec[spec.Target], EdgeSpec: *spec, Spec: spec}
	e.Do, e.course = slices.Clone(e.Do), course{edge: e, target: e.Target}
	switch {
	case source.kind.IsHistory():
		c.failEdge(spec, "a history is never active; start the edge at %s", source.parent)
	case e.Target != nil:
		e.course.within(e.domainFor(e.Target, e.Target))
	case spec.Target != nil:
		c.failEdge(spec, "its target %q belongs to another chart; declare it on this builder", spec.Target.Name)
	case spec.Reenter:
		c.failEdge(spec, "an edge that stays cannot re-enter; aim it at its own state with To")
	}
	e.guard, e.when = c.allOf(e, spec.If), c.allOf(e, spec.When)
	e.unconditional = e.guard == nil && e.when == nil && e.Accepts == nil && !e.AtEnd
	e.acts = e.Do != nil || e.Delay != nil && key != keyEntry || e.AtEnd
	e.special = e.acts || e.Force || e.Target != nil && e.Target.kind.IsHistory()
	source.keys |= keyBit(key)
	if spec.Delay != nil {
		c.declareDelay(e)
	}
	if spec.Delay != nil || spec.AtEnd {
		source.delayed = append(source.delayed, e)
	}
	switch key {
	case keyAlways:
		source.needs |= decides
	case keyPolled:
		source.needs |= polls
	}
	source.edges = append(source.edges, e)
	c.Edges = append(c.Edges, e)
}

func (c *compiler) declareDelay(e *Edge) {
	var err error
	switch d := e.Delay; {
	case d.Func != nil:
		e.delay = d.Func
	case d.Text != "":
		if e.delay, err = expression.Ticks(d.Text, c.env(e.Source)); err != nil {
			c.failEdge(e.Spec, "%v", err)
		}
	case d.Duration != 0:
		if e.ticks = c.Ticks(d.Duration); d.Duration < 0 {
			e.ticks = min(e.ticks, -1)
		}
	default:
		e.ticks = d.Ticks
	}
	if e.ticks < 0 || e.ticks > MaxTicks {
		c.failEdge(e.Spec, "a delay of %d ticks; give After a number from 0 to %d", e.ticks, MaxTicks)
	}
}

func (c *compiler) orderEdges() {
	for _, s := range c.States() {
		slices.SortStableFunc(s.edges, func(a, b *Edge) int { return a.key - b.key })
		for key := 0; key < directKeys && s.keys>>key != 0; key++ {
			s.byKey = append(s.byKey, withKey(s.edges, key))
		}
	}
	ranked := slices.Clone(c.Edges)
	slices.SortStableFunc(ranked, func(a, b *Edge) int {
		return cmp.Or(cmp.Compare(a.Source.last, b.Source.last), cmp.Compare(b.Source.index, a.Source.index))
	})
	for i, e := range ranked {
		e.rank = i
	}
}
