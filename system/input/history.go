package input

// What a controller remembers. The lists are arrays, so that a copy of a controller is a snapshot.
const (
	maxChanges = 128
	maxMatches = 64
)

// history is a controller's past. Its lists are newest first, and end at the first entry whose
// Tick is 0.
type history struct {
	Now     int // the latest tick that was read, from 1
	Changes [maxChanges]change
	Matches [maxMatches]match
}

// change is a frame that differs from the one before it. Its directions are the screen's, with
// opposites cancelled.
type change struct {
	Tick int   `json:"tick"`
	Held Frame `json:"held"`
}

// match is a move whose command was completed.
type match struct {
	Tick int `json:"tick"`
	Move int `json:"move"` // its place in the list
	// Press is what went down or came up to complete it. The matches of one tick that have
	// the same Press are the readings of one press.
	Press Frame `json:"press"`
	// Due is the tick in which it is handed to the machines, or 0 if a chord took its place.
	Due int `json:"due"`
}

// read begins a tick.
func (h *history) read(held Frame) {
	h.Now++
	held = held.cancelled()
	if held != h.Changes[0].Held {
		prepend(h.Changes[:], change{h.Now, held})
	}
}

func prepend[T any](list []T, first T) {
	copy(list[1:], list)
	list[0] = first
}

// changes returns the entries that are in use.
func (h *history) changes() []change {
	n := 0
	for n < maxChanges && h.Changes[n].Tick != 0 {
		n++
	}
	return h.Changes[:n]
}

// matchesSince returns those of a tick and later.
func (h *history) matchesSince(tick int) []match {
	n := 0
	for n < maxMatches && h.Matches[n].Tick >= max(tick, 1) {
		n++
	}
	return h.Matches[:n]
}

// before returns what was held until a change. Of the oldest in a full list that is forgotten,
// so it counts as no change at all.
func (h *history) before(i int) Frame { return h.Changes[min(i+1, maxChanges-1)].Held }

// lastTick returns the last tick in which a change's frame was held.
func (h *history) lastTick(i int) int {
	if i == 0 {
		return h.Now
	}
	return h.Changes[i-1].Tick - 1
}

// heldSince returns the first tick from which some bits were held without a break, up to a change that has them.
func (h *history) heldSince(i int, bits Frame) int {
	for i+1 < maxChanges && h.Changes[i+1].Held.Has(bits) {
		i++
	}
	return h.Changes[i].Tick
}

// Span is a time in which a player held the same.
type Span struct {
	Held  Frame // as on the screen, with opposite directions cancelled
	Age   int   // the ticks since it began; 0 for the latest tick
	Ticks int   // how many it has lasted
}

// AppendSpans appends the last 128 spans, newest first, as for an input display. Before the
// first press there are none.
func (c *ControllerData) AppendSpans(spans []Span) []Span {
	h := &c.history
	for i, change := range h.changes() {
		spans = append(spans, Span{change.Held, h.Now - change.Tick, h.lastTick(i) - change.Tick + 1})
	}
	return spans
}

// Match is a move whose command was completed. Whether it was taken is up to the chart.
type Match struct {
	Move
	Age int // the ticks since then; 0 for the latest tick
}

// AppendMatches appends the last 64 matches, newest first, and within a tick best first.
func (c *ControllerData) AppendMatches(matches []Match) []Match {
	for _, m := range c.history.matchesSince(0) {
		matches = append(matches, Match{c.Moves().list[m.Move].Move, c.history.Now - m.Tick})
	}
	return matches
}
