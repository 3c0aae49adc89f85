package input

// search looks for one move in a history, from its last step backwards.
type search struct {
	*history
	*move
	facingLeft bool
	// spent is the tick of the last match of the move's event. Nothing up to it counts again,
	// so "666" is one dash, and "236P" followed by P one fireball.
	spent int
	// tried has a bit for each step and change from which the search has failed. It keeps the
	// time to steps times changes squared.
	tried [maxSteps][maxChanges / 64]uint64
}

// mayEndNow rules out most moves in most ticks, before a search is set up.
func (mv *move) mayEndNow(h *history) bool {
	last := mv.steps.last()
	if last.kind == charge {
		return true
	}
	return h.Changes[0].Tick == h.Now && (!last.ofButtons() || h.moved(last.kind, 0)&last.bits != 0)
}

// endsNow reports whether the latest tick completes the move.
func (s *search) endsNow() bool {
	last := len(s.steps) - 1
	if s.steps[last].kind != charge {
		return s.endsAt(last, 0)
	}
	bits := s.bitsOf(last)
	return s.Changes[0].Held.Has(bits) && s.Now-s.heldSince(0, bits)+1 == s.windows.Charge
}

func (s *search) bitsOf(k int) Frame { return s.steps[k].bits.facing(s.facingLeft) }

// endsAt reports whether change i is step k, with all earlier steps before it.
func (s *search) endsAt(k, i int) bool {
	word, bit := &s.tried[k][i/64], uint64(1)<<(i%64)
	if *word&bit != 0 {
		return false
	}
	*word |= bit

	began, ok := s.happens(k, i)
	if !ok || k == 0 {
		return ok
	}
	// A button may come in the same tick as the direction before it. Other steps follow each other.
	tick, latest := s.Changes[i].Tick, began-1
	if s.steps[k].ofButtons() && s.steps[k-1].bits&^directions == 0 {
		latest = tick
	}
	return s.endsBetween(k-1, max(tick-s.windows.Step, s.spent+1), latest)
}

// endsBetween reports whether step k, with all earlier steps before it, is in a range of ticks.
func (s *search) endsBetween(k, earliest, latest int) bool {
	for i := 0; i < maxChanges && s.lastTick(i) >= earliest; i++ {
		began, ended := s.Changes[i].Tick, min(s.lastTick(i), latest)
		if began > latest || ended < earliest {
			continue
		}
		held, bits, found := s.Changes[i].Held, s.bitsOf(k), false
		switch s.steps[k].kind {
		case rest:
			found = held&directions == bits
		case charge:
			found = held.Has(bits) && ended-max(s.heldSince(i, bits), s.spent+1)+1 >= s.windows.Charge
		default:
			found = began >= earliest && s.endsAt(k, i)
		}
		if found {
			return true
		}
	}
	return false
}

// happens reports whether change i is step k, and the tick in which the step began.
func (s *search) happens(k, i int) (began int, ok bool) {
	step, bits := s.steps[k], s.bitsOf(k)
	tick, held, before := s.Changes[i].Tick, s.Changes[i].Held, s.before(i)
	switch step.kind {
	case reach:
		return tick, held&directions == bits && before&directions != bits
	case retap:
		return tick, held&directions == bits && !before.Has(bits)
	case push:
		return tick, held.Has(bits) && !before.Has(bits)
	}
	if held&step.stickMask != step.stick.facing(s.facingLeft) || s.moved(step.kind, i)&bits == 0 {
		return 0, false
	}
	earliest := max(tick-s.windows.chordTicks(), s.spent+1)
	for ; i < maxChanges && s.Changes[i].Tick >= earliest; i++ {
		bits &^= s.moved(step.kind, i)
		if bits == 0 {
			return s.Changes[i].Tick, true
		}
	}
	return 0, false
}

// moved returns what came up at a change, for a release, and else what went down.
func (h *history) moved(kind stepKind, i int) Frame {
	if kind == release {
		return h.before(i) &^ h.Changes[i].Held
	}
	return h.Changes[i].Held &^ h.before(i)
}
