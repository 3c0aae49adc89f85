package rollback

// History keeps a world's latest frames, for a game that lets its player rewind.
type History struct {
	world       *World
	ring        []Snapshot
	next, count int
}

// NewHistory returns an empty history with room for some frames, from 1 to a million.
func NewHistory(w *World, frames int) *History {
	mustBeWithin("the number of frames", frames, 1, 1_000_000)
	return &History{world: w, ring: make([]Snapshot, frames)}
}

// Record takes a snapshot, in place of the oldest if the history is full. Call it at the start of
// each frame. In a resimulation it does nothing, since those frames have been recorded.
func (h *History) Record() {
	if !h.world.Resimulating() {
		h.world.Snapshot(&h.ring[h.next])
		h.next, h.count = (h.next+1)%len(h.ring), min(h.count+1, len(h.ring))
	}
}

// Rewind restores the latest snapshot and forgets it. With none left it does nothing.
func (h *History) Rewind() error {
	if h.count == 0 {
		return nil
	}
	latest := (h.next + len(h.ring) - 1) % len(h.ring)
	if err := h.world.Restore(&h.ring[latest]); err != nil {
		return err
	}
	h.next, h.count = latest, h.count-1
	return nil
}

// Len returns the number of frames that can be undone.
func (h *History) Len() int { return h.count }

// Clear forgets all frames.
func (h *History) Clear() { h.count = 0 }
