package world

import (
	"slices"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/anim"
	"github.com/stance/stance/internal/engine/machine"
)

// heldSprite is the playback of a sprite at rest. Its link still names the machine that drove it.
type heldSprite struct {
	entity donburi.Entity
	kind   donburi.IComponentType
	player anim.Player
}

// captureSprites copies the sprites that the machine drives, or that nothing does yet.
func (s *MachineSnapshot) captureSprites(m *machine.Machine) {
	s.sprites = s.sprites[:0]
	if m.Entry() == nil {
		return
	}
	for own := range RuntimeOf(m).scene.spritesOf(m) {
		if driver := driverOf(own.Player); driver == m || driver == nil {
			s.sprites = append(s.sprites, heldSprite{own.entity, own.kind, *own.Player})
		}
	}
}

// drivenKinds names the sprite components that the machine drove.
func (s *MachineSnapshot) drivenKinds() (names []string) {
	for i := range s.sprites {
		if s.sprites[i].player.Link.Owner != nil {
			names = append(names, s.sprites[i].kind.Name())
		}
	}
	return names
}

// restoreSprites brings back what captureSprites held, and has other sprites follow the state.
func (s *MachineSnapshot) restoreSprites(m *machine.Machine) {
	g := groupOf(m)
	if !g.rt.crowd.HasSprites {
		return
	}
	isAlone := m.Entry() == nil || !g.rt.scene.firstOn(m.Entity()).Has(machine.HasSibling)
	for own := range g.rt.scene.spritesOf(m) {
		p := own.Player
		held := slices.IndexFunc(s.sprites, func(h heldSprite) bool {
			return h.kind == own.kind && (h.entity == m.Entity() || h.player.Sheet() == p.Sheet())
		})
		drove := slices.Contains(s.drives, own.kind.Name())
		if held >= 0 {
			*p = s.sprites[held].player
			drove = p.Link.Owner != nil
		} else if !drove && p.Link.Owner != nil && driverOf(p) != m {
			continue // It is another chart's.
		}
		if held < 0 || s.translated {
			p.Link = anim.Link{}
			if drove || isAlone {
				g.direct(m, own.kind, p)
			}
		}
		if drove {
			drive(m, p)
		}
	}
}

func (rt *Runtime) captureSprites(s *Snapshot) {
	s.sprites = s.sprites[:0]
	rt.scene.eachSprite(func(entity donburi.Entity, kind donburi.IComponentType, p *anim.Player) {
		rt.scene.checkLink(entity, p)
		s.sprites = append(s.sprites, heldSprite{entity, kind, *p})
	})
}

func (rt *Runtime) restoreSprites(s *Snapshot, now successors) {
	sc := rt.scene
	sc.eachSprite(func(_ donburi.Entity, _ donburi.IComponentType, p *anim.Player) { p.Link = anim.Link{} })
	for i := range s.sprites {
		held := &s.sprites[i]
		entity := now.entity(held.entity)
		if !sc.world.Valid(entity) || !sc.world.Entry(entity).HasComponent(held.kind) {
			continue
		}
		p := (*anim.Player)(sc.world.Entry(entity).Component(held.kind))
		*p = held.player
		if driverOf(p) == nil {
			continue
		}
		handle := groupOf(driverOf(p)).handle
		if m := sc.machineOf(entity, handle); m != nil && s.tables[handle] == standsFor(m).Tables() {
			drive(standsFor(m), p)
		} else {
			p.Link = anim.Link{}
		}
	}
}
