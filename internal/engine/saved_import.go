package engine

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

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
	s := &Snapshot{
		tables: in.Tables, slots: make([]slot, max(in.Root.end, flatWidth)),
		despawning: from.Despawning, translated: true, drives: from.Sprites, hasExtras: true,
	}
	if !from.Started {
		s.flags |= unstarted
		in.require(len(from.States) == 0, "it has states but has not started")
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

func (in *importer) err() error { return errors.Join(in.errs...) }
