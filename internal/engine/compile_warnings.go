package engine

import (
	"fmt"
	"slices"
)

func (c *compiler) warn() {
	c.warnOfLoneIfs()
	reached := c.reachable()
	// exits[i] holds up to two different targets of the edges that apply in state i.
	exits := make([][2]*State, len(c.states))
	for _, s := range c.States() {
		c.warnOfShadows(s)
		if s.parent != nil {
			exits[s.index] = exits[s.parent.index]
		}
		out := &exits[s.index]
		for _, e := range s.edges {
			if e.Target != nil && e.Target != out[0] {
				out[0], out[1] = e.Target, out[0]
			}
		}
		switch {
		case s.parent == nil || s.kind.IsHistory():
		case !reached[s.index] && reached[s.parent.index]:
			c.warning(s.spec, nil, "it is unreachable by edges; add one to it, unless code changes to it")
		case s.isLeaf() && !s.final && s.parent.kind != Parallel && out[1] == nil && (out[0] == nil || out[0] == s):
			c.warning(s.spec, nil, "it is a dead end; add an edge out or mark it End, unless code changes from it")
		}
	}
}

func (c *compiler) warning(state *StateSpec, edge *EdgeSpec, text string) {
	c.Warnings = append(c.Warnings, c.problem(state, edge, text))
}

// reachable marks the states that the start and the edges can lead to. Code starts
// a chart with NoStart anywhere, so there all children of the root count.
func (c *compiler) reachable() []bool {
	reached, started := make([]bool, len(c.states)), make([]bool, len(c.states))
	targets := []*State{c.Root}
	if c.NoStart {
		targets = append(targets, c.Root.children...)
	}
	for len(targets) > 0 {
		target := targets[len(targets)-1]
		targets = targets[:len(targets)-1]
		if target.start != nil && !started[target.index] {
			started[target.index] = true
			targets = append(targets, target.start)
		}
		for s := target; s != nil && !reached[s.index]; s = s.parent {
			reached[s.index] = true
			if s.kind == Parallel {
				targets = append(targets, s.children...)
			}
			for _, e := range s.edges {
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
		if e.key == keyInput && e.guard != nil && !warned[e.Spec] {
			warned[e.Spec] = true
			c.warning(nil, e.Spec, "it has a condition but no trigger, so only Advance or Take takes it; use When to have it checked each tick")
		}
	}
}

// warnOfShadows reports edges that lose to one with the same trigger and no condition.
func (c *compiler) warnOfShadows(s *State) {
	winners := map[int]*Edge{}
	for _, e := range s.edges {
		certain := e.unconditional
		if e.key == keyEntry {
			certain = certain && e.delay == nil && e.Target != nil && e.course.parent != s
		}
		if first := winners[e.key]; certain && (first == nil || e.key == keyEntry && e.ticks < first.ticks) {
			winners[e.key] = e
		}
	}
	for _, e := range s.edges {
		first := winners[e.key]
		switch {
		case first == nil || first == e || first.mayYieldTo(e):
		case e.key != keyEntry && first.rank < e.rank,
			e.key == keyEntry && e.delay == nil && (first.ticks < e.ticks || first.ticks == e.ticks && first.rank < e.rank):
			c.warning(nil, e.Spec, fmt.Sprintf("it can never win, as another edge, %s, is always taken first; give that one a condition, or remove one", first))
		}
	}
}

// mayYieldTo reports whether a lock or guard could stop e and let other pass.
func (e *Edge) mayYieldTo(other *Edge) bool {
	if e.Force || e.Target == nil || e.Delay != nil && e.key != keyEntry {
		return false
	}
	return other.Force || other.Target == nil || e.course.parent.Contains(other.course.parent)
}
