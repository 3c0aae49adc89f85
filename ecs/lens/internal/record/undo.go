package record

import (
	"cmp"

	"github.com/stance/stance/internal/engine/machine"
)

// Time is when something was recorded. A tick alone does not tell: what the game's systems do before a tick
// has the number of the one before, and a rewind brings numbers back.
type Time struct {
	Tick  int64
	Frame int // calls of Sync so far, which only go up
}

// Now returns the time that a record would get.
func (r *Recorder) Now() Time { return Time{r.rt.Ticks(), r.frame} }

// Ran notes that the game has run a frame, or by a restore of its own has undone some. An Update in
// which it has done neither, as in a pause menu that leaves the plugin alone, does not count.
func (r *Recorder) Ran() {
	now, last, ran := r.Now(), r.ran.Last(), r.rt.Debug.Ran
	r.rt.Debug.Ran = false
	if !ran && last != nil && last.Tick == now.Tick {
		return
	}
	if last != nil && last.Tick > now.Tick {
		r.ran.cut(func(t *Time) bool { return t.Tick >= now.Tick })
	}
	*r.ran.next() = now
}

// TickAgo returns the tick at which the game stood so many of its frames before some time. Its pause and its
// time scale make the two differ. Further back than the record, a frame counts as one tick.
func (r *Recorder) TickAgo(from Time, frames int) int64 {
	n := r.ran.Search(func(t *Time) bool { return t.Frame > from.Frame }) - 1 - frames
	switch {
	case r.ran.Len() == 0:
		return from.Tick - int64(frames)
	case n < r.ran.Start():
		return r.ran.First().Tick - int64(r.ran.Start()-n)
	}
	return r.ran.At(n).Tick
}

// Park keeps the record as it is until Resume, while the game is moved back and forth in it.
func (r *Recorder) Park() { r.parked = true }

// Resume records again, and forgets all that came after the frame at which the game now stands.
func (r *Recorder) Resume(frame int) {
	r.forget(func(t Time) bool { return t.Frame > frame })
	r.ran.cut(func(t *Time) bool { return t.Frame > frame })
	r.parked, r.latest = false, r.rt.Ticks()
}

// rewind forgets all that came after a tick, which a restore has undone.
func (r *Recorder) rewind(tick int64) {
	r.forget(func(t Time) bool { return t.Tick > tick })
}

func (r *Recorder) forget(undone func(Time) bool) {
	transition := func(t *Transition) bool { return undone(t.Time) }
	refusal := func(f *Refusal) bool { return undone(f.Time) }
	for _, l := range r.logs {
		l.Transitions.cut(transition)
		l.refusals.cut(refusal)
		l.whole = min(l.whole, l.Transitions.End())
	}
	k := &r.Track
	k.Transitions.cut(transition)
	k.props.cut(func(p *Props) bool { return undone(p.Time) })
	k.Blocked.cut(refusal)
	k.readings.cut(refusal)
	if len(k.Refusals) > 0 && undone(k.Refusals[0].Time) {
		k.Refusals = folded(&k.Blocked)
	}
}

// Succeed gives the record of each machine in the map to the one that a restore has made in its place.
func (r *Recorder) Succeed(next map[*machine.Machine]*machine.Machine) {
	if len(next) == 0 {
		return
	}
	mend := func(m **machine.Machine) { *m = cmp.Or(next[*m], *m) }
	mendAll := func(transitions *Ring[Transition], refusals *Ring[Refusal]) {
		for t := range transitions.From(0) {
			mend(&t.Machine)
		}
		for f := range refusals.From(0) {
			mend(&f.Machine)
		}
	}
	for _, l := range r.logs {
		mendAll(&l.Transitions, &l.refusals)
	}
	mendAll(&r.Track.Transitions, &r.Track.Blocked)
	mend(&r.Track.Machine)
}
