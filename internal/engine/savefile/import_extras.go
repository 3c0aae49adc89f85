package savefile

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/engine/timers"
)

func (in *importer) extras(from *saved, s *machine.Snapshot) {
	x := s.EnsureExtras()
	x.Pace = in.pace(from)
	if in.require(len(from.Stack) <= machine.MaxStack, "its stack is past the limit of "+strconv.Itoa(machine.MaxStack)) {
		for _, entry := range from.Stack {
			x.Stack = append(x.Stack, in.memory(entry, nil))
		}
	}
	in.histories(from.Histories, x)
	x.Locks, x.Marks = in.locks(from.Locks, s), in.locks(from.Marks, s)
	in.cooldowns(from.Cooldowns, s)
	if from.Generator != nil {
		err := x.Generator.UnmarshalBinary(from.Generator)
		x.Generator.IsSet = in.require(err == nil, "its generator cannot be read")
	}
	in.queue(from.Queue, x)
	in.buffers(from.Buffers, x)
	in.props(from.Props, s)
	in.trail(from.Trail, x)
}

func (in *importer) pace(from *saved) timers.Pace {
	pace := timers.Pace{Paused: from.Paused, Frozen: from.Frozen}
	if in.require(timers.ValidScale(from.Scale) && from.Credit >= 0 && from.Credit < 1, "its time scale is out of range") {
		pace.Extra, pace.Credit = timers.ScaleOf(from.Scale)-timers.Unit, timers.ScaleOf(from.Credit)
	}
	in.require(from.Frozen >= 0 && from.Frozen <= chart.MaxTicks, "its freeze is out of range")
	return pace
}

func (in *importer) histories(from []savedHistory, x *machine.Extras) {
	seen := map[*chart.State]bool{}
	for _, history := range from {
		owner := in.needed(history.ID)
		if owner != nil && !seen[owner] && in.require(owner.Kind.IsHistory(), strconv.Quote(history.ID)+" is no history") {
			seen[owner] = true
			*x.EnsureHistory(owner) = in.memory(history.savedStates, owner)
		}
	}
}

func (in *importer) locks(from []savedLock, s *machine.Snapshot) (locks []machine.Lock) {
	for _, lock := range from {
		state := in.needed(lock.State)
		if state != nil && s.Active().Has(state) {
			locks = append(locks, machine.Lock{State: state, Name: lock.Name})
		} else {
			in.require(!in.sameShape, "it has a lock on a state that is not active")
		}
	}
	slices.SortStableFunc(locks, func(a, b machine.Lock) int { return cmp.Compare(a.State.Index, b.State.Index) })
	return locks
}

func (in *importer) trigger(from *savedWait) machine.Trigger {
	return machine.Trigger{Data: in.value(from.Data), Forced: from.Forced}
}

func (in *importer) queue(from *savedWait, x *machine.Extras) {
	if from == nil || !in.require(from.Name != "" && from.Tries != 0 && from.Tries >= -1, "its queued change has no state or no time") {
		return
	}
	target := in.needed(from.Name)
	if target != nil {
		x.Queued = machine.Queued{State: target, Trigger: in.trigger(from), Tries: from.Tries}
	}
}

// buffers leaves out the readings whose event is gone.
func (in *importer) buffers(from []savedWait, x *machine.Extras) {
	seen := map[string]bool{}
	for _, b := range from {
		readings := append([]string{b.Name}, b.Later...)
		key := fmt.Sprintf("%q", readings)
		readings = slices.DeleteFunc(readings, func(event string) bool { return in.EventNames.Find(event) < 0 })
		if in.require(b.Tries > 0 && !seen[key], "a buffer is repeated or has no time") && len(readings) > 0 {
			event := in.EventNames.Find(readings[0])
			x.Buffers.Add(machine.Buffered{Event: event, Later: readings[1:], Trigger: in.trigger(&b), Heard: b.Heard, Tries: b.Tries})
		}
		seen[key] = true
	}
}

func (in *importer) props(from []savedProp, s *machine.Snapshot) {
	for _, p := range from {
		name, mapped := in.renames["prop:"+p.Name]
		if !mapped {
			name = p.Name
		}
		value := chart.ValueOf(in.value(&p.savedValue))
		switch i := in.PropNames.Find(name); {
		case mapped && name == "":
		case i < 0 && in.inWorld:
			in.fail("prop %q is no longer in the chart; map %q to another, or to nothing, with LoadMapped", name, in.Name+":prop:"+p.Name)
		case i < 0:
			in.fail("prop %q is no longer in the chart; map %q to another, or to nothing, with UnmarshalMapped", name, "prop:"+p.Name)
		case in.Props[i].Initial.Kind != value.Kind:
			in.fail("prop %q was saved as %s and is now of type %v", name, p.Type, in.Props[i].Initial.Kind)
		default:
			s.SetProp(&in.Props[i], value)
		}
	}
}

func (in *importer) trail(from []savedTransition, x *machine.Extras) {
	for _, t := range from[max(0, len(from)-in.Trail):] {
		cause := chart.CauseDebug
		for cause > chart.CauseNone && !strings.EqualFold(cause.String(), t.Cause) {
			cause--
		}
		in.require(cause != chart.CauseNone, "its trail has the unknown cause "+strconv.Quote(t.Cause))
		x.Trail.Add(&chart.Transition{
			From: in.optional(t.From), To: in.optional(t.To), Requested: in.optional(t.Requested),
			Event: t.Event, Data: in.value(t.Data), Cause: cause, Forced: t.Forced, Redirects: t.Redirects,
		}, in.Trail)
	}
}
