package world

import (
	"fmt"

	"github.com/stance/stance/internal/engine/machine"
)

// CheckBooks returns the first disagreement between the roster, the entities and the families' counts.
func (rt *Runtime) CheckBooks() error {
	holes, attached := 0, map[*family]int{}
	for place, m := range rt.order {
		if m == nil {
			holes++
			continue
		}
		f := groupOf(m).family
		switch {
		case int(m.Index()) != place || m.Has(machine.Gone) || f.rt != rt:
			return fmt.Errorf("the machine in place %d is gone, or belongs in another", place)
		case m.Entry() == nil:
			continue
		case !m.Entry().Valid() || (*machine.Machine)(m.Entry().Component(f.handle)) != m:
			return fmt.Errorf("the machine in place %d is not on its entity", place)
		case rt.scene.machineOf(m.Entity(), f.handle) != m:
			return fmt.Errorf("the machine in place %d is not found from its entity", place)
		}
		attached[f]++
	}
	if holes != rt.holes {
		return fmt.Errorf("the roster has %d holes, and counts %d", holes, rt.holes)
	}
	for _, f := range rt.families {
		entities := 0
		for _, col := range rt.scene.homes[f] {
			entities += len(col.Entities())
		}
		if attached[f] != entities || f.attached != entities {
			return fmt.Errorf("chart %q is on %d entities, has %d machines and counts %d", f.chart.name, entities, attached[f], f.attached)
		}
	}
	return nil
}

// RosterLength counts the holes too.
func (rt *Runtime) RosterLength() int { return len(rt.order) }
