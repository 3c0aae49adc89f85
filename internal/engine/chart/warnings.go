package chart

import (
	"fmt"
	"slices"
)

func (c *compiler) warn() {
	c.warnOfLoneIfs()
	c.warnOfWeightedRaces()
	if c.Branches {
		c.warnOfRestarts()
		c.warnOfLosers(c.Root)
	}
	reached := c.reachable()
	targets := make([]twoTargets, len(c.ByIndex)) // by state, of its edges and its ancestors'
	for _, s := range c.States() {
		c.warnOfShadows(s)
		c.warnOfEndlessCompound(s)
		if s.Parent != nil {
			targets[s.Index] = targets[s.Parent.Index]
		}
		for _, e := range s.Edges {
			targets[s.Index].add(e.Target)
		}
		switch {
		case s.Parent == nil || s.Kind.IsHistory():
		case !reached[s.Index] && reached[s.Parent.Index]:
			c.warning(s.Spec, nil, "it is unreachable by edges; add one to it, unless code changes to it")
		case s.needsWayOut() && !targets[s.Index].leadOutOf(s):
			c.warning(s.Spec, nil, "it is a dead end; add an edge out or mark it End, unless code changes from it")
		}
	}
}

// twoTargets keeps up to two different targets, which is enough to tell whether any is not a given state.
type twoTargets struct{ latest, earlier *State }

func (t *twoTargets) add(target *State) {
	if target != nil && target != t.latest {
		t.latest, t.earlier = target, t.latest
	}
}

func (t *twoTargets) leadOutOf(s *State) bool {
	return t.earlier != nil || t.latest != nil && t.latest != s
}

func (s *State) needsWayOut() bool {
	return s.IsLeaf() && !s.Final && !s.Parent.Sequence && s.Parent.Kind != Parallel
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

// warnOfWeightedRaces catches weights that were meant to choose after one random wait.
func (c *compiler) warnOfWeightedRaces() {
	warned := map[*EdgeSpec]bool{}
	for _, e := range c.Edges {
		if e.Trigger == OnEntry && e.Weight != nil && e.Delay.Max != nil && !warned[e.Spec] {
			warned[e.Spec] = true
			c.warning(nil, e.Spec, "it draws a delay of its own, so the shortest wins whatever the weights; "+
				"wait on one edge, to a state whose edges have Always and the weights")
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
		if first := winners[e.Trigger]; first != nil && first.comesBefore(e) && !first.mayYieldTo(e) {
			c.warning(nil, e.Spec, fmt.Sprintf("it can never win, as another edge, %s, is always taken first; give that one a condition, or remove one", first))
		}
	}
}

// comesBefore reports whether e surely has its turn ahead of another edge of its source and trigger.
func (e *Edge) comesBefore(other *Edge) bool {
	if e.Trigger != OnEntry {
		return e.Rank < other.Rank
	}
	return !other.ComputesDelay() && (e.Ticks < other.Ticks || e.Ticks == other.Ticks && e.Rank < other.Rank)
}

// mayYieldTo reports whether a lock or guard could stop e and let other pass.
func (e *Edge) mayYieldTo(other *Edge) bool {
	if e.Force || e.Target == nil || e.Delay != nil && e.Trigger != OnEntry {
		return false
	}
	return other.Force || other.Target == nil || e.course.Parent.Contains(other.course.Parent)
}
