package machine

import (
	"slices"

	"github.com/stance/stance/internal/engine/chart"
)

// Unfinished says why a state is not done.
type Unfinished uint8

// The ways for a state to be done or not. The first that applies to a state decides.
const (
	Finished        Unfinished = iota
	DoneWhenIsFalse            // it has DoneWhen functions
	ClipPlays                  // it has a clip on a sprite
	RegionIsNotDone            // it is a parallel
	NotInEnd                   // it has a child that is an End
	SequenceGoesOn             // it is a sequence
	ClipInterrupted            // its clip has given way to another
)

func (r *run) isDone(s *chart.State) bool { return r.unfinished(s) == Finished }

// unfinished is the rule for AtEnd. s must be active.
func (r *run) unfinished(s *chart.State) Unfinished {
	m := r.m
	unless := func(done bool, why Unfinished) Unfinished {
		if done {
			return Finished
		}
		return why
	}
	if s.DoneWhen != nil {
		r.focusOn(s)
		return unless(!slices.ContainsFunc(s.DoneWhen, func(done func(chart.Self) bool) bool { return !done(m.self()) }), DoneWhenIsFalse)
	}
	if s.Sequence {
		return unless(m.isActive(s.LastChild()) && r.isDone(s.LastChild()), SequenceGoesOn)
	}
	playing, played := m.clipProgress(s)
	switch {
	case playing:
		return unless(played, ClipPlays)
	case s.Kind == chart.Parallel && !s.IsLeaf():
		lags := func(region *chart.State) bool { return !region.Final && !r.isDone(region) }
		return unless(!slices.ContainsFunc(s.Children, lags), RegionIsNotDone)
	case s.HasFinal:
		child := m.stateIn(s.Slot + 1)
		return unless(child != nil && child.Final, NotInEnd)
	}
	return unless(!m.slot(s.Slot).Shown || !m.Has(Animates), ClipInterrupted)
}

func (m *Machine) clipProgress(s *chart.State) (playing, done bool) {
	// The game may play a clip on a sprite that another machine drives.
	if !m.Has(Animates) && (!s.TakesPlayed || !m.group.crowd.HasSprites) {
		return false, false
	}
	return m.group.host.ClipProgress(m, s)
}

// awaitsClip reports whether s is surely not done, with no call of the game's functions.
func (m *Machine) awaitsClip(s *chart.State) bool {
	if s.DoneWhen != nil || s.Sequence {
		return false
	}
	playing, done := m.clipProgress(s)
	return playing && !done
}
