package record

import (
	"slices"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/engine/world"
)

// Track is the record of one machine.
type Track struct {
	Machine     *machine.Machine
	Transitions Ring[Transition]
	Blocked     Ring[Refusal]
	Refusals    []Refusal // Blocked, folded, the latest first

	readings Ring[Refusal] // of buffers with several, each time that one was blocked
	props    Ring[Props]   // at the end of each frame in which they changed
	sample   Props
	epoch    int
}

// Follow starts a track of m, which may be nil, with what its chart's log still has of it.
func (r *Recorder) Follow(m *machine.Machine) {
	if m == r.Track.Machine {
		return
	}
	r.Track = Track{Machine: m, epoch: r.rt.Epoch - 1}
	if m == nil {
		return
	}
	k, l := &r.Track, r.Log(world.ChartOf(m))
	k.Transitions.size, k.Blocked.size, k.props.size = machineTransitions, machineRefusals, machineProps
	k.readings.size = machineReadings
	for t := range l.Transitions.From(l.whole) {
		if t.Machine == m {
			k.add(t)
		}
	}
	for f := range l.refusals.From(0) {
		if f.Machine == m {
			*k.Blocked.next() = *f
		}
	}
	k.Refusals = folded(&k.Blocked)
	r.catchUp()
}

// Sync ends a frame. It forgets ticks that were undone, and notes the followed machine's props, and its
// configuration if a restore or a reload has changed that with no transition.
func (r *Recorder) Sync() {
	r.catchUp()
	r.frame++
}

func (r *Recorder) catchUp() {
	if r.parked {
		return
	}
	now, k := r.Now(), &r.Track
	if now.Tick < r.latest {
		r.rewind(now.Tick)
	}
	r.latest = now.Tick
	if k.Machine == nil {
		return
	}
	k.sampleProps(now)
	if k.epoch != r.rt.Epoch {
		k.epoch = r.rt.Epoch
		k.noteFound(now)
	}
}

// noteFound adds the machine's configuration unless the last transition led to it.
func (k *Track) noteFound(now Time) {
	found := Transition{Time: now, Machine: k.Machine}
	found.noteLeaves(k.Machine)
	found.To = found.leaf
	var before []*chart.State
	if last := k.Transitions.Last(); last != nil {
		before = last.Leaves()
	}
	if !slices.EqualFunc(before, found.Leaves(), func(a, b *chart.State) bool { return a.ID() == b.ID() }) {
		k.add(&found)
	}
}

// add copies t, and reuses the memory of the transition whose place it takes.
func (k *Track) add(t *Transition) {
	into := k.Transitions.next()
	others, props := into.others, into.Props
	props.copyFrom(&t.Props)
	*into = *t
	into.Props = props
	if t.others != nil {
		if others == nil {
			others = new([]*chart.State)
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
