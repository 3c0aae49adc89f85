package explain

import (
	"fmt"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/engine/plan"
)

// addRivals adds to each edge's blocks the edge that would be taken in its place.
func addRivals(m *machine.Machine, statuses []EdgeStatus) {
	byTrigger := map[chart.Trigger][]*EdgeStatus{}
	for i := range statuses {
		trigger := statuses[i].Edge.Trigger
		// What an input opens depends on the input, and each timer fires alone.
		if trigger.IsEvent() || trigger.IsChecked() {
			byTrigger[trigger] = append(byTrigger[trigger], &statuses[i])
		}
	}
	for trigger, rivals := range byTrigger {
		if len(rivals) > 1 {
			compete(m, trigger, rivals)
		}
	}
}

// wouldBeChosen reports whether the edge would end its leaf's turn if its trigger came now.
func (status *EdgeStatus) wouldBeChosen() bool {
	e := status.Edge
	return status.Blocks == nil && status.Unknown == nil && (e.Trigger.IsEvent() || status.Waits == "" && e.Delay == nil)
}

// compete plays one trigger through the executor's walk.
func compete(m *machine.Machine, trigger chart.Trigger, rivals []*EdgeStatus) {
	statusOf := map[*chart.Edge]*EdgeStatus{}
	for _, status := range rivals {
		statusOf[status.Edge] = status
	}
	var (
		choices plan.Choices
		walk    plan.Walk
		moves   []plan.Move
		chosen  []*chart.Edge
		leaves  []*chart.State // whose turn each of those ended
	)
	asked, lostTo := map[*chart.Edge]bool{}, map[*chart.Edge]*chart.Edge{}
	choices.Fill(m.Active(), trigger)
	walk.Begin(&choices)
	for candidate := walk.Next(); candidate != nil; candidate = walk.Next() {
		e := candidate.Edge
		asked[e] = true
		if statusOf[e] == nil || !statusOf[e].wouldBeChosen() {
			continue
		}
		walk.EndTurn()
		chosen, leaves = append(chosen, e), append(leaves, walk.Leaf)
		moves, lostTo[e] = plan.ResolveConflicts(append(moves, moveOf(m, e)))
	}
	blameConflicts(m, chosen, moves, lostTo, statusOf)
	first := firstChosenWithin(leaves, chosen)
	for _, status := range rivals {
		if winner := first[status.Edge.Source]; !asked[status.Edge] && winner != nil && winner.Rank < status.Edge.Rank && !winner.DrawsWith(status.Edge) {
			status.Blocks = append(status.Blocks, fmt.Sprintf("%v is tried first", winner))
		}
	}
}

func moveOf(m *machine.Machine, e *chart.Edge) plan.Move {
	mv := plan.Move{Edge: e, Plan: new(plan.Plan)}
	if e.Delay == nil {
		mv.Plan.Course = e.CourseAfter(m.Past())
	}
	return mv
}

// blameConflicts names, for each chosen edge that is not among the moves, the edge that it gives way to.
func blameConflicts(m *machine.Machine, chosen []*chart.Edge, moves []plan.Move, lostTo map[*chart.Edge]*chart.Edge, statusOf map[*chart.Edge]*EdgeStatus) {
	taken := map[*chart.Edge]bool{}
	for _, mv := range moves {
		taken[mv.Edge] = true
	}
	for _, e := range chosen {
		if taken[e] {
			continue
		}
		winner, course := lostTo[e], e.CourseAfter(m.Past())
		for i := 0; winner == nil && i < len(moves); i++ { // A later edge has replaced it.
			if moves[i].Plan.Overlaps(&course) {
				winner = moves[i].Edge
			}
		}
		status := statusOf[e]
		status.Blocks = append(status.Blocks, fmt.Sprintf("%v is taken first, and leaves some of the same states", winner))
	}
}

// firstChosenWithin returns, for each state, the first edge that was chosen for a leaf in it.
func firstChosenWithin(leaves []*chart.State, chosen []*chart.Edge) map[*chart.State]*chart.Edge {
	first := map[*chart.State]*chart.Edge{}
	for i, e := range chosen {
		for s := leaves[i]; s != nil && first[s] == nil; s = s.Parent {
			first[s] = e
		}
	}
	return first
}
