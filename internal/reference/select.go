package reference

import (
	"fmt"
	"slices"

	"github.com/stance/stance/component"
)

// choice is one search for the edges that a trigger sets off.
type choice struct {
	*Machine
	trigger  trigger
	request  Request
	res      *Result // gives the moves their payload and cause, and keeps the first obstacle
	onlyAsks bool    // no move will be made, so none is drawn

	endedTurn map[*Edge]bool // has each edge that was asked, and whether its leaf stopped there
	preferred []reading
	refused   bool // the request as a whole is wrong, so no region may move
}

// choose returns the first open edge of each active leaf, less those that lose a conflict.
func (c *choice) choose() (moves []*move) {
	c.endedTurn = map[*Edge]bool{}
	for _, leaf := range c.Leaves() {
		mv := c.firstOpen(leaf)
		if c.refused {
			return nil
		}
		if mv != nil {
			moves = addUnlessBeaten(moves, mv)
		}
	}
	c.spendPresses(moves)
	return moves
}

// edgesFrom returns edges of a leaf and its ancestors: by priority, then innermost first, then as declared.
func edgesFrom(leaf *State, edgesOf func(*State) []*Edge) (edges []*Edge) {
	for s := leaf; s != nil; s = s.Parent {
		edges = append(edges, edgesOf(s)...)
	}
	slices.SortStableFunc(edges, func(a, b *Edge) int { return b.Priority - a.Priority })
	return edges
}

// firstOpen tries the edges of a leaf. For one that an earlier leaf has tried, that answer stands.
func (c *choice) firstOpen(leaf *State) *move {
	edgesOf := func(s *State) []*Edge { return s.edgesFor(c.trigger, c.request.Name) }
	for _, e := range edgesFrom(leaf, edgesOf) {
		ended, wasAsked := c.endedTurn[e]
		if ended {
			return nil
		}
		if wasAsked {
			continue
		}
		if c.request.Verb == Take && len(edgesOf(e.Source)) > 1 {
			c.res.refuse(component.Ambiguous, c.request.Name)
			c.refused = true
			return nil
		}
		mv := c.try(c.moveAlong(e, leaf, c.res.Transition))
		c.endedTurn[e] = mv != nil || c.refused || c.request.Verb == Take
		if c.endedTurn[e] {
			return mv
		}
	}
	return nil
}

// try returns the move that comes of an edge, or nil. A delay of a polled edge starts here.
func (c *choice) try(mv *move) *move {
	if !c.isOpen(mv) {
		return nil
	}
	if e := mv.edge; e.AtEnd && e.After == nil && !c.trigger.isRequested() {
		if combo := c.preferBuffered(mv); combo != nil {
			return combo
		}
	}
	if !c.isClear(mv) {
		return nil
	}
	if mv.edge.Weight != nil && !c.onlyAsks {
		mv = c.drawOnTrigger(mv)
	}
	if mv.waits && c.trigger == byPoll {
		if c.timers[mv.edge] == nil {
			c.startTimer(mv.edge, mv.Transition)
		}
		return nil
	}
	return mv
}

// isOpen reports whether the conditions of a move's edge hold, and its target takes the request's payload.
func (c *choice) isOpen(mv *move) bool {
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
	c.refused = c.trigger.isRequested() && e.Target != nil && !fits(e.Target, c.res)
	return !c.refused
}

// isClear reports whether nothing is in the way of a move. Nothing is in that of a delay.
func (c *choice) isClear(mv *move) bool {
	switch {
	case mv.edge.After != nil:
		mv.wait()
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
	if !c.trigger.isRequested() && (ended[e] || e.After != nil && c.timers[e] != nil) {
		return false
	}
	if c.isShut(e) {
		if c.res.Detail == "" && c.cooldownLeft(e) > 0 {
			c.res.Detail = fmt.Sprintf("Cooldown(%d)", e.Cooldown)
		}
		return false
	}
	if c.request.Verb == Advance && e.Accepts != nil {
		return e.Accepts(c.request.Input)
	}
	return e.HeldFor > 0 || c.allHold(e.When, mv)
}

// addUnlessBeaten settles a move against earlier ones that would exit the same states.
// It replaces them if it beats them all, and otherwise gives way.
func addUnlessBeaten(moves []*move, mv *move) []*move {
	isRival := func(other *move) bool { return other.scope.overlaps(mv.scope) }
	for _, other := range moves {
		if isRival(other) && !mv.edge.beats(other.edge) {
			return moves
		}
	}
	return append(slices.DeleteFunc(moves, isRival), mv)
}

func (e *Edge) beats(earlier *Edge) bool {
	return e.Priority > earlier.Priority || e.Priority == earlier.Priority && earlier.Source.Contains(e.Source)
}
