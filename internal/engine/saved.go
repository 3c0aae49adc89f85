package engine

import (
	"encoding/json"
	"slices"
	"strconv"
)

// saved is a snapshot by state id. It is the save format, and the way from one
// version of a chart's tables to another.
type saved struct {
	Version int    `json:"version"`
	Chart   string `json:"chart"`
	Shape   string `json:"shape"` // of the chart's tree, to tell damage from a later chart

	Started    bool `json:"started"`
	Despawning bool `json:"despawning,omitempty"`
	savedStates
	Latest   string      `json:"latest,omitempty"` // the state that was entered last
	StopData *savedValue `json:"stopData,omitempty"`
	Previous string      `json:"previous,omitempty"`

	Histories []savedHistory    `json:"histories,omitempty"`
	Stack     []savedStates     `json:"stack,omitempty"`
	Locks     []savedLock       `json:"locks,omitempty"`
	Queue     *savedWait        `json:"queue,omitempty"`
	Buffers   []savedWait       `json:"buffers,omitempty"`
	Props     []savedProp       `json:"props,omitempty"`
	Trail     []savedTransition `json:"trail,omitempty"`

	Sprites []string `json:"sprites,omitempty"` // the components that it drives

	Paused bool    `json:"paused,omitempty"`
	Frozen int     `json:"frozen,omitempty"`
	Scale  float64 `json:"scale"`
	Credit float64 `json:"credit,omitempty"`
}

// savedStates begins with the root, whose id is empty, unless it is of a history.
type savedStates struct {
	States []savedState `json:"states"`
	Timers []savedTimer `json:"timers,omitempty"`
}

type savedState struct {
	ID    string      `json:"id"`
	Age   uint32      `json:"age,omitempty"`
	Data  *savedValue `json:"data,omitempty"`
	Shown bool        `json:"shown,omitempty"`
}

type savedHistory struct {
	ID string `json:"id"`
	savedStates
}

// savedEdge names a delayed edge so that it survives the reordering of others.
type savedEdge struct {
	From  string `json:"from"`
	To    string `json:"to,omitempty"`
	Event string `json:"event,omitempty"`
	Nth   int    `json:"nth,omitempty"` // among those alike in the above
}

type savedTimer struct {
	savedEdge
	Over      bool        `json:"over,omitempty"` // it has fired or been cancelled in this stay
	Total     int32       `json:"total,omitempty"`
	Remaining int32       `json:"remaining,omitempty"`
	Data      *savedValue `json:"data,omitempty"`
	Forced    bool        `json:"forced,omitempty"`
}

type savedLock struct {
	State string `json:"state"`
	Name  string `json:"name"`
}

type savedWait struct {
	Name   string      `json:"name"` // a state's id, or an event
	Tries  int         `json:"tries"`
	Data   *savedValue `json:"data,omitempty"`
	Forced bool        `json:"forced,omitempty"`
	Heard  bool        `json:"heard,omitempty"`
}

type savedProp struct {
	Name string `json:"name"`
	savedValue
}

type savedTransition struct {
	From      string      `json:"from,omitempty"`
	To        string      `json:"to,omitempty"`
	Requested string      `json:"requested,omitempty"`
	Event     string      `json:"event,omitempty"`
	Data      *savedValue `json:"data,omitempty"`
	Cause     string      `json:"cause"`
	Forced    bool        `json:"forced,omitempty"`
	Redirects int         `json:"redirects,omitempty"`
}

// savedValue is a payload or prop: as JSON in a save, and as itself in memory.
type savedValue struct {
	Type  string          `json:"type"`
	Value json.RawMessage `json:"value"`
	value any
}

func savedEdgeOf(e *Edge) savedEdge {
	name := savedEdge{From: e.Source.id, To: e.Target.ID(), Event: e.Event}
	for _, other := range e.Source.delayed {
		if other == e {
			break
		}
		if other.Target == e.Target && other.Event == e.Event {
			name.Nth++
		}
	}
	return name
}

// export names all in s by id. wrap packs a payload, and is not called for nil.
// Props that were never set are left out unless allProps is true.
func (s *Snapshot) export(allProps bool, wrap func(any) *savedValue) *saved {
	t := s.tables
	out := &saved{
		Version: saveVersion, Chart: t.Name, Shape: strconv.FormatUint(t.shape, 16), Scale: 1,
		Started: s.flags&unstarted == 0, Despawning: s.despawning,
		Previous: t.state(s.previous).ID(), Latest: t.state(s.slots[s.latest].state).ID(),
	}
	w := exporter(wrap)
	out.savedStates = w.memory(&memory{timers: s.timers})
	timed := map[*Edge]bool{}
	for _, timer := range s.timers {
		timed[timer.edge] = true
	}
	for _, sl := range s.slots {
		state := t.state(sl.state)
		if state == nil {
			continue
		}
		out.States = append(out.States, savedState{state.id, sl.entered, w.value(sl.data), sl.shown})
		for _, e := range state.delayed {
			if e.key == keyEntry && !timed[e] {
				out.Timers = append(out.Timers, savedTimer{savedEdge: savedEdgeOf(e), Over: true})
			}
		}
	}
	if s.slots[0].state == 0 {
		out.StopData = w.value(s.slots[0].data)
	}
	for i, prop := range t.Props {
		v := prop.initial
		if s.hasExtras && i < len(s.extras.props) {
			v = s.extras.props[i]
		}
		if v.set || allProps {
			out.Props = append(out.Props, savedProp{prop.Name, *wrap(v.as(prop.Kind))})
		}
	}
	for _, held := range s.sprites {
		if held.player.Link.Owner != nil {
			out.Sprites = append(out.Sprites, held.kind.Name())
		}
	}
	if s.hasExtras {
		w.extras(s.extras, out)
	}
	return out
}

type exporter func(any) *savedValue

func (w exporter) value(data any) *savedValue {
	if data == nil {
		return nil
	}
	return w(data)
}

func (w exporter) memory(mem *memory) savedStates {
	out := savedStates{States: []savedState{}}
	for _, held := range mem.states {
		out.States = append(out.States, savedState{ID: held.state.id, Data: w.value(held.data)})
	}
	for _, t := range mem.timers {
		timer := savedTimer{savedEdge: savedEdgeOf(t.edge), Over: true}
		if !t.spent {
			timer = savedTimer{timer.savedEdge, false, t.total, t.remaining, w.value(t.data), t.forced}
		}
		out.Timers = append(out.Timers, timer)
	}
	return out
}

func (w exporter) extras(x *extras, out *saved) {
	out.Paused, out.Frozen = x.paused, x.frozen
	out.Scale, out.Credit = float64(x.scale)/unitScale, float64(x.credit)/unitScale
	for i := range x.histories {
		out.Histories = append(out.Histories, savedHistory{x.histories[i].owner.id, w.memory(&x.histories[i])})
	}
	for i := range x.stack {
		out.Stack = append(out.Stack, w.memory(&x.stack[i]))
	}
	for _, l := range x.locks {
		out.Locks = append(out.Locks, savedLock{l.state.id, l.name})
	}
	if q := x.queued; q.state != nil {
		out.Queue = &savedWait{Name: q.state.id, Tries: q.tries, Data: w.value(q.data), Forced: q.forced}
	}
	for _, b := range x.buffers {
		out.Buffers = append(out.Buffers, savedWait{b.event, b.tries, w.value(b.data), b.forced, b.heard})
	}
	for _, t := range slices.Concat(x.trail[x.trailHead:], x.trail[:x.trailHead]) {
		out.Trail = append(out.Trail, savedTransition{
			t.From.ID(), t.To.ID(), t.Requested.ID(), t.Event, w.value(t.Data), t.Cause.String(), t.Forced, t.Redirects,
		})
	}
}
