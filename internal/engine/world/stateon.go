package world

import (
	"github.com/stance/stance/internal/anim"
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
)

// StateOn returns the state of m whose clip a sprite plays, or nil.
func StateOn(m *machine.Machine, p *anim.Player) *chart.State {
	states := m.Tables().ByIndex
	if driverOf(p) != m || !p.Link.Cued || int(p.Link.State) >= len(states) { // The sprite may be an old copy.
		return nil
	}
	return states[p.Link.State]
}
