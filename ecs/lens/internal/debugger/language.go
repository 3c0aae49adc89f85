package debugger

import (
	"fmt"
	"maps"
	"slices"

	"github.com/stance/stance/ecs/lens/internal/canvas"
	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/explain"
	"github.com/stance/stance/internal/engine/machine"
)

// This file shows what an edge's label cannot: meta, cooldowns that run, and the odds of a draw.

// metaLines returns a state's own meta, as "damage: 12".
func metaLines(s *chart.State) (lines []string) {
	for _, key := range slices.Sorted(maps.Keys(s.Meta)) {
		lines = append(lines, key+": "+explain.Describe(s.Meta[key]))
	}
	return lines
}

// showMeta lists what Machine.Meta would give outside a handler.
func showMeta(u *ui.UI, c *ui.Column, m *machine.Machine) {
	var keys []string
	for s := m.Current(); s != nil; s = s.Parent {
		keys = slices.AppendSeq(keys, maps.Keys(s.Meta))
	}
	slices.Sort(keys)
	keys = slices.Compact(keys)
	if len(keys) > 0 {
		c.Heading("Meta")
	}
	for _, key := range keys[:min(len(keys), maxRows)] {
		fact(u, c.Row(20), key, paint.Style{}, explain.Describe(m.Current().MetaOf(key)))
	}
}

// coolingEdges returns the edges that a cooldown keeps closed, whether or not their states are
// active. The edges from one tag share a cooldown, and the first stands for all.
func coolingEdges(m *machine.Machine) (edges []*chart.Edge) {
	listed := map[int]bool{}
	for _, e := range m.Tables().Edges {
		if m.CooldownLeft(e) > 0 && !listed[e.Cooler] {
			listed[e.Cooler] = true
			edges = append(edges, e)
		}
	}
	return edges
}

func showCooldowns(u *ui.UI, c *ui.Column, m *machine.Machine) {
	edges := coolingEdges(m)
	if len(edges) > 0 {
		c.Heading("Cooldowns")
	}
	for _, e := range edges[:min(len(edges), maxRows)] {
		title := edgeTitle(e)
		if e.Tag != "" {
			title = "#" + e.Tag + " → " + briefly(e.Target)
		}
		fact(u, c.Row(20), title, paint.Style{}, canvas.Count(m.CooldownLeft(e))+" of "+canvas.Count(e.CooldownTicks)+" left")
	}
}

// odds returns a weighted edge's share of a draw among the edges that nothing is known to block, or "".
func odds(status explain.EdgeStatus, all []explain.EdgeStatus) string {
	if status.Edge.Weight == nil || status.Blocks != nil {
		return ""
	}
	total := 0.0
	for _, other := range all {
		if other.Blocks == nil && other.Edge.DrawsWith(status.Edge) {
			total += *other.Edge.Weight
		}
	}
	return fmt.Sprintf("%.3g%% of the draw among the edges not blocked", 100**status.Edge.Weight/total)
}
