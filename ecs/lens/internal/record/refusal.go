package record

import (
	"slices"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/engine/world"
)

// Refusal is a blocked request, or several alike.
type Refusal struct {
	Request
	Time                     // of the latest
	Machine *machine.Machine // of the latest
	Count   int
}

// Request is what makes refusals alike.
type Request struct {
	Kind   machine.RequestKind
	Reason machine.Reason
	Name   string
	Detail string
	In     *chart.State
	At     *chart.State // the state of the lock or exit guard, or the one that an enter guard kept it from
	Closed *chart.Edge  // the edge that its event would have taken, had that been open
	False  string       // an If of that edge which is known to have been false
}

// Text names the request, such as "Send jump".
func (q Request) Text() string {
	kind := q.Kind
	switch kind { // These are named as the game made them.
	case machine.Expiry, machine.Reading:
		kind = machine.Buffer
	case machine.Lapse:
		kind = machine.Queue
	}
	if q.Name == "" {
		return kind.String()
	}
	return kind.String() + " " + q.Name
}

// Refused implements machine.Observer.
func (r *Recorder) Refused(m *machine.Machine, kind machine.RequestKind, name string, res machine.Result) {
	if r.parked {
		return
	}
	if kind == machine.Reading {
		r.noteReading(m, name, &res)
		return
	}
	now, l := r.advance(), r.Log(world.ChartOf(m))
	into := l.refusals.next()
	*into = Refusal{RequestOf(m, kind, name, &res), now, m, 1}
	if m == r.Track.Machine {
		*r.Track.Blocked.next() = *into
		r.Track.Refusals = fold(r.Track.Refusals, into)
	}
	if len(l.breaks) > 0 {
		r.checkRefusal(l, into)
	}
}

func (r *Recorder) noteReading(m *machine.Machine, event string, res *machine.Result) {
	if m != r.Track.Machine && r.breaks == 0 {
		return
	}
	now, q := r.advance(), RequestOf(m, machine.Reading, event, res)
	if m == r.Track.Machine {
		*r.Track.readings.next() = Refusal{Request: q, Time: now, Count: 1}
	}
	r.check(r.Log(world.ChartOf(m)), m, Break{OnEvent, event}, q)
}

// LastReading returns the last blocked try of an event, as one of several readings of
// a press, from one tick to another. It is nil if there was none.
func (k *Track) LastReading(event string, from, to int64) (last *Refusal) {
	for f := range k.readings.From(k.readings.Search(func(f *Refusal) bool { return f.Tick >= from })) {
		if f.Tick > to {
			break
		}
		if f.Name == event {
			last = f
		}
	}
	return last
}

// Refusals returns the recent refusals of all the chart's machines: folded, the latest first.
func (l *Log) Refusals() []Refusal { return folded(&l.refusals) }

func folded(ring *Ring[Refusal]) (list []Refusal) {
	for f := range ring.From(0) {
		list = fold(list, f)
	}
	return list
}

// fold puts f at the front of list, in place of one like it or, if the list is full, of the oldest.
func fold(list []Refusal, f *Refusal) []Refusal {
	latest := *f
	i := slices.IndexFunc(list, func(other Refusal) bool { return other.Request == f.Request })
	if i >= 0 {
		latest.Count += list[i].Count
	} else {
		if len(list) < maxFolds {
			list = append(list, Refusal{})
		}
		i = len(list) - 1
	}
	copy(list[1:], list[:i])
	list[0] = latest
	return list
}

// RefusalsBetween returns the refusals from one tick to another, both included: folded, the latest first.
func (k *Track) RefusalsBetween(from, to int64) (list []Refusal) {
	for f := range k.Blocked.From(k.Blocked.Search(func(f *Refusal) bool { return f.Tick >= from })) {
		if f.Tick > to {
			break
		}
		list = fold(list, f)
	}
	return list
}
