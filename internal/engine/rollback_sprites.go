package engine

import (
	"slices"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/anim"
)

// heldSprite is the playback of a sprite at rest. Its link still names the machine that drove it.
type heldSprite struct {
	entity donburi.Entity
	kind   donburi.IComponentType
	player anim.Player
}

// captureSprites copies the sprites that the machine drives, or that nothing does yet.
func (m *Machine) captureSprites(s *Snapshot) {
	if m.entry == nil || !m.group.rt.hasSprites() {
		return
	}
	m.eachSprite(func(kind donburi.IComponentType, p *anim.Player, _ bool) {
		if m.drives(p) || p.Link.Owner == nil {
			s.sprites = append(s.sprites, heldSprite{m.Entity(), kind, *p})
		}
	})
}

// restoreSprites brings back what captureSprites held, and has other sprites follow the state.
func (m *Machine) restoreSprites(s *Snapshot) {
	if !m.group.rt.hasSprites() {
		return
	}
	m.eachSprite(func(kind donburi.IComponentType, p *anim.Player, _ bool) {
		held := slices.IndexFunc(s.sprites, func(h heldSprite) bool {
			return h.kind == kind && (h.entity == m.Entity() || h.player.Sheet() == p.Sheet())
		})
		mine := slices.Contains(s.drives, kind.Name())
		if held >= 0 {
			*p = s.sprites[held].player
			mine = p.Link.Owner != nil
		} else if !mine && p.Link.Owner != nil && !m.drives(p) {
			return // it is another chart's
		}
		if held < 0 || s.translated {
			if p.Link = (anim.Link{}); mine || m.entry == nil || m.group.rt.scene.on(m.Entity()).sibling == nil {
				m.direct(kind, p)
			}
		}
		if mine {
			m.drive(p)
		}
	})
}

func (rt *Runtime) captureSprites(s *WorldSnapshot) {
	s.sprites = s.sprites[:0]
	rt.scene.eachSprite(func(entity donburi.Entity, kind donburi.IComponentType, p *anim.Player) {
		rt.scene.tied(entity, p)
		s.sprites = append(s.sprites, heldSprite{entity, kind, *p})
	})
}

func (rt *Runtime) restoreSprites(s *WorldSnapshot, now successors) {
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
		old, _ := p.Link.Owner.(*Machine)
		if old == nil {
			continue
		}
		if m := sc.machineOf(entity, old.group.handle); m != nil && s.tables[old.group.handle] == m.group.Tables {
			m.real().drive(p)
		} else {
			p.Link = anim.Link{}
		}
	}
}
