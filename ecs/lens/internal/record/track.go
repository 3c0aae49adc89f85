package record

import (
	"slices"

	"github.com/stance/stance/internal/engine"
)

// Track is the record of one machine.
type Track struct {
	Machine     *engine.Machine
	Transitions Ring[Transition]
	Refusals    []Refusal // folded, the latest first

	epoch int
}

// Follow starts a track of m, which may be nil, with what its chart's log still has of it.
func (r *Recorder) Follow(m *engine.Machine) {
	if m == r.Track.Machine {
		return
	}
	r.Track = Track{Machine: m, Transitions: Ring[Transition]{size: machineTransitions}, epoch: r.rt.Epoch - 1}
	if m == nil {
		return
	}
	l := r.Log(m.Chart())
	for n := max(l.Transitions.Start(), l.whole); n < l.Transitions.End(); n++ {
		if t := l.Transitions.At(n); t.Machine == m {
			r.Track.add(t)
		}
	}
	r.Track.Refusals = l.Refusals(m)
	r.Sync()
}

// Sync catches up with a restore or a reload. It forgets ticks that were undone, and notes the followed
// machine's configuration if that has changed with no transition.
func (r *Recorder) Sync() {
	if r.rt.Ticks() < r.latest {
		r.rewind(r.rt.Ticks())
	}
	r.latest = r.rt.Ticks()
	k := &r.Track
	if k.Machine == nil || k.epoch == r.rt.Epoch {
		return
	}
	k.epoch = r.rt.Epoch
	now := Transition{Tick: r.rt.Ticks(), Machine: k.Machine}
	now.noteLeaves(k.Machine)
	now.To = now.leaf
	var before []*engine.State
	if k.Transitions.Len() > 0 {
		before = k.Transitions.At(k.Transitions.End() - 1).Leaves()
	}
	if !slices.EqualFunc(before, now.Leaves(), func(a, b *engine.State) bool { return a.ID() == b.ID() }) {
		k.add(&now)
	}
}

func (k *Track) add(t *Transition) {
	into := k.Transitions.next()
	others := into.others
	if *into = *t; t.others != nil {
		if others == nil {
			others = new([]*engine.State)
		}
		*others = append((*others)[:0], *t.others...)
		into.others = others
	}
}

// At returns the number of the last transition up to the end of a tick. It is false before the record starts.
func (k *Track) At(tick int64) (n int, ok bool) {
	n = k.Transitions.Search(func(t *Transition) bool { return t.Tick > tick }) - 1
	return n, n >= k.Transitions.Start()
}
