package rollback

// Rewinder keeps a world's latest frames, for a game that lets its player rewind. If other code,
// such as a debugger, restores the world, the rewinder forgets the frames that this has undone.
type Rewinder struct {
	world        *World
	ring         []Snapshot
	first, count int
}

// NewRewinder returns an empty rewinder with room for some frames, from 1 to a million.
func NewRewinder(w *World, frames int) *Rewinder {
	mustBeWithin("the number of frames", frames, 1, 1_000_000)
	return &Rewinder{world: w, ring: make([]Snapshot, frames)}
}

// Keep takes a snapshot, in place of the oldest if the rewinder is full. Call it at the start of
// each frame. In a resimulation it does nothing, since those frames have been kept.
func (r *Rewinder) Keep() {
	if r.world.Resimulating() {
		return
	}
	r.count = r.Len()
	if r.count == len(r.ring) {
		r.first, r.count = (r.first+1)%len(r.ring), r.count-1
	}
	r.world.Snapshot(r.at(r.count))
	r.count++
}

// Rewind restores the latest snapshot and forgets it. With none left it does nothing.
func (r *Rewinder) Rewind() error {
	r.count = r.Len()
	if r.count == 0 {
		return nil
	}
	if err := r.world.Restore(r.at(r.count - 1)); err != nil {
		return err
	}
	r.count--
	return nil
}

// Len returns the number of frames that can be undone.
func (r *Rewinder) Len() int {
	// It forgets nothing, since a debugger that has gone back may yet go forward again.
	n := r.count
	for n > 0 && r.world.undone.has(r.at(n-1)) {
		n--
	}
	return n
}

// Reset forgets all frames.
func (r *Rewinder) Reset() { r.count = 0 }

// at counts from the oldest snapshot.
func (r *Rewinder) at(i int) *Snapshot { return &r.ring[(r.first+i)%len(r.ring)] }
