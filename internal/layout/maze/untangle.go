package maze

import (
	"math/rand/v2"
	"slices"
)

const (
	maxGroup  = 4 // wires that are taken up together
	maxRounds = 24
	maxIdle   = 6 // rounds in a row with no gain
)

// untangle lays the given wires again, alone and then with those in their way, until the steps reach limit
// or several rounds gain nothing.
func (s *solver) untangle(wires []int, limit int) {
	random := rand.New(rand.NewPCG(1, 1))
	idle := 0
	for round := 0; round < maxRounds && idle < maxIdle; round++ {
		idle++
		for _, w := range wires {
			if s.steps >= limit {
				return
			}
			group := []int{w}
			if round > 0 {
				others := s.suspects(w, round)
				if len(others) == 0 {
					continue
				}
				random.Shuffle(len(others), func(i, j int) { others[i], others[j] = others[j], others[i] })
				group = append(group, others[:min(len(others), 1+random.IntN(maxGroup-1))]...)
			}
			if s.relay(group) {
				idle = 0
			}
		}
	}
}

// suspects returns the wires that may be keeping wire w from a better way. Those that it meets are the likeliest.
// One that shares a box with it may hold the place that it needs on the border, so every other round tries those too.
func (s *solver) suspects(w, round int) []int {
	rivals := s.rivals(w)
	if len(rivals) > 0 && round%2 == 0 || len(rivals) == 0 && s.crooked(w) {
		return append(rivals, s.companions(w, rivals)...)
	}
	return rivals
}

// straighten takes out the kinks that hasty searches, and wires that have since moved, left in the given wires.
func (s *solver) straighten(wires []int, limit int) {
	s.exact = true
	for _, w := range wires {
		if s.steps < limit && len(s.route(w).Corners) > 3 {
			s.relay([]int{w})
		}
	}
}

// crooked reports whether wire w has more bends than any two boxes need, or its label no seat.
func (s *solver) crooked(w int) bool {
	return len(s.route(w).Corners) > 4 || s.unseated(w, s.trail[w])
}

// relay takes a group of wires up and lays them again in order. It keeps the change, and reports true, if that is cheaper.
func (s *solver) relay(group []int) bool {
	var old []trail
	allowance := int32(0)
	for _, w := range group {
		s.mark(w, -1)
		old, allowance = append(old, s.trail[w]), allowance+s.price(w, s.trail[w])
	}
	laid := 0
	for i, w := range group {
		// The wires still to come will cost their length at least.
		later := int32(0)
		for _, next := range group[i+1:] {
			later += int32(s.span(next)/Pitch) * costStep
		}
		t, price := s.cheapest(w, allowance-later)
		if t.nodes == nil || price >= allowance-later {
			break
		}
		s.trail[w], allowance = t, allowance-price
		s.mark(w, +1)
		laid++
	}
	if laid == len(group) {
		return true
	}
	for _, w := range group[:laid] {
		s.mark(w, -1)
	}
	for i, w := range group {
		s.trail[w] = old[i]
		s.mark(w, +1)
	}
	return false
}

// rivals returns the wires that meet wire w or its label, and those whose labels it meets.
func (s *solver) rivals(w int) []int {
	var contested, covered []int32
	s.mark(w, -1)
	for _, n := range s.trail[w].nodes {
		if s.nodes[n].wires != [2]uint16{} {
			contested = append(contested, n)
		}
		if s.nodes[n].labels > 0 {
			covered = append(covered, n)
		}
	}
	for n := range s.reserved(w) {
		if s.nodes[n].wires != [2]uint16{} {
			contested = append(contested, n)
		}
	}
	s.mark(w, +1)
	if contested == nil && covered == nil {
		return nil
	}
	var found []int
	for other, t := range s.trail {
		meets := slices.ContainsFunc(contested, func(n int32) bool { return slices.Contains(t.nodes, n) })
		for n := range s.reserved(other) {
			meets = meets || slices.Contains(covered, n)
		}
		if meets && other != w {
			found = append(found, other)
		}
	}
	return found
}

// companions returns the wires that share a box with wire w, apart from those that are known already.
func (s *solver) companions(w int, known []int) []int {
	var found []int
	own := s.wires[w]
	for i, other := range s.wires {
		shares := other.From == own.From || other.From == own.To || other.To == own.From || other.To == own.To
		if shares && i != w && !slices.Contains(known, i) {
			found = append(found, i)
		}
	}
	return found
}
