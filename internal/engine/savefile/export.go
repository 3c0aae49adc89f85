package savefile

import (
	"slices"
	"strconv"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/engine/timers"
)

// whichProps says whether an export has the props that were never set.
type whichProps bool

const (
	allProps   whichProps = true
	givenProps whichProps = false
)

type exporter struct {
	*machine.Snapshot
	wrap  func(any) *savedValue
	edges edgeNames
	out   *saved
	// hasHold says that it has written the timer of a HeldFor, which looks like any other.
	hasHold bool
}

// export names all in s by id. wrap packs a payload, and is not called for nil.
func export(s *machine.Snapshot, props whichProps, wrap func(any) *savedValue) *saved {
	t, cells := s.Tables, s.Cells()
	w := exporter{Snapshot: s, wrap: wrap, out: &saved{
		Chart: t.Name, Shape: strconv.FormatUint(t.Shape, 16),
		Started: s.Flags&machine.Unstarted == 0, Despawning: s.Flags&machine.Despawning != 0,
		Previous: t.ByIndex[cells.Previous].ID(), Latest: s.Active().In(cells.Latest).ID(),
	}}
	w.states()
	for i := range t.Props {
		if props == allProps || cells.IsGiven(i) {
			w.out.Props = append(w.out.Props, savedProp{t.Props[i].Name, *wrap(s.Prop(&t.Props[i]).Any())})
		}
	}
	w.extras(s.Extras())
	w.cooldowns()
	w.generator()
	w.out.Version = w.lowestVersion()
	return w.out
}

// lowestVersion returns the first version of the format that can hold what was written.
func (w *exporter) lowestVersion() int {
	hasReadings := slices.ContainsFunc(w.out.Buffers, func(b savedWait) bool { return len(b.Later) > 0 })
	if w.hasHold || hasReadings || w.out.Cooldowns != nil || w.out.Generator != nil || w.out.Marks != nil {
		return 2
	}
	return 1
}

// generator writes one that is yet to be drawn from too, if the chart will draw from it.
func (w *exporter) generator() {
	if x := w.Extras(); x.Generator.IsSet || w.Tables.Draws {
		generator := x.GeneratorAt(w.Tables, w.Cells().Birth)
		w.out.Generator, _ = generator.MarshalBinary() // It cannot fail.
	}
}

func (w *exporter) value(data any) *savedValue {
	if data == nil {
		return nil
	}
	return w.wrap(data)
}

func (w *exporter) states() {
	out, cells := w.out, w.Cells()
	out.States = []savedState{}
	for s := range w.Active().All() {
		slot := cells.Slots[s.Slot]
		out.States = append(out.States, savedState{s.ID(), timers.Age(slot.Entered, w.Now), w.value(w.Payload(s.Slot)), slot.Shown})
		for _, e := range s.Timed {
			switch t := cells.Timers[e.Timer]; {
			case t.Runs():
				held := machine.HeldTimer{Edge: e, Trigger: w.Extras().TriggerOf(e), Total: t.Total(), Remaining: int32(t.Due - w.Now)}
				out.Timers = append(out.Timers, w.timer(held))
			case t.IsSpent() || e.Trigger == chart.OnEntry:
				out.Timers = append(out.Timers, savedTimer{savedEdge: w.edges.nameOf(e), Over: true})
			}
		}
	}
	if !w.Active().Has(w.Tables.Root) {
		out.StopData = w.value(w.Payload(chart.RootSlot))
	}
}

func (w *exporter) timer(t machine.HeldTimer) savedTimer {
	w.hasHold = w.hasHold || t.Edge.HeldFor != nil
	return savedTimer{savedEdge: w.edges.nameOf(t.Edge), Total: t.Total, Remaining: t.Remaining, Data: w.value(t.Data), Forced: t.Forced}
}

func (w *exporter) memory(memory *machine.Memory) savedStates {
	out := savedStates{States: []savedState{}}
	for _, held := range memory.States {
		out.States = append(out.States, savedState{ID: held.State.ID(), Data: w.value(held.Data)})
	}
	for _, t := range memory.Timers {
		out.Timers = append(out.Timers, w.timer(t))
	}
	return out
}

func (w *exporter) extras(x *machine.Extras) {
	out := w.out
	out.Paused, out.Frozen, out.Scale, out.Credit = x.Paused, x.Frozen, x.Scale().Float(), x.Credit.Float()
	for i := range x.Histories {
		out.Histories = append(out.Histories, savedHistory{x.Histories[i].Owner.ID(), w.memory(&x.Histories[i])})
	}
	for i := range x.Stack {
		out.Stack = append(out.Stack, w.memory(&x.Stack[i]))
	}
	for _, lock := range x.Locks {
		out.Locks = append(out.Locks, savedLock{lock.State.ID(), lock.Name})
	}
	for _, mark := range x.Marks {
		out.Marks = append(out.Marks, savedLock{mark.State.ID(), mark.Name})
	}
	if q := x.Queued; q.State != nil {
		out.Queue = &savedWait{Name: q.State.ID(), Tries: q.Tries, Data: w.value(q.Data), Forced: q.Forced}
	}
	for b := range x.Buffers.All() {
		out.Buffers = append(out.Buffers, savedWait{
			Name: w.Tables.EventNames.All()[b.Event], Later: b.Later, Tries: b.Tries, Data: w.value(b.Data), Forced: b.Forced, Heard: b.Heard,
		})
	}
	for _, t := range slices.Concat(x.Trail.Parts()) {
		out.Trail = append(out.Trail, savedTransition{
			From: t.From.ID(), To: t.To.ID(), Requested: t.Requested.ID(),
			Event: t.Event, Data: w.value(t.Data), Cause: t.Cause.String(), Forced: t.Forced, Redirects: t.Redirects,
		})
	}
}
