package reference_test

import (
	"fmt"
	"slices"
	"strings"

	"github.com/stance/stance/component"
)

// checkExplanation panics if Explain changes the machine, or disagrees with Can about an event.
func (m *engineMachine) checkExplanation() {
	before := m.Checksum()
	x := m.Explain()
	if m.Checksum() != before {
		panic("Explain has changed the checksum")
	}
	// Can answers for the start of a machine that is in no state, and inside a change only for the regions that have a leaf.
	if m.Machine.Current() == nil || m.Request().Cause != 0 {
		return
	}
	for _, event := range m.world.charts[m.model].Events() {
		edges := slices.DeleteFunc(slices.Clone(x.Edges), func(e component.EdgeStatus) bool {
			return strings.Split(e.Label, " ")[0] != event
		})
		// A lock or a guard stops a delayed edge, but not the Send that starts its delay.
		if slices.ContainsFunc(edges, func(e component.EdgeStatus) bool { return strings.Contains(e.Label, " after ") }) {
			continue
		}
		isClear := slices.ContainsFunc(edges, func(e component.EdgeStatus) bool { return len(e.Blocks) == 0 })
		if can := m.Machine.Can(event); can != isClear {
			panic(fmt.Sprintf("Can(%q) gives %t, and Explain\n%v", event, can, x))
		}
	}
}
