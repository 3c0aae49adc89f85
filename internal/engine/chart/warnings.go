package chart

import (
	"fmt"
	"slices"
)

func (c *compiler) warn() {
	c.warnOfLoneIfs()
	if c.Branches {
		c.warnOfRestarts()
		c.warnOfLosers(c.Root)
	}
	reached := c.reachable()
	// exits[i] holds up to two different targets of the edges that apply in state i.
	exits := make([][2]*State, len(c.ByIndex))
	for _, s := range c.States() {
		c.warnOfShadows(s)
		c.warnOfEndlessCompound(s)
		if s.Parent != nil {
			exits[s.Index] = exits[s.Parent.Index]
		}
		out := &exits[s.Index]
		for _, e := range s.Edges {
			if e.Target != nil && e.Target != out[0] {
				out[0], out[1] = e.Target, out[0]
			}
		}
		switch {
		case s.Parent == nil || s.Kind.IsHistory():
		case !reached[s.Index] && reached[s.Parent.Index]:
			c.warning(s.Spec, nil, "it is unreachable by edges; add one to it, unless code changes to it")
		case s.IsLeaf() && !s.Final && !s.Parent.Sequence && s.Parent.Kind != Parallel && out[1] == nil && (out[0] == nil || out[0] == s):
			c.warning(s.Spec, nil, "it is a dead end; add an edge out or mark it End, unless code changes from it")
		}
	}
}

func (c *compiler) warning(state *StateSpec, edge *EdgeSpec, text string) {
	c.Warnings = append(c.Warnings, c.problem(state, edge, text))
}

// reachable marks the states that the start and the edges can lead to. Code starts
// a chart with NoStart anywhere, so there all children of the root count.
func (c *compiler) reachable() []bool {
	reached, started := make([]bool, len(c.ByIndex)), make([]bool, len(c.ByIndex))
	targets := []*State{c.Root}
	if c.NoStart {
		targets = append(targets, c.Root.Children...)
	}
	for len(targets) > 0 {
		target := targets[len(targets)-1]
		targets = targets[:len(targets)-1]
		if target.Start != nil && !started[target.Index] {
			started[target.Index] = true
			targets = append(targets, target.Start)
		}
		for s := target; s != nil && !reached[s.Index]; s = s.Parent {
			reached[s.Index] = true
			if s.Kind == Parallel {
				targets = append(targets, s.Children...)
			}
			for _, e := range s.Edges {
				if e.Target != nil {
					targets = append(targets, e.Target)
				}
			}
		}
	}
	return reached
}

// warnOfLoneIfs catches an If that was meant as a When, unless the chart plainly uses Advance.
func (c *compiler) warnOfLoneIfs() {
	if slices.ContainsFunc(c.Edges, func(e *Edge) bool { return e.Accepts != nil }) {
		return
	}
	warned := map[*EdgeSpec]bool{}
	for _, e := range c.Edges {
		if e.Trigger == OnInput && e.Guard != nil && !warned[e.Spec] {
			warned[e.Spec] = true
			c.warning(nil, e.Spec, "it has a condition but no trigger, so only Advance or Take takes it; use When to have it checked each tick")
		}
	}
}

// warnOfShadows reports edges that lose to one with the same trigger and no condition.
func (c *compiler) warnOfShadows(s *State) {
	winners := map[Trigger]*Edge{}
	for _, e := range s.Edges {
		certain := e.Certain && e.Weight == nil && (e.Force || !c.GuardsEntries)
		if e.Trigger == OnEntry {
			certain = certain && !e.ComputesDelay() && e.Target != nil && e.course.Parent != s
		}
		if first := winners[e.Trigger]; certain && (first == nil || e.Trigger == OnEntry && e.Ticks < first.Ticks) {
			winners[e.Trigger] = e
		}
	}
	for _, e := range s.Edges {
		first := winners[e.Trigger]
		switch {
		case first == nil || first == e || first.mayYieldTo(e):
		case e.Trigger != OnEntry && first.Rank < e.Rank,
			e.Trigger == OnEntry && !e.ComputesDelay() && (first.Ticks < e.Ticks || first.Ticks == e.Ticks && first.Rank < e.Rank):
			c.warning(nil, e.Spec, fmt.Sprintf("it can never win, as another edge, %s, is always taken first; give that one a condition, or remove one", first))
		}
	}
}

// mayYieldTo reports whether a lock or guard could stop e and let other pass.
func (e *Edge) mayYieldTo(other *Edge) bool {
	if e.Force || e.Target == nil || e.Delay != nil && e.Trigger != OnEntry {
		return false
	}
	return other.Force || other.Target == nil || e.course.Parent.Contains(other.course.Parent)
}
