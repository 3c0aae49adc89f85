package world

import (
	"slices"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
)

func (g *group) noteHolder(m *machine.Machine, s *chart.State, active bool) {
	if set := &g.holders[s.Index]; *set != nil {
		set.put(m.Index(), active)
	}
}

// holdersOf returns the machines in a state. From the first call on, steps keep the set up to date.
func (g *group) holdersOf(s *chart.State) bitset {
	if g.holders == nil {
		g.holders, g.rt.crowd.Followed = make([]bitset, len(g.ByIndex)), true
	}
	if g.holders[s.Index] == nil {
		g.holders[s.Index] = bitset{}
		for m := range g.Machines() {
			if m.IsIn(s) {
				g.noteHolder(m, s, true)
			}
		}
	}
	return g.holders[s.Index]
}

// EachIn yields the entities that are in a state when it is called and still are at their turn.
func (rt *Runtime) EachIn(handle donburi.IComponentType, state string, yield func(*donburi.Entry) bool) {
	g := rt.familyOf(handle).group
	s, _ := g.Named(state, nil)
	if s == nil {
		return
	}
	machines := rt.list(g.holdersOf(s))
	if g.shared != nil && len(machines) > 0 {
		rt.scene.adopt()
		machines = slices.AppendSeq(machines[:0], bearers(g.shared))
	}
	defer rt.unlist(machines)
	for _, m := range machines {
		if !m.Has(machine.Gone) && standsFor(m).IsIn(s) && m.Entry().HasComponent(handle) && !yield(m.LiveEntry()) {
			return
		}
	}
}
