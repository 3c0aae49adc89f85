package plan

import (
	"slices"

	"github.com/stance/stance/internal/engine/chart"
)

// Plan is what one transition does from one set of active states.
type Plan struct {
	chart.Course
	// Exits are the states to exit, in order.
	Exits []*chart.State
	// Next is the configuration that it leads to, and Entries the states to enter, in order.
	// Both are nil in a plan that a store does not keep: its entries are worked out after
	// its exits, since those may change what a history holds.
	Next    *Config
	Entries []*chart.State
	// History is set if a kept plan holds only while that history has the states that it had.
	History *chart.State
	// Shortcuts are all false and empty in a plan that a store does not keep.
	Shortcuts

	joints []joint // with the plans of later regions
}

// Fill makes p the plan of a course, in the memory that it has.
func (p *Plan) Fill(active chart.Active, course chart.Course) {
	p.Course = course
	p.Exits = active.AppendExits(p.Exits[:0], &p.Course)
}

// Move is one transition of a step.
type Move struct {
	chart.Transition
	Edge    *chart.Edge // nil for a direct request
	Plan    *Plan
	Waits   bool // it only starts the edge's timer, and its plan does nothing
	Dropped bool // by a redirect
}

// Changes reports whether the move does more than stay or wait.
func (mv *Move) Changes() bool { return !mv.Dropped && mv.Plan.Changes() }

// Covers reports whether the move empties the slot of s.
func (mv *Move) Covers(s *chart.State) bool { return !mv.Dropped && mv.Plan.Covers(s) }

// ResolveConflicts settles the last move against earlier ones that exit the same states: it
// replaces them if it beats them all, and else gives way to the one that is returned.
// Moves are in document order and do not overlap, so the rivals are the latest ones.
func ResolveConflicts(moves []Move) (kept []Move, lostTo *chart.Edge) {
	last := len(moves) - 1
	mv, first := &moves[last], last
	if mv.Plan.Target == nil {
		return moves, nil
	}
	for i := last - 1; i >= 0; i-- {
		rival := &moves[i]
		if rival.Plan.Target == nil {
			continue
		}
		if !rival.Plan.Overlaps(&mv.Plan.Course) {
			break
		}
		if !mv.Edge.Beats(rival.Edge) {
			return moves[:last], rival.Edge
		}
		first = i
	}
	if first == last {
		return moves, nil
	}
	winner := *mv
	staying := slices.DeleteFunc(moves[first:last], func(other Move) bool { return other.Plan.Target != nil })
	return append(moves[:first+len(staying)], winner), nil
}

// Lead returns the first of the moves that do the most. It speaks for the step in a result.
func Lead(moves []Move) *Move {
	best := &moves[0]
	for i := 1; i < len(moves); i++ {
		if moves[i].doesMoreThan(best) {
			best = &moves[i]
		}
	}
	return best
}

// doesMoreThan puts a change ahead of a move that stays, and that ahead of one that only waits.
func (mv *Move) doesMoreThan(other *Move) bool {
	if mv.Dropped || other.Dropped {
		return !mv.Dropped
	}
	return other.Plan.Target == nil && mv.Plan.Target != nil || other.Waits && !mv.Waits
}
