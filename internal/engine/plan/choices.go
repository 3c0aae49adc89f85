package plan

import (
	"slices"

	"github.com/stance/stance/internal/engine/chart"
)

// Choices are the edges that one trigger can take from a set of active states.
//
// Each leaf tries its own edges and then its ancestors', and takes the first that is open.
// Leaves share their ancestors' edges, so the lists are chains that join, and their size
// is that of the edges and not of edges times leaves.
type Choices struct {
	// Candidates are in the order in which they are asked if none is open.
	Candidates []Candidate
	// Together has the candidates that make the whole step if the conditions of all hold and the machine has
	// no lock: the first of each of several leaves, with no conflict and nothing to draw or wait for. It may be nil.
	Together []*Candidate
	starts   []start
	firstOf  []int32      // while filling: by slot, the first candidate from that state outwards
	previous *chart.State // while filling: the latest leaf

	// With priorities the chains would cross, so each leaf has a whole list of its own, which ends in none.
	ranked  []int32
	placeOf map[*chart.Edge]int32 // while filling those
}

// Candidate is an edge that a leaf may take.
type Candidate struct {
	Edge *chart.Edge
	// Leaf is the first that reaches it.
	Leaf *chart.State
	// Plan is nil until the [Store] has made it, and if it cannot.
	Plan *Plan
	// Direct says that if the edge's conditions hold and the machine has no lock, the step is
	// just Plan: no other leaf has an edge left to ask, and there is nothing to draw or wait for.
	Direct bool

	returns   []wayBack // in place of Plan, if its target is a history
	next      int32
	plannable bool // it is in a store, which has yet to try to plan it
	decisive  bool // if it is chosen it is taken, and no later leaf has an edge to ask
}

// isSure reports whether the candidate is taken by its Plan if its conditions hold and the machine has no lock.
func (c *Candidate) isSure() bool {
	e := c.Edge
	isPlain := e.Target != nil && !e.AtEnd && !e.Gated && e.Peers == nil && e.Accepts == nil
	return isPlain && c.Plan != nil && c.Plan.Unguarded
}

type start struct {
	leaf  *chart.State
	first int32
}

const none = -1

// Fill lists the edges that the active leaves reach.
func (c *Choices) Fill(active chart.Active, trigger chart.Trigger) {
	c.FillAround(active, trigger, active.Tables.Root)
}

// FillAround is Fill for a caller who knows that no edge is open but those of s, its descendants
// and its ancestors. Of the other leaves it keeps those that may be the first to reach an ancestor.
func (c *Choices) FillAround(active chart.Active, trigger chart.Trigger, s *chart.State) {
	c.Candidates, c.starts, c.ranked, c.previous = c.Candidates[:0], c.starts[:0], c.ranked[:0], nil
	clear(c.placeOf)
	if len(c.firstOf) < len(active.Slots) {
		c.firstOf = make([]int32, len(active.Slots))
	}
	c.addLeavesBefore(active, trigger, s)
	for slot := s.Slot; slot < s.End; slot++ {
		c.addLeaf(active, trigger, active.In(slot))
	}
	for ; s.Parent != nil; s = s.Parent {
		if s.Parent.Kind == chart.Parallel {
			c.addLeaf(active, trigger, active.LeafIn(s.End, s.Parent.End))
		}
	}
}

func (c *Choices) addLeavesBefore(active chart.Active, trigger chart.Trigger, s *chart.State) {
	if s.Parent == nil {
		return
	}
	c.addLeavesBefore(active, trigger, s.Parent)
	if s.Parent.Kind == chart.Parallel {
		c.addLeaf(active, trigger, active.LeafIn(s.Parent.Slot, s.Slot))
	}
}

// addLeaf passes over nil, and a state that is no leaf.
func (c *Choices) addLeaf(active chart.Active, trigger chart.Trigger, leaf *chart.State) {
	if leaf == nil || !leaf.MayReach(trigger) || !leaf.IsLeaf() {
		return
	}
	var first int32
	if active.Tables.Prioritized {
		first = c.addRanked(active, trigger, leaf)
	} else {
		first = c.addChain(active, trigger, leaf, leaf, c.previous)
	}
	if first != none {
		c.starts = append(c.starts, start{leaf, first})
	}
	c.previous = leaf
}

// addChain adds the edges from s outwards, up to the first state that the previous leaf
// has been through, and returns the first of them all.
func (c *Choices) addChain(active chart.Active, trigger chart.Trigger, s, leaf, previous *chart.State) (first int32) {
	switch {
	case s == nil || !s.MayReach(trigger):
		return none
	case previous != nil && s.Contains(previous):
		return c.firstOf[s.Slot]
	}
	first = int32(len(c.Candidates))
	for _, e := range s.EdgesFor(trigger) {
		if isCandidate(e, active) {
			c.Candidates = append(c.Candidates, Candidate{Edge: e, Leaf: leaf, next: int32(len(c.Candidates) + 1)})
		}
	}
	end := int32(len(c.Candidates))
	above := c.addChain(active, trigger, s.Parent, leaf, previous)
	if first == end {
		first = above
	} else {
		c.Candidates[end-1].next = above
	}
	c.firstOf[s.Slot] = first
	return first
}

// isCandidate leaves out the edges that lead to where the machine is. What a history
// stands for can change while the active states do not, so that is asked later.
func isCandidate(e *chart.Edge, active chart.Active) bool {
	return !e.Trigger.IsChecked() || e.ToHistory() || !e.IsPointless(active, nil)
}

// addRanked adds the list of all that a leaf reaches, and returns where that begins.
func (c *Choices) addRanked(active chart.Active, trigger chart.Trigger, leaf *chart.State) (first int32) {
	if c.placeOf == nil {
		c.placeOf = map[*chart.Edge]int32{}
	}
	known, begin := len(c.Candidates), len(c.ranked)
	for s := leaf; s != nil; s = s.Parent {
		for _, e := range s.EdgesFor(trigger) {
			if place, shared := c.placeOf[e]; shared {
				c.ranked = append(c.ranked, place)
			} else if isCandidate(e, active) {
				c.Candidates = append(c.Candidates, Candidate{Edge: e, Leaf: leaf})
			}
		}
	}
	slices.SortFunc(c.Candidates[known:], func(a, b Candidate) int { return a.Edge.Rank - b.Edge.Rank })
	for i := known; i < len(c.Candidates); i++ {
		c.placeOf[c.Candidates[i].Edge] = int32(i)
		c.ranked = append(c.ranked, int32(i))
	}
	if len(c.ranked) == begin {
		return none
	}
	slices.SortFunc(c.ranked[begin:], func(a, b int32) int { return c.Candidates[a].Edge.Rank - c.Candidates[b].Edge.Rank })
	c.ranked = append(c.ranked, none)
	return int32(begin)
}

// keep readies choices that a store has taken in.
func (c *Choices) keep() {
	c.firstOf, c.placeOf = nil, nil
	// Going backwards, furthest is the last candidate at which any later leaf begins.
	later, furthest := len(c.starts)-1, int32(none)
	for i := len(c.Candidates) - 1; i >= 0; i-- {
		candidate := &c.Candidates[i]
		for ; c.starts[later].leaf != candidate.Leaf; later-- {
			furthest = max(furthest, c.starts[later].first)
		}
		candidate.plannable = true
		isLast := furthest == none || len(c.ranked) == 0 && furthest <= int32(i)
		candidate.decisive = isLast && candidate.Edge.Delay == nil
	}
}
