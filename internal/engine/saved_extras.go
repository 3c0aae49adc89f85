package engine

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// memory fits a stack entry, or what a history holds if owner is not nil.
func (in *importer) memory(from savedStates, owner *State) memory {
	mem, holds := memory{owner: owner}, map[*State]bool{}
	for _, p := range in.place(from.States, owner == nil) {
		if owner == nil || p.state.parent == owner.parent || owner.kind == DeepHistory && owner.parent.Contains(p.state) {
			held := heldState{state: p.state}
			if p.saved != nil {
				held.data = in.value(p.saved.Data)
			}
			mem.states, holds[p.state] = append(mem.states, held), true
		}
	}
	mem.timers, _ = in.timers(from.Timers, func(s *State) bool { return holds[s] })
	return mem
}

func (in *importer) extras(from *saved, active func(*State) bool) *extras {
	x := &extras{paused: from.Paused, frozen: from.Frozen, scale: unitScale}
	if in.require(from.Scale >= 0 && from.Scale <= maxScale && from.Credit >= 0 && from.Credit < 1, "its time scale is out of range") {
		x.scale, x.credit = fixedScale(from.Scale), int64(math.Round(from.Credit*unitScale))
	}
	in.require(from.Frozen >= 0 && from.Frozen <= MaxTicks, "its freeze is out of range")
	if in.require(len(from.Stack) <= MaxStack, "its stack is past the limit of "+strconv.Itoa(MaxStack)) {
		for _, entry := range from.Stack {
			x.stack = append(x.stack, in.memory(entry, nil))
		}
	}
	for _, h := range from.Histories {
		if owner := in.needed(h.ID); owner != nil && in.require(owner.kind.IsHistory(), strconv.Quote(h.ID)+" is no history") {
			if i, found := x.findHistory(owner); !found {
				x.histories = slices.Insert(x.histories, i, in.memory(h.savedStates, owner))
			}
		}
	}
	for _, l := range from.Locks {
		if s := in.needed(l.State); active(s) {
			x.locks = append(x.locks, lock{s, l.Name})
		} else {
			in.require(!in.sameShape, "it has a lock on a state that is not active")
		}
	}
	in.waits(from, x)
	in.setProps(from.Props, x)
	for _, t := range from.Trail[max(0, len(from.Trail)-in.Trail):] {
		cause := CauseDebug
		for cause > CauseNone && !strings.EqualFold(cause.String(), t.Cause) {
			cause--
		}
		in.require(cause != CauseNone, "its trail has the unknown cause "+strconv.Quote(t.Cause))
		x.trail = append(x.trail, Transition{
			in.optional(t.From), in.optional(t.To), in.optional(t.Requested), t.Event, in.value(t.Data), cause, t.Forced, t.Redirects,
		})
	}
	return x
}

func (in *importer) waits(from *saved, x *extras) {
	if q := from.Queue; q != nil && in.require(q.Name != "" && q.Tries != 0 && q.Tries >= -1, "its queued change has no state or no time") {
		if s := in.needed(q.Name); s != nil {
			x.queued = queued{s, in.value(q.Data), q.Forced, q.Tries}
		}
	}
	seen := map[string]bool{}
	for _, b := range from.Buffers {
		if in.require(b.Tries > 0 && !seen[b.Name], "a buffer is repeated or has no time") && in.events.find(b.Name) >= 0 {
			x.buffers = append(x.buffers, buffer{b.Name, in.value(b.Data), b.Forced, b.Heard, b.Tries})
		}
		seen[b.Name] = true
	}
}

func (in *importer) setProps(props []savedProp, x *extras) {
	for _, p := range props {
		name, mapped := in.renames["prop:"+p.Name]
		if !mapped {
			name = p.Name
		}
		kind, v, _ := propValueOf(in.value(&p.savedValue))
		switch i := in.props.find(name); {
		case mapped && name == "":
		case i < 0:
			in.fail("prop %q is no longer in the chart; map %q to another, or to nothing, with UnmarshalMapped", name, "prop:"+p.Name)
		case in.Props[i].Kind != kind:
			in.fail("prop %q was saved as %s and is now of type %v", name, p.Type, in.Props[i].Kind)
		default:
			x.setProp(in.Tables, i, v)
		}
	}
}
