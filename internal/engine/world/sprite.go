package world

import (
	"iter"
	"unsafe"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/component"

	"github.com/stance/stance/internal/anim"
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/locate"
)

// This file finds a machine's sprites, and keeps the link between the two.

// sprite is one that a machine can reach.
type sprite struct {
	*anim.Player
	kind   donburi.IComponentType
	entity donburi.Entity
	// leads says that its events and its end reach the machine. Of a shared machine's
	// carriers, only the first that has any sprite leads.
	leads bool
}

// spritesOf yields the sprites on the machine's entity, or on its carriers. A nil scene has none.
func (sc *scene) spritesOf(m *machine.Machine) iter.Seq[sprite] {
	return func(yield func(sprite) bool) {
		if sc == nil {
			return
		}
		leads := true
		for bearer := range bearers(m) {
			entry, anyLoaded := bearer.Entry(), false
			for _, kind := range sc.spriteKinds {
				if !entry.HasComponent(kind) {
					continue
				}
				p := (*anim.Player)(entry.Component(kind))
				if !yield(sprite{p, kind, bearer.Entity(), leads}) {
					return
				}
				anyLoaded = anyLoaded || p.Loaded()
			}
			leads = leads && !anyLoaded
		}
	}
}

// leadingSprites is the part of spritesOf that leads.
func (sc *scene) leadingSprites(m *machine.Machine) iter.Seq[sprite] {
	return func(yield func(sprite) bool) {
		for s := range sc.spritesOf(m) {
			if !s.leads || !yield(s) {
				return
			}
		}
	}
}

// onlyKind is the type of sprite of an archetype that has exactly one. For any other it is zero.
type onlyKind struct {
	kind    donburi.IComponentType
	id      component.ComponentTypeId
	storage *locate.Storage
}

// onlySprite returns the sprite of a machine whose entity has exactly one, or else nil.
func (sc *scene) onlySprite(m *machine.Machine) (*anim.Player, *onlyKind) {
	entry := m.Entry()
	if entry == nil || sc == nil {
		return nil, nil
	}
	place := locate.Of(entry)
	if uint(place.Archetype) >= uint(len(sc.onlyKinds)) {
		return nil, nil
	}
	only := &sc.onlyKinds[place.Archetype]
	return (*anim.Player)(only.storage.At(place)), only
}

// drive has the machine's ticks advance a sprite.
func drive(m *machine.Machine, p *anim.Player) {
	p.Link.Owner = unsafe.Pointer(m)
	if !p.Link.Cued {
		p.Cue = groupOf(m).idleCue()
	}
	m.Mark(machine.Animates, true)
	m.Wake()
}

// driveFor is drive for a sprite that plays the clip of the present stay in a state.
func driveFor(m *machine.Machine, p *anim.Player, clip *stateClip) {
	link := &p.Link
	link.Owner, link.State, link.Serial, link.Cued = unsafe.Pointer(m), clip.state.Index, m.SlotOf(clip.state).Serial, true
	p.Cue = clip.cue
	m.Mark(machine.Animates, true)
	m.Wake()
}

func driverOf(p *anim.Player) *machine.Machine { return (*machine.Machine)(p.Link.Owner) }

// playsFor reports whether a sprite plays the clip of one of the machine's states.
func playsFor(p *anim.Player, m *machine.Machine, s *chart.State) bool {
	return driverOf(p) == m && p.Link.Cued && p.Link.State == s.Index
}

// cuedState returns the state whose clip a sprite of the group plays, or nil. The game may have put
// back a copy of the sprite from before a reload, so the link's number is checked.
func (g *group) cuedState(p *anim.Player) *chart.State {
	if !p.Link.Cued || int(p.Link.State) >= len(g.ByIndex) {
		return nil
	}
	return g.ByIndex[p.Link.State]
}

// checkLink drops a link that came with a copy from another entity, or is to a machine
// that is gone. It reports whether the sprite is tied.
func (sc *scene) checkLink(s sprite) (tied bool) {
	if s.Restored {
		sc.linkByCue(s)
	}
	for m := sc.firstOn(s.entity); m != nil; m = sc.nextAfter(m) {
		if driverOf(s.Player) == m || driverOf(s.Player) == standsFor(m) {
			return true
		}
	}
	s.Unlink()
	return false
}

// tie gives a sprite to the machine whose clip it plays, or else to the first that
// has a clip for it, or else to the first, whose pause and scale it then follows.
func (sc *scene) tie(s sprite) {
	first := sc.firstOn(s.entity)
	for m := first; m != nil && first.Has(machine.HasSibling) && !s.Link.Cued; m = sc.nextAfter(m) {
		driver := standsFor(m)
		clip := groupOf(driver).winner(driver.Active(), s)
		if clip != nil && s.Plays(clip.name) {
			direct(driver, s)
		}
	}
	for m := first; m != nil && !s.Link.Cued; m = sc.nextAfter(m) {
		direct(standsFor(m), s)
	}
	for m := first; m != nil && s.Link.Owner == nil && s.Loaded(); m = sc.nextAfter(m) {
		if !m.Has(machine.Carrier) {
			drive(m, s.Player)
		}
	}
}
