package maze

import "slices"

// cheapest returns the best trail for wire w, which must not be on the grid, and its price.
// The trail is empty if there is none under bound.
func (s *solver) cheapest(w int, bound int32) (trail, int32) {
	s.admit(w)
	best := trail{nodes: s.find(0, bound)}
	if best.nodes == nil || s.wires[w].LabelWidth == 0 {
		return best, s.price(w, best)
	}
	// Most wires pass a free seat anyway. The search for both at once is slower, so it is kept for the rest.
	var covered int32
	best.seat, covered = s.bestSeat(best.nodes, s.reach(w))
	least := s.price(w, best)
	if covered == 0 {
		return best, least
	}
	other := trail{nodes: s.find(s.reach(w), min(bound, least))}
	if other.nodes == nil || repeats(other.nodes) {
		return best, least
	}
	other.seat, _ = s.bestSeat(other.nodes, s.reach(w))
	price := s.price(w, other)
	if price == forbidden || price >= least {
		return best, least
	}
	return other, price
}

// repeats reports whether a wire meets itself, as it may on its way back from a seat.
func repeats(nodes []int32) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(nodes)))) < len(nodes)
}
