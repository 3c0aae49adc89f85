package chart

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"
)

func (c *compiler) declareEdges() {
	tagged := map[string][]*State{}
	for _, s := range c.States() {
		for _, tag := range s.Tags {
			c.TagNames.add(tag)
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
	specs := slices.Concat(c.Spec.Edges, c.sequenceEdges())
	count := 0
	for _, spec := range specs {
		count += max(1, len(sources(spec)))
	}
	if count > MaxEdges {
		c.fail(nil, "%d edges, and the limit is %d; put shared edges on a parent", count, MaxEdges)
		return
	}
	for _, spec := range specs {
		if len(c.problems) >= maxProblems {
			c.failEdge(spec, "after %d errors, this edge and those that follow are not checked; mend the others first", len(c.problems))
			return
		}
		from := sources(spec)
		if len(from) == 0 {
			hint := c.hints.CloseHint(spec.Tag, func() []string { return slices.Sorted(maps.Keys(tagged)) })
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

// sequenceEdges returns the edges that lead from each child of a sequence to the next.
func (c *compiler) sequenceEdges() (implied []*EdgeSpec) {
	for _, s := range c.States() {
		for i := 1; s.Sequence && i < len(s.Children); i++ {
			implied = append(implied, &EdgeSpec{Source: s.Children[i-1].Spec, Target: s.Children[i].Spec, AtEnd: true, Implied: true})
		}
	}
	return implied
}

// triggerOf also numbers the edge's event, and reports triggers that do not go together.
func (c *compiler) triggerOf(spec *EdgeSpec) Trigger {
	trigger, given := OnInput, []string(nil)
	if spec.AtEnd {
		trigger = OnPoll
	} else if spec.Delay != nil {
		trigger = OnEntry
	}
	if spec.Event != "" {
		trigger, given = EventTriggerOf(c.EventNames.add(spec.Event)), append(given, "On")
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
	c.declareTimes(e)
	c.checkWeightAndPayload(e)
	e.summarize()
	c.addEdge(e)
}

// summarize sets the flags that spare the engine a look at each of the edge's settings.
func (e *Edge) summarize() {
	e.Gated = e.CooldownTicks > 0 || e.HeldFor != nil || e.IsWeightless()
	e.Certain = e.Test == nil && e.Accepts == nil && !e.AtEnd && !e.Gated
	e.Watched = e.Watched || e.AtEnd || e.Gated
	e.Acts = e.Do != nil || e.FiresOnce() || e.Gated || e.Delay != nil && e.Trigger != OnEntry
}

// addEdge gives an edge to its source and to the tables.
func (c *compiler) addEdge(e *Edge) {
	source := e.Source
	c.Prioritized = c.Prioritized || e.Priority != 0
	c.Draws = c.Draws || e.Weight != nil || e.Delay != nil && e.Delay.Max != nil
	if e.IsTimed() {
		source.Timed = append(source.Timed, e)
	}
	source.Needs |= e.needs()
	source.triggers |= e.Trigger.bit()
	source.Edges = append(source.Edges, e)
	c.Edges = append(c.Edges, e)
}

func (e *Edge) needs() Needs {
	switch {
	case e.HeldFor != nil:
		return WatchesPolled | FollowsDelays
	case e.Trigger == OnAlways && e.Watched:
		return HasAlways | WatchesAlways
	case e.Trigger == OnAlways:
		return HasAlways
	case e.Trigger == OnPoll && e.Watched:
		return WatchesPolled
	case e.Trigger == OnPoll:
		return HasPolled
	}
	return 0
}

// orderEdges settles precedence: by priority, then innermost source first, and then as declared.
func (c *compiler) orderEdges() {
	ranked := slices.Clone(c.Edges)
	slices.SortStableFunc(ranked, func(a, b *Edge) int {
		// No state ends later than its ancestors, and of those that end together the innermost begins last.
		innermost := cmp.Or(cmp.Compare(a.Source.last, b.Source.last), cmp.Compare(b.Source.Index, a.Source.Index))
		return cmp.Or(cmp.Compare(b.Priority, a.Priority), innermost)
	})
	for i, e := range ranked {
		e.Rank = i
	}
	for _, s := range c.States() {
		slices.SortFunc(s.Edges, func(a, b *Edge) int { return cmp.Or(cmp.Compare(a.Trigger, b.Trigger), a.Rank-b.Rank) })
		for t := Trigger(0); t < directTriggers && s.triggers>>t != 0; t++ {
			s.byTrigger = append(s.byTrigger, s.searchEdges(t))
		}
		if c.Draws {
			joinPeers(s.Edges)
		}
	}
}

// joinPeers tells the weighted edges of one source which of them have one trigger and priority.
func joinPeers(edges []*Edge) {
	type draw struct {
		trigger  Trigger
		priority int
	}
	peers := map[draw][]*Edge{}
	for _, e := range edges {
		if e.Weight != nil {
			key := draw{e.Trigger, e.Priority}
			peers[key] = append(peers[key], e)
		}
	}
	for _, list := range peers {
		for _, e := range list {
			e.Peers = list
		}
	}
}

// MaxWeight keeps the sum of a draw's weights finite.
const MaxWeight = 1e15

func (c *compiler) checkWeightAndPayload(e *Edge) {
	if w := e.Weight; w != nil && (math.IsNaN(*w) || *w < 0 || *w > MaxWeight) {
		c.failEdge(e.Spec, "a weight of %v; give it a number from 0 to %g", *w, MaxWeight).of("weight")
	}
	if e.Target == nil {
		return
	}
	if wanted := e.Target.Misfit(e.Payload); wanted != nil {
		c.failEdge(e.Spec, "its payload is of type %T, and its target takes %v", e.Payload, wanted.Type).of("payload")
	}
}
