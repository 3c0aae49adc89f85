package maze

import "math"

// A label's seat is the node at its centre. It reserves three rows of nodes, and on each side as many columns as
// its reach. Node 0 is on the rim, so it can stand for no seat.
const noSeat = 0

// reach returns how many columns wire w's label reserves on each side of its seat.
// The label may stick out beyond them by less than half a Pitch, so that two labels never touch.
func (s *solver) reach(w int) int32 {
	return int32(math.Ceil((s.wires[w].LabelWidth/2 - 4) / Pitch))
}

func (s *solver) unseated(w int, t trail) bool { return s.wires[w].LabelWidth > 0 && t.seat == noSeat }

// seatCost is the price of the wires that a label would cover. It may cover no border, box or other label.
func (s *solver) seatCost(seat, reach int32) int32 {
	if seat-s.cols-reach < 0 || int(seat+s.cols+reach) >= len(s.nodes) {
		return forbidden
	}
	cost := int32(0)
	for _, middle := range [3]int32{seat, seat - s.cols, seat + s.cols} {
		for _, n := range s.nodes[middle-reach : middle+reach+1] {
			// Two labels may share the row between them.
			if n.flags&shutBoth != 0 || n.labels > 0 && middle == seat {
				return forbidden
			}
			cost += costCovered * int32(max(n.wires[0], n.wires[1]))
		}
	}
	return cost
}

// halfRun is how many steps a wire in direction d goes straight on each side of its label's seat.
func halfRun(reach int32, d direction) int32 {
	if d.axis() == 0 {
		return reach + 1
	}
	return 2
}

// bestSeat returns the best seat along a line of nodes, or noSeat. Of those that cover least, it prefers one on a
// level stretch, and in the middle, or on a long wire near the start, where a reader looks for it.
func (s *solver) bestSeat(nodes []int32, reach int32) (seat, cost int32) {
	const uprightAsSteps = 12
	last := int32(len(nodes) - 1)
	ideal := min(last/2, reach+16)
	seat, cost = noSeat, costUnseated
	leastOff := int32(0)
	for i := int32(1); i < last; i++ {
		d := s.heading(nodes[i-1], nodes[i])
		half := halfRun(reach, d)
		if i < half || i+half >= last || nodes[i+half]-nodes[i-half] != 2*half*s.stride[d] {
			continue
		}
		here, off := s.seatCost(nodes[i], reach), max(i-ideal, ideal-i)+uprightAsSteps*int32(d.axis())
		if here != forbidden && (here < cost || here == cost && off < leastOff) {
			seat, cost, leastOff = nodes[i], here, off
		}
	}
	return seat, cost
}
