package record

import (
	"slices"

	"github.com/stance/stance/internal/engine"
)

// Refusal is a blocked request, or several alike.
type Refusal struct {
	Request
	Machine *engine.Machine // of the latest
	Tick    int64           // of the latest
	Count   int
}

// Request is what makes refusals alike.
type Request struct {
	Kind   engine.RequestKind
	Reason engine.Reason
	Name   string
	Detail string
	In     *engine.State
}

// Refused implements engine.Observer.
func (r *Recorder) Refused(m *engine.Machine, kind engine.RequestKind, name string, res engine.Result) {
	into := r.Log(m.Chart()).refusals.next()
	*into = Refusal{Request{kind, res.Reason, name, res.Detail, res.From}, m, r.rt.Ticks(), 1}
	if m == r.Track.Machine {
		r.Track.Refusals = fold(r.Track.Refusals, into)
	}
}

// Refusals returns the recent refusals of m, or with nil of all machines: folded, the latest first.
func (l *Log) Refusals(m *engine.Machine) (folded []Refusal) {
	for n := l.refusals.Start(); n < l.refusals.End(); n++ {
		if f := l.refusals.At(n); m == nil || f.Machine == m {
			folded = fold(folded, f)
		}
	}
	return folded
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
