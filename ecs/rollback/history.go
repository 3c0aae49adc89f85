package rollback

// History keeps a world's latest frames, for a game that lets its player rewind. If other code,
// such as a debugger, restores the world, the history forgets the frames that this has undone.
type History struct {
	world        *World
	ring         []Snapshot
	first, count int
}

// NewHistory returns an empty history with room for some frames, from 1 to a million.
func NewHistory(w *World, frames int) *History {
	mustBeWithin("the number of frames", frames, 1, 1_000_000)
	return &History{world: w, ring: make([]Snapshot, frames)}
}

// Record takes a snapshot, in place of the oldest if the history is full. Call it at the start of
// each frame. In a resimulation it does nothing, since those frames have been recorded.
func (h *History) Record() {
	if h.world.Resimulating() {
		return
	}
	h.count = h.Len()
	if h.count == len(h.ring) {
		h.first, h.count = (h.first+1)%len(h.ring), h.count-1
	}
	h.world.Snapshot(h.at(h.count))
	h.count++
}

// Rewind restores the latest snapshot and forgets it. With none left it does nothing.
func (h *History) Rewind() error {
	h.count = h.Len()
	if h.count == 0 {
		return nil
	}
	if err := h.world.Restore(h.at(h.count - 1)); err != nil {
		return err
	}
	h.count--
	return nil
}

// Len returns the number of frames that can be undone.
func (h *History) Len() int {
	// It forgets nothing, since a debugger that has gone back may yet go forward again.
	n := h.count
	for n > 0 && h.world.undone.has(h.at(n-1)) {
		n--
	}
	return n
}

// Clear forgets all frames.
func (h *History) Clear() { h.count = 0 }

// at counts from the oldest snapshot.
func (h *History) at(i int) *Snapshot { return &h.ring[(h.first+i)%len(h.ring)] }
