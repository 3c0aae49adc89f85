package explain

import (
	"cmp"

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

// contest is one trigger, played through the executor's walk.
type contest struct {
	m        *machine.Machine
	statusOf map[*chart.Edge]*EdgeStatus

	asked  map[*chart.Edge]bool
	chosen []*chart.Edge               // those that ended a leaf's turn
	moves  []plan.Move                 // of those that have lost no conflict
	lostTo map[*chart.Edge]*chart.Edge // for those that gave way to an earlier one
	// The first edge that was chosen for a leaf in a state, and the first that starts at it.
	firstWithin, firstFrom map[*chart.State]*chart.Edge
}

func compete(m *machine.Machine, trigger chart.Trigger, rivals []*EdgeStatus) {
	c := contest{
		m: m, statusOf: map[*chart.Edge]*EdgeStatus{}, asked: map[*chart.Edge]bool{}, lostTo: map[*chart.Edge]*chart.Edge{},
		firstWithin: map[*chart.State]*chart.Edge{}, firstFrom: map[*chart.State]*chart.Edge{},
	}
	for _, status := range rivals {
		c.statusOf[status.Edge] = status
	}
	c.play(trigger)
	c.blameConflicts()
	for _, status := range rivals {
		if winner := c.aheadOf(status.Edge); winner != nil {
			status.block("%v is tried first", winner)
		}
	}
}

func (c *contest) play(trigger chart.Trigger) {
	var choices plan.Choices
	var walk plan.Walk
	choices.Fill(c.m.Active(), trigger)
	walk.Begin(&choices)
	for candidate := walk.Next(); candidate != nil; candidate = walk.Next() {
		e := candidate.Edge
		c.asked[e] = true
		if status := c.statusOf[e]; status != nil && status.wouldBeChosen() {
			walk.EndTurn()
			c.choose(e, walk.Leaf)
		}
	}
}

func (c *contest) choose(e *chart.Edge, leaf *chart.State) {
	mv := plan.Move{Edge: e, Plan: new(plan.Plan)}
	if e.Delay == nil {
		mv.Plan.Course = e.CourseAfter(c.m.Past())
	}
	c.moves, c.lostTo[e] = plan.ResolveConflicts(append(c.moves, mv))
	c.chosen = append(c.chosen, e)
	c.firstFrom[e.Source] = cmp.Or(c.firstFrom[e.Source], e)
	for s := leaf; s != nil && c.firstWithin[s] == nil; s = s.Parent {
		c.firstWithin[s] = e
	}
}

// aheadOf returns the edge that kept e from being asked, or nil. With a priority, that may be
// an ancestor's which was chosen in the turn of another region.
func (c *contest) aheadOf(e *chart.Edge) *chart.Edge {
	if c.asked[e] {
		return nil
	}
	winner := c.firstWithin[e.Source]
	for s := e.Source; winner == nil && s != nil; s = s.Parent {
		winner = c.firstFrom[s]
	}
	if winner == nil || winner.Rank > e.Rank || winner.DrawsWith(e) {
		return nil
	}
	return winner
}

// blameConflicts names, for each chosen edge that is not among the moves, the edge that it gives way to.
func (c *contest) blameConflicts() {
	taken := map[*chart.Edge]bool{}
	for _, mv := range c.moves {
		taken[mv.Edge] = true
	}
	for _, e := range c.chosen {
		if taken[e] {
			continue
		}
		winner, course := c.lostTo[e], e.CourseAfter(c.m.Past())
		for i := 0; winner == nil && i < len(c.moves); i++ { // A later edge has replaced it.
			if c.moves[i].Plan.Overlaps(&course) {
				winner = c.moves[i].Edge
			}
		}
		c.statusOf[e].block("%v is taken first, and leaves some of the same states", winner)
	}
}
