package machine

import (
	"math/rand/v2"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/plan"
)

// Generator is a machine's source of chance. Until it is seeded or drawn from it takes no room,
// and stands for the one that the machine's chart and birth give.
type Generator struct {
	rand.PCG
	IsSet bool
}

// seeded spreads a seed over the whole state, so that seeds which lie next to each other give unlike streams.
func seeded(seed uint64) Generator {
	spread := rand.NewPCG(seed, seed)
	return Generator{*rand.NewPCG(spread.Uint64(), spread.Uint64()), true}
}

// GeneratorAt returns the generator of a machine with these extras and that birth.
func (x *Extras) GeneratorAt(t *chart.Tables, birth uint32) Generator {
	if x.Generator.IsSet {
		return x.Generator
	}
	return seeded(t.NameHash + uint64(birth))
}

// Birth returns the number from which the machine's generator starts unless it is seeded.
func (m *Machine) Birth() uint32 { return m.header().Birth }

// SetBirth sets that number. The machines of one chart in one world should each have their own.
func (m *Machine) SetBirth(birth uint32) { m.header().Birth = birth }

// Seed starts the machine's generator anew.
func (m *Machine) Seed(seed uint64) { m.ensureExtras().Generator = seeded(seed) }

// HasGenerator reports whether the generator has been seeded or drawn from.
func (m *Machine) HasGenerator() bool { return m.extras().Generator.IsSet }

// Source is a machine as a source of random numbers.
type Source Machine

// Uint64 draws from the machine's generator.
func (s *Source) Uint64() uint64 {
	m := (*Machine)(s)
	x := m.ensureExtras()
	x.Generator = x.GeneratorAt(m.group.Tables, m.Birth())
	return x.Generator.Uint64()
}

func (m *Machine) random() *rand.Rand { return rand.New((*Source)(m)) }

// draw replaces mv, whose weighted edge may be taken, with a move that is drawn from among it
// and those of its peers that mayTake. It leaves them all in r.drawn.
func (r *run) draw(mv *plan.Move, request *chart.Transition, mayTake func(*plan.Move) bool) {
	first, leaf := mv.Edge, mv.From
	r.drawn = append(r.drawn[:0], *mv)
	total := *first.Weight
	for _, peer := range first.Peers {
		mv.Edge, mv.Waits = peer, false
		r.m.describe(&mv.Transition, peer, leaf, request)
		if peer != first && !r.isOver() && mayTake(mv) {
			r.drawn = append(r.drawn, *mv)
			total += *peer.Weight
		}
	}
	chosen := 0
	if len(r.drawn) > 1 {
		// The conversion keeps arm64 from fusing this with the subtractions, so that peers agree.
		point := float64(r.m.random().Float64() * total)
		for ; chosen < len(r.drawn)-1 && point >= *r.drawn[chosen].Edge.Weight; chosen++ {
			point -= *r.drawn[chosen].Edge.Weight
		}
	}
	*mv = r.drawn[chosen]
}

// DrawnPeer returns the edge that an earlier draw among the peers of e has chosen, while that waits for
// its delay, and otherwise nil. Edges that have only a delay are drawn when it is over, and so never wait.
func (m *Machine) DrawnPeer(e *chart.Edge) *chart.Edge {
	for _, peer := range e.Peers {
		if peer.Delay != nil && peer.Trigger != chart.OnEntry && m.timer(peer).Runs() {
			return peer
		}
	}
	return nil
}

// drawOnTrigger is draw for an edge that a request or a poll has found open.
func (r *run) drawOnTrigger(mv *plan.Move, q *Request, res *Result) {
	m, first := r.m, mv.Edge
	if drawn := m.DrawnPeer(first); drawn != nil {
		mv.Edge, mv.Waits, mv.Plan = drawn, true, &staying
		m.describe(&mv.Transition, drawn, mv.From, &res.Transition)
		return
	}
	r.draw(mv, &res.Transition, func(mv *plan.Move) bool {
		e, ignored := mv.Edge, *res
		if e.Rank < first.Rank { // It has been asked.
			return false
		}
		if e.Trigger.IsChecked() && (!m.mayTakeItself(e) || e.IsPointless(m.Active(), m.Past())) {
			return false
		}
		return r.isOpen(mv, q, &ignored) && takesPayload(e, &ignored) && r.isClear(mv, nil, &ignored)
	})
}

// drawOnTime is draw for an edge whose delay from the entry of its source is over.
// The peers that are due with it have had their turn.
func (r *run) drawOnTime(mv *plan.Move) {
	r.draw(mv, &chart.Transition{Cause: chart.CauseAuto}, func(mv *plan.Move) bool {
		return r.m.isDue(mv.Edge) && r.judgeDue(mv, nil) == takeNow
	})
	for i := range r.drawn {
		r.m.cancelTimer(r.drawn[i].Edge)
	}
}
