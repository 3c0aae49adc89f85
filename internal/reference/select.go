package reference

import (
	"slices"

	"github.com/stance/stance/component"
)

// choice is one search for the edges that a trigger sets off.
type choice struct {
	*Machine
	trigger trigger
	request Request
	res     *Result // gives the moves their payload and cause, and keeps the first obstacle

	tried   []*State
	refused bool // the request as a whole is wrong, so no region may move
}

// choose returns the first open edge of each active leaf, less those that lose a conflict.
func (c *choice) choose() (moves []*move) {
	for _, leaf := range c.Leaves() {
		mv := c.firstOpen(leaf)
		if c.refused {
			return nil
		}
		if mv != nil {
			moves = addUnlessBeaten(moves, mv)
		}
	}
	return moves
}

// firstOpen tries edges from a leaf outwards, up to a state that an earlier leaf has tried.
func (c *choice) firstOpen(leaf *State) *move {
	for s := leaf; s != nil && !slices.Contains(c.tried, s); s = s.Parent {
		edges := s.edgesFor(c.trigger, c.request.Name)
		if len(edges) == 0 {
			continue
		}
		c.tried = append(c.tried, s)
		if c.request.Verb == Take && len(edges) > 1 {
			c.res.refuse(component.Ambiguous, c.request.Name)
			c.refused = true
			return nil
		}
		for _, e := range edges {
			mv := c.moveAlong(e, leaf, c.res.Transition)
			if c.isOpen(mv, leaf) {
				return mv
			}
			if c.refused {
				return nil
			}
		}
		if c.request.Verb == Take {
			break
		}
	}
	return nil
}

// isOpen reports whether the move of an edge can be made. A delay of a polled edge starts here.
func (c *choice) isOpen(mv *move, leaf *State) bool {
	e := mv.edge
	if !c.isTriggered(mv) {
		return false
	}
	if !c.allHold(e.If, mv) {
		if c.res.Detail == "" && len(e.If) == 1 {
			c.res.Detail = e.If[0].Text
		}
		return false
	}
	if c.trigger.isRequested() && e.Target != nil && !fits(e.Target, c.res) {
		c.refused = true
		return false
	}
	switch {
	case e.AtEnd && e.After == nil && !c.trigger.isRequested() && c.preferBuffered(mv, leaf):
		return true
	case e.After != nil && c.trigger == byPoll:
		c.startTimer(e, mv.Transition)
		return false
	case e.After != nil:
		mv.waits, mv.target, mv.scope = true, nil, scope{}
		return true
	case c.res.isBlocked():
		return c.permit(mv, &Result{}) // only the first obstacle is reported
	}
	return c.permit(mv, c.res)
}

func (c *choice) isTriggered(mv *move) bool {
	e := mv.edge
	ended := c.active[e.Source].ended
	if !c.trigger.isRequested() && !c.mayGoUnasked(e) {
		return false
	}
	if e.AtEnd && !c.isDone(e.Source) {
		delete(ended, e)
		return false
	}
	if !c.trigger.isRequested() && (ended[e] || c.timers[e] != nil) {
		return false
	}
	if c.request.Verb == Advance && e.Accepts != nil {
		return e.Accepts(c.request.Input)
	}
	return c.allHold(e.When, mv)
}

// addUnlessBeaten settles a move against earlier ones that would exit the same states.
// It replaces them if it starts inside all their sources, and otherwise gives way.
func addUnlessBeaten(moves []*move, mv *move) []*move {
	isRival := func(other *move) bool { return other.scope.overlaps(mv.scope) }
	for _, other := range moves {
		if isRival(other) && !other.edge.Source.Contains(mv.edge.Source) {
			return moves
		}
	}
	return append(slices.DeleteFunc(moves, isRival), mv)
}
