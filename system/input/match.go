package input

import "slices"

// match records the moves that the latest tick completes.
func (h *history) match(moves *Moves, facingLeft bool) {
	// Each goes in front of the last, so the best ends up first.
	for i := len(moves.list) - 1; i >= 0; i-- {
		mv := &moves.list[i]
		if !mv.mayEndNow(h) {
			continue
		}
		s := search{history: h, move: mv, facingLeft: facingLeft, spent: h.lastMatch(moves, mv)}
		if s.endsNow() {
			prepend(h.Matches[:], match{Tick: h.Now, Move: i, Press: h.pressOf(mv.steps.last()), Due: h.Now + mv.wait})
		}
	}
	joinPresses(h.matchesSince(h.Now))
}

// lastMatch returns the tick before this one in which a move's event last matched, or 0.
func (h *history) lastMatch(moves *Moves, mv *move) int {
	for _, m := range h.matchesSince(0) {
		if m.Tick < h.Now && moves.list[m.Move].Event == mv.Event {
			return m.Tick
		}
	}
	return 0
}

// pressOf returns what has just completed a last step. The stick counts as one thing.
func (h *history) pressOf(last step) Frame {
	switch {
	case last.ofButtons():
		return last.bits & h.moved(last.kind, 0)
	case last.bits&^directions != 0:
		return last.bits
	}
	return directions
}

// joinPresses makes one press of the matches of a tick that share a button. So P and K together are
// one press if "P+K" is a move, and else two. A press is due as soon as any of its readings is.
func joinPresses(matches []match) {
	for i := range matches {
		joined := matches[i]
		// The earlier presses share nothing with each other, so one pass finds all that join this one.
		for _, other := range matches[:i] {
			if other.Press&joined.Press != 0 {
				joined.Press, joined.Due = joined.Press|other.Press, min(joined.Due, other.Due)
			}
		}
		for j := range matches[:i+1] {
			if matches[j].Press&joined.Press != 0 {
				matches[j].Press, matches[j].Due = joined.Press, joined.Due
			}
		}
	}
}

// yieldToChords withdraws the recent matches whose buttons have turned out to be the start of a
// chord, and appends the events of those that the machines have had already.
func (h *history) yieldToChords(moves *Moves, offered []string) []string {
	latest := h.matchesSince(h.Now)
	for _, m := range latest {
		chord := &moves.list[m.Move]
		earlier := h.matchesSince(h.Now - chord.windows.chordTicks())[len(latest):]
		for i, part := range earlier {
			mv := &moves.list[part.Move]
			if part.Due == 0 || !chord.steps.last().outgrows(mv.steps.last()) {
				continue
			}
			if part.Due < h.Now {
				offered = append(offered, mv.Event)
			}
			earlier[i].Due = 0
		}
	}
	return offered
}

// appendReadings appends the events of the press whose best reading is match i, best first and
// each once. It appends none for a match that is not the best of its press.
func (h *history) appendReadings(moves *Moves, events []string, i int) []string {
	best := h.Matches[i]
	for j, m := range h.matchesSince(best.Tick) {
		if m.Tick != best.Tick || m.Press != best.Press || m.Due != best.Due {
			continue
		}
		if j < i {
			return events
		}
		if event := moves.list[m.Move].Event; !slices.Contains(events, event) {
			events = append(events, event)
		}
	}
	return events
}
