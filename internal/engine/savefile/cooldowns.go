package savefile

import (
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
)

// cooldownNames names each of the tables' Cooldowns so that it survives the reordering of others.
func cooldownNames(t *chart.Tables) []cooldownName {
	names, alike := make([]cooldownName, len(t.Cooldowns)), map[cooldownName]int{}
	for i, e := range t.Cooldowns {
		first := cooldownName{savedEdge{To: e.Target.ID(), Event: e.Event}, e.Tag}
		if e.Spec.Source != nil {
			first.From = e.Source.ID()
		}
		names[i] = first
		names[i].Nth = alike[first]
		alike[first]++
	}
	return names
}

func (w *exporter) cooldowns() {
	for i, name := range cooldownNames(w.Tables) {
		t := w.Cells().Cooldowns[i]
		if left := t.Left(w.Now); left > 0 {
			w.out.Cooldowns = append(w.out.Cooldowns, savedCooldown{name, t.Total(), left})
		}
	}
}

// cooldowns leaves out those whose edge is gone.
func (in *importer) cooldowns(from []savedCooldown, s *machine.Snapshot) {
	if len(from) == 0 {
		return
	}
	places := map[cooldownName]int{}
	for i, name := range cooldownNames(in.Tables) {
		places[name] = i
	}
	for _, c := range from {
		source, target := in.lookUp(c.From), in.optional(c.To)
		inRange := c.Total > 0 && c.Total <= chart.MaxTicks && c.Remaining > 0 && c.Remaining <= c.Total+1
		if !in.require(inRange, "a cooldown is out of range") || source == nil || target == nil && c.To != "" {
			continue
		}
		c.From, c.To = source.ID(), target.ID()
		i, found := places[c.cooldownName]
		if !found {
			continue
		}
		// A machine cannot show a cooldown that is longer than its edge's, so a load follows a shorter one too.
		if ticks := int32(in.Cooldowns[i].CooldownTicks); in.retime || ticks < c.Total {
			c.Total, c.Remaining = ticks, max(c.Remaining+ticks-c.Total, 0)
		}
		s.Cells().Cooldowns[i] = machine.RunningTimer(uint32(c.Remaining), c.Total)
	}
}
