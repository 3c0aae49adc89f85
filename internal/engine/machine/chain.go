package machine

import (
	"slices"
	"strings"

	"github.com/stance/stance/internal/engine/chart"
)

// MaxChain bounds the steps of a request, and in a delivery the rounds and the changes of one machine.
const MaxChain = 1000

// Chain counts steps and keeps the targets of the latest, to name a cycle.
type Chain struct {
	Length int
	recent [16]uint16
}

// Add counts a step. target may be nil.
func (c *Chain) Add(target *chart.State) {
	c.recent[uint(c.Length)%uint(len(c.recent))] = target.Number()
	c.Length++
}

// Cycle names the states from the last but one visit of the latest up to it.
func (c *Chain) Cycle(m *Machine) string {
	var names []string
	for i := c.Length - 1; i >= max(0, c.Length-len(c.recent)); i-- {
		s := m.group.ByIndex[c.recent[i%len(c.recent)]]
		if s == nil {
			continue
		}
		names = append(names, s.String())
		if len(names) > 1 && names[0] == s.String() {
			break
		}
	}
	if names == nil {
		return "in " + m.Current().String()
	}
	slices.Reverse(names)
	return strings.Join(names, " → ")
}
