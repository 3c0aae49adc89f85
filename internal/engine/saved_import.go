package engine

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/stance/stance/internal/suggest"
)

// importer fits a saved machine to tables that may be later than its own. It leaves
// out whatever does not fit and lists that in errs: a reload goes on, a load refuses.
type importer struct {
	*Tables
	renames   map[string]string // a state's id, or "prop:" and a name, to the new one or to ""
	unwrap    func(*savedValue) (any, error)
	sameShape bool
	retime    bool // whether running timers follow a changed delay
	errs      []error
}

// translate fits a snapshot to other tables of its chart.
func (s *Snapshot) translate(t *Tables) *Snapshot {
	in := importer{Tables: t, retime: true, unwrap: func(v *savedValue) (any, error) { return v.value, nil }}
	next := in.snapshot(s.export(false, func(data any) *savedValue { return &savedValue{value: data} }))
	next.sprites = s.sprites
	return next
}

func (in *importer) fail(format string, args ...any) {
	if len(in.errs) < 20 {
		err := fmt.Errorf(format, args...)
		if !slices.ContainsFunc(in.errs, func(known error) bool { return known.Error() == err.Error() }) {
			in.errs = append(in.errs, err)
		}
	}
}

func (in *importer) require(ok bool, what string) bool {
	if !ok {
		in.fail("it is damaged: %s", what)
	}
	return ok
}

// lookUp returns nil for a state that is gone or mapped away.
func (in *importer) lookUp(id string) *State {
	if next, mapped := in.renames[id]; mapped && id != "" {
		if next == "" {
			return nil
		}
		id = next
	}
	return in.ByID(id)
}

// needed is lookUp for a state that must be there, unless it is mapped away.
func (in *importer) needed(id string) *State {
	s := in.lookUp(id)
	switch next, mapped := in.renames[id]; {
	case s != nil || len(in.errs) >= 20:
	case !mapped:
		in.fail("state %q is no longer in the chart%s; map it to another with UnmarshalMapped", id, suggest.Hint(id, in.stateNames()))
	case next != "":
		in.fail("state %q is mapped to %q, which is no state's id", id, next)
	}
	return s
}

// optional is lookUp for a state that is only remembered. "" is none, not the root.
func (in *importer) optional(id string) *State {
	if id == "" {
		return nil
	}
	return in.lookUp(id)
}

func (in *importer) value(v *savedValue) any {
	if v == nil {
		return nil
	}
	data, err := in.unwrap(v)
	if err != nil {
		in.fail("%w", err)
	}
	return data
}

func (in *importer) snapshot(from *saved) *Snapshot {
	in.sameShape = from.Shape == strconv.FormatUint(in.shape, 16) && in.renames == nil
	s := &Snapshot{tables: in.Tables, slots: make([]slot, max(in.Root.end, 2)), translated: true, drives: from.Sprites, hasExtras: true}
	if !from.Started {
		s.flags |= unstarted
		in.require(len(from.States) == 0, "it has states but has not started")
	}
	if from.Despawning {
		s.flags |= despawning
	}
	in.require(from.States != nil && from.Shape != "", `it has no "states" or no "shape"`)
	s.slots[0].data = in.value(from.StopData)
	for _, p := range in.place(from.States, false) {
		if p.saved != nil {
			s.slots[p.state.slot] = slot{data: in.value(p.saved.Data), entered: p.saved.Age, state: p.state.index, shown: p.saved.Shown}
			if p.saved.Shown {
				s.flags |= animates
			}
		}
	}
	s.partial = in.firstMissing(s.slots) != nil
	in.require(!s.partial || !in.sameShape, "its states are no whole configuration")
	active := func(state *State) bool { return state != nil && s.slots[state.slot].state == state.index }
	if latest := in.lookUp(from.Latest); active(latest) {
		s.latest = latest.slot
	}
	if previous := in.optional(from.Previous); previous != nil {
		s.previous = previous.index
	}
	var known map[*Edge]bool
	s.timers, known = in.timers(from.Timers, active)
	in.startNewTimers(s, known)
	s.extras = in.extras(from, active)
	return s
}

type placed struct {
	state *State
	saved *savedState // nil for an ancestor that the save does not have
}

// place returns as many of the states as can be active together, with their
// ancestors, in document order. A child that has moved wins over its old parent. With
// whole, default starts fill what is missing.
func (in *importer) place(states []savedState, whole bool) []placed {
	bySlot := map[uint16]placed{}
	for i := len(states) - 1; i >= 0; i-- {
		s := in.needed(states[i].ID)
		if s == nil {
			continue
		}
		rival := s
		for rival != nil && cmp.Or(bySlot[rival.slot].state, rival) == rival {
			rival = rival.parent
		}
		switch {
		case s.kind.IsHistory():
			in.fail("state %q is a history, and cannot be active", s.id)
		case rival != nil && (s.isLeaf() || in.sameShape):
			in.fail("states %q and %q cannot be active together", s.id, bySlot[rival.slot].state.id)
		case rival == nil && bySlot[s.slot].saved == nil:
			bySlot[s.slot] = placed{s, &states[i]}
			for a := s.parent; a != nil && bySlot[a.slot].state == nil; a = a.parent {
				bySlot[a.slot] = placed{state: a}
			}
		default:
			in.require(!in.sameShape, "it lists a state twice")
		}
	}
	if whole && len(bySlot) > 0 {
		complete(bySlot, in.Root)
	}
	all := make([]placed, 0, len(bySlot))
	for _, p := range bySlot {
		all = append(all, p)
	}
	slices.SortFunc(all, func(a, b placed) int { return cmp.Compare(a.state.index, b.state.index) })
	return all
}

func complete(bySlot map[uint16]placed, s *State) {
	if bySlot[s.slot].state == nil {
		bySlot[s.slot] = placed{state: s}
	}
	if s.kind == Parallel {
		for _, region := range s.children {
			complete(bySlot, region)
		}
	} else if !s.isLeaf() {
		start := s.start
		for start.kind.IsHistory() {
			start = start.start
		}
		for ; bySlot[s.slot+1].state == nil; start = start.parent {
			bySlot[start.slot] = placed{state: start}
		}
		complete(bySlot, bySlot[s.slot+1].state)
	}
}

// timers returns those whose edges are still there, and the set of those edges.
func (in *importer) timers(from []savedTimer, holds func(*State) bool) (timers []heldTimer, known map[*Edge]bool) {
	known = map[*Edge]bool{}
	for _, t := range from {
		e := in.edge(t.savedEdge)
		switch {
		case e == nil || known[e] || !holds(e.Source):
			continue
		case t.Over && e.firesOnce():
			timers = append(timers, heldTimer{delay: delay{edge: e, spent: true}})
		case t.Over || e.Delay == nil:
		case in.require(t.Total >= 0 && t.Total <= MaxTicks && t.Remaining <= t.Total+1, "a timer has more left than its delay"):
			if in.retime && e.delay == nil {
				t.Total, t.Remaining = int32(e.ticks), t.Remaining+int32(e.ticks)-t.Total
			}
			timers = append(timers, heldTimer{delay{edge: e, data: in.value(t.Data), total: t.Total, forced: t.Forced}, t.Remaining})
		}
		known[e] = true
	}
	return timers, known
}

func (in *importer) edge(name savedEdge) *Edge {
	source, target := in.lookUp(name.From), in.optional(name.To)
	if source == nil || target == nil && name.To != "" {
		return nil
	}
	for _, e := range source.delayed {
		if e.Target.ID() == target.ID() && e.Event == name.Event {
			if name.Nth--; name.Nth < 0 {
				return e
			}
		}
	}
	return nil
}

// startNewTimers times the edges that the chart has gained, from their source's entry.
func (in *importer) startNewTimers(s *Snapshot, known map[*Edge]bool) {
	for _, sl := range s.slots {
		for _, e := range in.states[sl.state].delayed {
			switch {
			case e.key != keyEntry || known[e]:
			case e.delay != nil:
				s.untimed = append(s.untimed, e)
			default:
				remaining := max(int64(e.ticks)-int64(sl.entered), 0)
				s.timers = append(s.timers, heldTimer{delay{edge: e, total: int32(e.ticks)}, int32(remaining)})
			}
		}
	}
}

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

func (in *importer) err() error { return errors.Join(in.errs...) }
