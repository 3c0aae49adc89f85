package maze

import "slices"

// After twice this many steps in all, searches head more and more greedily for their goal.
// Routes get worse, but they still keep every rule, and a large chart stays quick.
const patience = 1_000_000

// A state of the search is a node, the axis along which the wire came to it, and whether its label has a seat yet.
type state int32

const seatedBit = 2

func stateOf(n int32, d direction, seated state) state { return state(n<<2) | seated | state(d.axis()) }
func (st state) node() int32                           { return int32(st >> 2) }

// visit is the cheapest known way to a state. It counts only if it is from the current search.
type visit struct {
	cost    int32
	from    state // 0 at the start of a wire
	search  uint16
	heading direction
	done    bool
}

// finder is the scratch memory of the A* search, and what it knows of the admitted wire.
type finder struct {
	visits []visit
	queue  queue
	search uint16
	steps  int
	exact  bool // searches find the very cheapest way, however long that takes

	stages       []int32 // by a box's index plus one
	inward       bool    // the source holds the target
	source, goal block
	lane         int32
	home, target int32 // the indexes of the source and the target, plus one
	greed        int32 // what the estimate takes a step to cost
	bound        int32
}

func newFinder(g *grid, boxes int) finder {
	return finder{visits: make([]visit, 4*len(g.nodes)), stages: make([]int32, boxes+1)}
}

// find returns the nodes of the admitted wire's cheapest way under bound, or nil.
// If reach is not 0, the way must pass a seat for a label of that reach.
func (s *solver) find(reach, bound int32) []int32 {
	s.begin(reach == 0, bound)
	for {
		st, ok := s.queue.pop()
		if !ok {
			return nil
		}
		v, n, seated := &s.visits[st], st.node(), st&seatedBit
		if v.done {
			continue
		}
		v.done = true
		s.steps++
		if s.nodes[n].box == s.target {
			if seated != 0 {
				return s.retrace(st)
			}
			continue
		}
		for _, d := range [3]direction{(v.heading + 1) & 3, (v.heading + 3) & 3, v.heading} {
			cost := v.cost
			if d != v.heading {
				bend := s.bendCost(n, d)
				if bend == forbidden || v.from == 0 { // a wire leaves its border at a right angle
					continue
				}
				cost += bend
			}
			step := s.stepCost(n, d)
			if step == forbidden {
				continue
			}
			s.offer(stateOf(n+s.stride[d], d, seated), st, d, cost+step)
			if seated == 0 {
				s.offerSeat(st, d, cost, reach)
			}
		}
	}
}

// begin starts a search from all the nodes just inside the source's border.
func (s *solver) begin(seated bool, bound int32) {
	s.search++
	if s.search == 0 {
		clear(s.visits)
		s.search = 1
	}
	s.queue.reset()
	// Few steps are as cheap as costStep, so an estimate that is half as much again loses little and saves time.
	s.bound, s.greed = bound, int32(costStep*3/2)<<min(max(0, s.steps/patience-1), 5)
	if s.exact {
		s.greed = costStep
	}
	layer := state(0)
	if seated {
		layer = seatedBit
	}
	port := func(col, row int32, d direction) {
		if s.inward {
			d = d.opposite()
		}
		n := s.at(col, row)
		if at := s.nodes[n]; at.box == s.home && at.flags&(shut<<d.axis()) == 0 {
			s.offer(stateOf(n, d, layer), 0, d, s.startCost(n, d))
		}
	}
	for row := s.source.top + 1; row < s.source.bottom; row++ {
		port(s.source.left, row, left)
		port(s.source.right, row, right)
	}
	for col := s.source.left + 1; col < s.source.right; col++ {
		port(col, s.source.top, up)
		port(col, s.source.bottom, down)
	}
}

// offerSeat offers to go on from a state in direction d, straight under the label and out at its other side.
func (s *solver) offerSeat(from state, d direction, cost, reach int32) {
	half, stride := halfRun(reach, d), s.stride[d]
	seat := from.node() + half*stride
	covered := s.seatCost(seat, reach)
	if covered == forbidden {
		return
	}
	last := s.stepCost(seat+(half-1)*stride, d)
	if last != forbidden && s.nodes[seat+half*stride].box != s.target {
		// The wire itself also meets what the label covers.
		s.offer(stateOf(seat+half*stride, d, seatedBit), from, d, cost+covered+covered/3+(2*half-1)*costStep+last)
	}
}

// offer queues a way to a state, unless a cheaper one is known or it cannot end under the bound.
func (s *solver) offer(st, from state, d direction, cost int32) {
	v := &s.visits[st]
	if v.search == s.search && (v.done || v.cost <= cost) {
		return
	}
	col, row := s.split(st.node())
	across, along := max(0, s.goal.left-col, col-s.goal.right), max(0, s.goal.top-row, row-s.goal.bottom)
	least := cost
	if across > 0 && (along > 0 || d.axis() == 1) || along > 0 && d.axis() == 0 {
		least += costBend
	}
	if least+(across+along)*costStep >= s.bound {
		return
	}
	*v = visit{cost: cost, from: from, search: s.search, heading: d}
	s.queue.push(st, least+(across+along)*s.greed)
}

// retrace returns the nodes on the way to a state, with those under a label filled in.
func (s *solver) retrace(st state) []int32 {
	nodes := []int32{st.node()}
	for v := s.visits[st]; v.from != 0; v = s.visits[v.from] {
		for nodes[len(nodes)-1] != v.from.node() {
			nodes = append(nodes, nodes[len(nodes)-1]-s.stride[v.heading])
		}
	}
	slices.Reverse(nodes)
	return nodes
}
