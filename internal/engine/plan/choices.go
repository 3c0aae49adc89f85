package plan

import "github.com/stance/stance/internal/engine/chart"

// Choices are the edges that one trigger can take from a set of active states.
//
// Each leaf tries its own edges and then its ancestors', and takes the first that is open.
// Leaves share their ancestors' edges, so the lists are chains that join, and their size
// is that of the edges and not of edges times leaves.
type Choices struct {
	// Candidates are in the order in which they are asked if none is open.
	Candidates []Candidate
	starts     []start
	firstOf    []int32 // while filling: by slot, the first candidate from that state outwards
}

// Candidate is an edge that a leaf may take.
type Candidate struct {
	Edge *chart.Edge
	// Leaf is the first that reaches it.
	Leaf *chart.State
	// Plan is nil until the [Store] has made it, and if it cannot.
	Plan        *Plan
	next        int32
	unplannable bool
}

type start struct {
	leaf  *chart.State
	first int32
}

const none = -1

// Fill lists the edges that the active leaves in a range of slots reach.
func (c *Choices) Fill(active chart.Active, trigger chart.Trigger, from, to uint16) {
	c.Candidates, c.starts = c.Candidates[:0], c.starts[:0]
	if len(c.firstOf) < len(active.Slots) {
		c.firstOf = make([]int32, len(active.Slots))
	}
	var previous *chart.State
	for _, slot := range active.Slots[from:to] {
		leaf := active.Tables.ByIndex[slot.State]
		if leaf == nil || !leaf.MayReach(trigger) || !leaf.IsLeaf() {
			continue
		}
		first := c.addChain(active, trigger, leaf, leaf, previous)
		if first != none {
			c.starts = append(c.starts, start{leaf, first})
		}
		previous = leaf
	}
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
		// What a history stands for can change while the active states do not, so that is asked later.
		if !trigger.IsChecked() || e.ToHistory() || !e.IsPointless(active, nil) {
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

// Sole returns the first candidate if only one leaf has any. If that is open, nothing else is asked.
func (c *Choices) Sole() *Candidate {
	if len(c.starts) != 1 {
		return nil
	}
	return &c.Candidates[0]
}

// Walk goes through Choices in the order of precedence. It keeps its memory from one use to the next.
type Walk struct {
	// Leaf is the one whose turn it is, and Order the place of the candidate that Next returned.
	Leaf  *chart.State
	Order int

	choices *Choices
	started int
	next    int32
	asked   []bool // by candidate; nil while there is only one leaf
	marks   []bool
}

// Begin starts a walk.
func (w *Walk) Begin(c *Choices) {
	w.choices, w.started, w.next, w.asked = c, 0, none, nil
	if len(c.starts) > 1 {
		w.marks = append(w.marks[:0], make([]bool, len(c.Candidates))...)
		w.asked = w.marks
	}
}

// Next returns the next candidate to ask, or nil. No edge is asked twice: a leaf that
// comes to one which an earlier leaf has asked ends its turn.
func (w *Walk) Next() *Candidate {
	for w.next == none || w.asked != nil && w.asked[w.next] {
		if w.started == len(w.choices.starts) {
			return nil
		}
		start := &w.choices.starts[w.started]
		w.Leaf, w.next = start.leaf, start.first
		w.started++
	}
	if w.asked != nil {
		w.asked[w.next] = true
	}
	candidate := &w.choices.Candidates[w.next]
	w.Order, w.next = int(w.next), candidate.next
	return candidate
}

// EndTurn passes over the rest of the present leaf's candidates.
func (w *Walk) EndTurn() { w.next = none }
