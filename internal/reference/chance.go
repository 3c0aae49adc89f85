package reference

import (
	"math/rand/v2"
	"slices"

	"github.com/stance/stance/component"
)

// Seed starts the generator where the engine's starts. The interpreter knows no other way to start it.
func (m *Machine) Seed(seed uint64) {
	spread := rand.NewPCG(seed, seed)
	m.generator.Seed(spread.Uint64(), spread.Uint64())
}

// Rand returns the machine's generator.
func (m *Machine) Rand() *rand.Rand { return rand.New(&m.generator) }

func (e *Edge) isWeightless() bool { return e.Weight != nil && *e.Weight == 0 }

// peers returns the weighted edges with the source, trigger and priority of e, which is one of them.
func (e *Edge) peers() []*Edge {
	return slices.DeleteFunc(e.Source.edgesFor(e.trigger(), e.On), func(other *Edge) bool {
		return other.Weight == nil || other.Priority != e.Priority
	})
}

// draw returns one of the moves, in proportion to the weights of their edges.
func (m *Machine) draw(moves []*move) *move {
	if len(moves) == 1 {
		return moves[0]
	}
	total := 0.0
	for _, mv := range moves {
		total += *mv.edge.Weight
	}
	point := float64(m.Rand().Float64() * total)
	for _, mv := range moves {
		point -= *mv.edge.Weight
		if point < 0 {
			return mv
		}
	}
	return moves[len(moves)-1]
}

// drawOnTrigger returns the move to make when that of a weighted edge is the first that may be made.
func (c *choice) drawOnTrigger(mv *move) *move {
	peers := mv.edge.peers()
	for _, e := range peers {
		if e.After != nil && c.timers[e] != nil { // An earlier draw stands until its delay is over.
			waiting := c.moveAlong(e, mv.From, c.res.Transition)
			waiting.wait()
			return waiting
		}
	}
	open := []*move{mv}
	for _, e := range peers[slices.Index(peers, mv.edge)+1:] {
		unreported := *c.res
		aside := choice{Machine: c.Machine, trigger: c.trigger, request: c.request, res: &unreported}
		other := c.moveAlong(e, mv.From, c.res.Transition)
		if aside.isOpen(other) && aside.isClear(other) {
			open = append(open, other)
		}
	}
	return c.draw(open)
}

// drawOnTime is drawOnTrigger for an edge that has only a delay, and is due.
func (m *Machine) drawOnTime(mv *move) *move {
	open := []*move{mv}
	for _, e := range mv.edge.peers() {
		other := m.moveAlong(e, mv.From, Transition{Cause: component.CauseAuto})
		if e != mv.edge && m.isDue(e) && !m.isCancelled(other) && !m.mustWait(other) {
			open = append(open, other)
		}
	}
	for _, other := range open {
		delete(m.timers, other.edge)
	}
	return m.draw(open)
}
