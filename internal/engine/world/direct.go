package world

import (
	"cmp"
	"slices"

	"github.com/stance/stance/internal/anim"
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/engine/plan"
)

// This file starts the clips of the active states.

func (g *group) Cue(m *machine.Machine, config *plan.Config) {
	if p, only := g.rt.scene.onlySprite(m); p != nil && !p.Restored {
		show(g.offer(m, p, g.winnerIn(config, m, p, only)))
	} else {
		g.cueEach(m)
	}
}

func (g *group) cueEach(m *machine.Machine) {
	g.rt.scene.linkLoadedInStep(m)
	// A state is marked last, so that all its sprites find it as it was.
	shown := make([]*chart.Slot, 0, 8)
	for s := range g.rt.scene.spritesOf(m) {
		slot := g.offerClip(m, s)
		if slot != nil && !slices.Contains(shown, slot) {
			shown = append(shown, slot)
		}
	}
	for _, slot := range shown {
		slot.Shown = true
	}
}

// direct has one sprite play the clip that the machine wants on it.
func direct(m *machine.Machine, s sprite) { show(groupOf(m).offerClip(m, s)) }

func show(slot *chart.Slot) {
	if slot != nil {
		slot.Shown = true
	}
}

// offerClip gives a sprite to the state that wins it. It returns the state's slot, or nil if no state takes it now.
func (g *group) offerClip(m *machine.Machine, s sprite) *chart.Slot {
	return g.offer(m, s.Player, g.winner(m.Active(), s))
}

// offer is offerClip for the clip that wins, which may be nil.
func (g *group) offer(m *machine.Machine, p *anim.Player, clip *stateClip) *chart.Slot {
	if clip == nil {
		if driverOf(p) == m && p.Link.Cued {
			letGo(m, p)
		}
		return nil
	}
	slot := m.SlotOf(clip.state)
	switch {
	case playsFor(p, m, clip.state) && p.Link.Serial == slot.Serial:
		return nil
	case p.Link.Cued && driverOf(p) != m && slot.Shown: // Another chart has started a clip since.
		return nil
	case p.Link.Owner == nil && slot.Shown && clip.isUnderWayOn(p): // After a load, it goes on.
	case p.Open(clip.opening):
	default:
		g.start(m, p, clip, slot.Shown)
	}
	driveFor(m, p, clip)
	return slot
}

// letGo leaves a sprite to play on with the clip of a state that no longer has it.
func letGo(m *machine.Machine, p *anim.Player) {
	p.KeepPlace()
	p.Abandon()
	p.Link = anim.Link{}
	drive(m, p)
}

// start starts a state's clip. regained says that the state has had a sprite earlier in this stay.
func (g *group) start(m *machine.Machine, p *anim.Player, clip *stateClip, regained bool) {
	if p.Cue != nil && p.Cue.Resumes {
		p.KeepPlace()
	}
	wasPlain := p.IsPlain()
	if clip.options.Resume {
		mark, found := p.DropBookmark(clip.cue.Place())
		if found && (regained || m.IsReturningTo(clip.state)) && clip.resume(p, mark) {
			return
		}
	}
	switch {
	case clip.isLate():
		if !g.startLate(m, p, clip) {
			return
		}
	case clip.whole && clip.options == (anim.Options{}):
		p.StartWhole()
	default:
		p.StartClip(clip.id, &clip.options)
		if clip.opening == nil && wasPlain && clip.options.Forgets() {
			clip.opening = p.Opening()
		}
	}
	if clip.options.ByAge && m.Age(clip.state) > 0 {
		p.Skip(m.Age(clip.state)-1, g.TPS)
	}
}

// startLate starts a clip that is looked up only now. If it is missing, the old one plays on as no state's.
func (g *group) startLate(m *machine.Machine, p *anim.Player, clip *stateClip) (found bool) {
	name := clip.name
	if clip.choose != nil {
		name = cmp.Or(m.ChooseClip(clip.state, clip.choose), name)
	}
	id, found := clip.find(p, name)
	if !found {
		g.warnOfMissing(p, clip, name)
		p.Abandon()
		return false
	}
	p.StartClip(id, &clip.options)
	return true
}

// resume goes on from a bookmark, unless that is of a clip which the state no longer has.
func (clip *stateClip) resume(p *anim.Player, mark anim.Bookmark) bool {
	id, found := clip.find(p, mark.Clip)
	if clip.choose == nil {
		own, _ := clip.find(p, clip.name)
		found = found && own.Is(id)
	}
	if found {
		p.StartClip(id, &clip.options)
		p.GoOnFrom(mark)
	}
	return found
}

// preview shows the clip that a machine will start with, on an entity that was made after the tick.
func (g *group) preview(s sprite) {
	if g.NoStart {
		return
	}
	clip := g.winner(g.startStates(), s)
	if clip == nil || clip.whole || clip.choose != nil {
		return
	}
	id, found := clip.find(s.Player, clip.name)
	if found {
		s.StartClip(id, &clip.options)
	}
}
