package savefile

import (
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
)

// timers returns the running timers whose edges are still there. over says of each edge that
// the save has whether its timer had fired or been cancelled.
func (in *importer) timers(from []savedTimer, holds func(*chart.State) bool) (running []machine.HeldTimer, over map[*chart.Edge]bool) {
	over = map[*chart.Edge]bool{}
	for _, t := range from {
		e := in.edge(t.savedEdge)
		if _, repeated := over[e]; e == nil || repeated || !holds(e.Source) {
			continue
		}
		over[e] = t.Over
		if t.Over || !e.Counts() {
			continue
		}
		if !in.require(t.Total >= 0 && t.Total <= chart.MaxTicks && t.Remaining <= t.Total+1, "a timer has more left than its delay") {
			continue
		}
		if in.retime && !e.ComputesDelay() {
			t.Total, t.Remaining = int32(e.Ticks), t.Remaining+int32(e.Ticks)-t.Total
		}
		trigger := machine.Trigger{Data: in.value(t.Data), Forced: t.Forced}
		running = append(running, machine.HeldTimer{Edge: e, Trigger: trigger, Total: t.Total, Remaining: t.Remaining})
	}
	return running, over
}

// setTimers sets those of the snapshot's active states. Edges that the chart has gained are timed from their source's entry.
func (in *importer) setTimers(from []savedTimer, s *machine.Snapshot) {
	cells := s.Cells()
	running, over := in.timers(from, s.Active().Has)
	for _, t := range running {
		cells.Timers[t.Edge.Timer] = machine.RunningTimer(uint32(t.Remaining), t.Total)
		s.EnsureExtras().SetTrigger(t.Edge, t.Trigger)
	}
	for state := range s.Active().All() {
		for _, e := range state.Timed {
			switch isOver, known := over[e]; {
			case isOver && e.FiresOnce():
				cells.Timers[e.Timer] = machine.SpentTimer()
			case known || e.Trigger != chart.OnEntry:
			case e.ComputesDelay():
				s.Untimed = append(s.Untimed, e)
			default:
				age := -cells.Slots[state.Slot].Entered
				cells.Timers[e.Timer] = machine.RunningTimer(uint32(max(int64(e.Ticks)-int64(age), 0)), int32(e.Ticks))
			}
		}
	}
}
