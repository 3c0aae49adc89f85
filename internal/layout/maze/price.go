package maze

// What a wire pays. Whatever two wires share costs the same whichever came second,
// so a wire that finds a cheaper way lowers the total by just as much.
const (
	costStep     = 4 // from a node to the next
	costHugging  = 3 // for each step close to a border
	costBeside   = 1 // for each step beside another wire
	costBend     = 30
	costTightArc = 24 // for a bend that leaves little room for an arrowhead
	costNotLeft  = 70 // for a wire to a descendant that starts on another side than the left, which has room for it
	costCrossing = 200
	costShared   = 260 // for each node at which it runs on top of another wire
	costCovered  = 200 // for each node that one wire's label and another wire share
	costUnseated = 1600
	costNoWay    = 20000

	forbidden = -1
	unbounded = 1 << 30
)

// admit sets the stages of the boxes for wire w. A wire may only go on to later stages: out of its source's
// ancestors one by one, and then into its target's. Other boxes have stage 0, and it keeps out of them.
func (s *solver) admit(w int) {
	clear(s.stages)
	wire := s.wires[w]
	const highest = 1 << 20
	stage := int32(highest)
	for b := wire.To; ; b = s.boxes[b].Parent {
		s.stages[b+1] = stage
		stage--
		if b == Outside {
			break
		}
	}
	s.inward = s.stages[wire.From+1] != 0
	shared := wire.From // becomes the innermost box that holds both ends
	for stage = 0; s.stages[shared+1] == 0; stage++ {
		s.stages[shared+1] = stage
		shared = s.boxes[shared].Parent
	}
	for shared != Outside {
		shared = s.boxes[shared].Parent
		s.stages[shared+1] = 0
	}
	s.home, s.target, s.lane = int32(wire.From+1), int32(wire.To+1), s.lanes[w]
	s.source, s.goal = s.within(s.boxes[wire.From].Rect), s.within(s.boxes[wire.To].Rect)
}

// stepCost is the price of going from node a to its neighbour in direction d, for the admitted wire.
func (s *solver) stepCost(a int32, d direction) int32 {
	b, axis := a+s.stride[d], d.axis()
	from, to := &s.nodes[a], &s.nodes[b]
	if to.flags&(shut<<axis) != 0 {
		return forbidden
	}
	if from.box != to.box && s.stages[to.box] <= s.stages[from.box] {
		return forbidden
	}
	cost := costStep + costShared*int32(to.wires[axis]) + costCrossing*int32(to.wires[1-axis]) + costCovered*int32(to.labels)
	if to.box == s.target {
		if s.goal.has(s.split(a)) { // another box lies on top of the target, and this is not its border
			return forbidden
		}
		return cost + s.portCost(s.goal, b, d)
	}
	if to.flags&(hugging<<axis) != 0 {
		cost += costHugging
	}
	aside := s.stride[1-axis]
	return cost + costBeside*int32(s.nodes[b-aside].wires[axis]+s.nodes[b+aside].wires[axis])
}

// bendCost is the price of turning into direction d at node n.
func (s *solver) bendCost(n int32, d direction) int32 {
	at := &s.nodes[n]
	if at.flags&shutBoth != 0 {
		return forbidden
	}
	cost := costBend + costShared*int32(at.wires[d.axis()]) + costCrossing*int32(at.wires[1-d.axis()])
	if at.flags&huggingAny != 0 {
		cost += costTightArc
	}
	return cost
}

// portCost draws the ends of wires to their lane in the middle of a side, which node n crosses in direction d.
func (s *solver) portCost(box block, n int32, d direction) int32 {
	col, row := s.split(n)
	at, lo, hi := row, box.top, box.bottom
	if d.axis() == 1 {
		at, lo, hi = col, box.left, box.right
	}
	// Labels are wider than they are high, so upright lanes lie further apart.
	off := 2*(at-s.lane*[2]int32{1, 3}[d.axis()]) - lo - hi
	const atCorner = 18 // more than the steps that a corner saves on a small box
	return atCorner * max(off, -off) / max(1, hi-lo)
}

// startCost is the price of leaving the source from node n in direction d.
func (s *solver) startCost(n int32, d direction) int32 {
	at := &s.nodes[n]
	cost := s.portCost(s.source, n, d) + costShared*int32(at.wires[d.axis()]) + costCrossing*int32(at.wires[1-d.axis()])
	if s.inward && d != right {
		cost += costNotLeft
	}
	return cost
}

// price is what trail t costs wire w, which must not be on the grid. It is forbidden if the trail breaks a rule.
func (s *solver) price(w int, t trail) int32 {
	if t.nodes == nil {
		return costNoWay
	}
	s.admit(w)
	before := s.heading(t.nodes[0], t.nodes[1])
	total := s.startCost(t.nodes[0], before)
	for i, n := range t.nodes[:len(t.nodes)-1] {
		d := s.heading(n, t.nodes[i+1])
		step, bend := s.stepCost(n, d), int32(0)
		if d != before {
			bend = s.bendCost(n, d)
		}
		if step == forbidden || bend == forbidden {
			return forbidden
		}
		total, before = total+step+bend, d
	}
	switch {
	case s.unseated(w, t):
		return total + costUnseated
	case t.seat == noSeat:
		return total
	}
	seat := s.seatCost(t.seat, s.reach(w))
	if seat == forbidden {
		return forbidden
	}
	return total + seat
}
