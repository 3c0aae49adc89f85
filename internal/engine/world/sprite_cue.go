package world

import (
	"fmt"
	"log/slog"
	"strings"

	"github.com/stance/stance/internal/anim"
	"github.com/stance/stance/internal/engine/machine"
)

// A link holds a pointer and numbers, which a load or a reload makes useless. This file makes it anew
// from the sprite's cue. That starts no clip, so it may happen at any time, and more than once.

// linkLoaded links the sprites of a machine that the game has just loaded.
func (sc *scene) linkLoaded(m *machine.Machine) {
	for s := range sc.spritesOf(m) {
		if s.Restored {
			sc.linkByCue(s)
		}
	}
}

// linkLoadedInStep is linkLoaded for a machine that may have just left the state that a cue names. A link
// from before the load then counts only where that state is gone from the chart, as a renamed one is.
func (sc *scene) linkLoadedInStep(m *machine.Machine) {
	for s := range sc.spritesOf(m) {
		if !s.Restored {
			continue
		}
		sc.linkByCue(s)
		if sc.namedBy(s) == m && m.Tables().ByID(s.Cue.State) != nil && !takeUp(m, s) {
			linkToNoState(m, s)
		}
	}
}

// linkByCue is for a sprite that the game has just loaded. Its machine may be loaded only later, or not at all.
func (sc *scene) linkByCue(s sprite) {
	sc.lendSheet(s)
	m := sc.namedBy(s)
	if m != nil && !takeUp(m, s) && driverOf(s.Player) != m {
		linkToNoState(m, s)
	}
}

// linkToNoState has the machine's next step start a clip.
func linkToNoState(m *machine.Machine, s sprite) {
	s.Link = anim.Link{Cued: true}
	drive(m, s.Player)
}

// namedBy returns the machine that a sprite's cue names, or nil unless its entity has exactly one such.
func (sc *scene) namedBy(s sprite) (named *machine.Machine) {
	for m := sc.firstOn(s.entity); m != nil && s.Cue != nil; m = sc.nextAfter(m) {
		switch {
		case m.Tables().Name != s.Cue.Chart:
		case named != nil:
			return nil
		default:
			named = standsFor(m)
		}
	}
	return named
}

// takeUp links a sprite to a machine as its cue says. It returns false, and changes
// nothing, if the machine is not in that state, or the state now has another clip.
func takeUp(m *machine.Machine, s sprite) bool {
	if s.Cue == nil {
		return false
	}
	if !s.Cue.Cued {
		s.Link = anim.Link{}
		drive(m, s.Player)
		return true
	}
	state := m.Tables().ByID(s.Cue.State)
	if !m.IsIn(state) || !m.SlotOf(state).Shown {
		return false
	}
	clip := groupOf(m).clipOf(state, s)
	// A sprite that is Due may have changed its sheet or variant, and stays the state's until the frame ends.
	if clip.cue == nil || !clip.found && !s.Due {
		return false
	}
	// A save does not say what its state declared.
	if !s.Restored && (clip.cue.Clip != s.Cue.Clip || clip.cue.Sheet != s.Cue.Sheet) {
		return false
	}
	driveFor(m, s.Player, clip)
	return true
}

// refit links a sprite to the machine that drove it, whose tables or states may be others now.
func refit(m *machine.Machine, s sprite) {
	switch {
	case !takeUp(m, s):
		wasCued := s.Cue != nil && s.Cue.Cued
		s.Link = anim.Link{}
		direct(m, s)
		if wasCued && !s.Link.Cued {
			letGo(m, s.Player)
		}
	case !s.Due: // or else the end of the frame sees to it, as it would have anyway
		direct(m, s)
	}
	drive(m, s.Player)
}

// recue has the cue of a loaded sprite say what its link does, if the two have not come to agree.
func recue(m *machine.Machine, s sprite) {
	if state := groupOf(m).cuedState(s.Player); state != nil {
		s.Cue = groupOf(m).clipOf(state, s).cue
	}
	drive(m, s.Player)
}

// lendSheet completes the load of a sprite that was showing a state's sheet.
func (sc *scene) lendSheet(s sprite) {
	place, awaits := s.AwaitsSheet()
	if !awaits {
		return
	}
	loan := sc.loanAt(place, s)
	if loan == nil && sc.firstOn(s.entity) == nil && s.Restored {
		return // Its chart may yet be added in this frame.
	}
	err := s.Lend(loan)
	if err != nil {
		slog.Warn(fmt.Sprintf("stance: sprite save: it does not fit the sheet of %s: %v", place, err))
	}
	if loan == nil || err != nil {
		s.Link, s.Cue = anim.Link{}, nil
	}
}

// loansFor lists the sheets that the states of an entity's machines have for one of its sprites.
func (sc *scene) loansFor(s sprite) (loans []*anim.Loan) {
	for m := sc.firstOn(s.entity); m != nil; m = sc.nextAfter(m) {
		g := groupOf(standsFor(m))
		for _, state := range g.ByIndex[1:] {
			if declared := g.declaredClip(state, s.kind); declared != nil && declared.Options.Loan != nil {
				loans = append(loans, g.clipOf(state, s).options.Loan)
			}
		}
	}
	return loans
}

// loanAt returns the sheet of the state that a place names, or nil.
func (sc *scene) loanAt(place string, s sprite) *anim.Loan {
	for m := sc.firstOn(s.entity); m != nil; m = sc.nextAfter(m) {
		g := groupOf(standsFor(m))
		id, isOfChart := strings.CutPrefix(place, g.idleCue().Place())
		if state := g.ByID(id); isOfChart && state != nil {
			return g.clipOf(state, s).options.Loan
		}
	}
	return nil
}
