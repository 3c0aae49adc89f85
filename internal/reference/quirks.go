package reference

// These rules follow the engine where users would expect something else. Each stands
// here alone, so that it can be corrected together with the engine.

// historyResumes reports whether a history keeps the timer of an edge. It keeps none of its own parent's.
func historyResumes(h *State, e *Edge) bool { return h.covers(e.Source) }

// previousAfterStop returns where Back goes after a Stop: to a state of the earlier life.
func previousAfterStop(stop *move) *State { return stop.From }

// redirectIsForced reports whether a redirected move is forced. A forced Change in an Exit
// makes it so for all the handlers and notices that follow, though the change was ordinary.
func redirectIsForced(old *move, q Request) bool { return old.Forced || q.Force }

// Freeze skips the machine's next ticks, unless more are left to skip. Zero ends a freeze.
//
// It counts from the machine's own next tick. So of two machines that one handler freezes,
// the one that has yet to tick in this frame stops, and goes on, a frame before the other.
func (c *clock) Freeze(ticks int) {
	if ticks > 0 {
		c.frozen = max(c.frozen, ticks)
	} else {
		c.frozen = 0
	}
}
