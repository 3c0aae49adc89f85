package engine

import (
	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/anim"
)

// freeTPS is the rate at which a sprite with no machine plays.
const freeTPS = 60

// eachSprite calls f for all the sprites of the world. f must not change the world.
func (sc *scene) eachSprite(f func(donburi.Entity, donburi.IComponentType, *anim.Player)) {
	for _, col := range sc.drawn {
		value := sc.values(col)
		for i, entity := range col.Entities() {
			f(entity, col.kind, (*anim.Player)(value(i)))
		}
	}
}

// tieSprites ties sprites that are new, or were just loaded, to the machines of their entities.
func (sc *scene) tieSprites() {
	sc.eachSprite(func(entity donburi.Entity, kind donburi.IComponentType, p *anim.Player) {
		if !sc.tied(entity, p) {
			sc.tie(entity, kind, p)
		}
	})
}

// tied drops a link that came with a copy from another entity, or is to a machine that is gone.
func (sc *scene) tied(entity donburi.Entity, p *anim.Player) bool {
	for m := sc.on(entity); m != nil; m = m.sibling {
		if m.real().drives(p) {
			return true
		}
	}
	p.Link = anim.Link{}
	return false
}

// tie gives a sprite to the machine whose clip it plays, or else to the first that
// has a clip for it, or else to the first, whose pause and scale it then follows.
func (sc *scene) tie(entity donburi.Entity, kind donburi.IComponentType, p *anim.Player) {
	first := sc.on(entity)
	for m := first; m != nil && first.sibling != nil && !p.Link.Cued; m = m.sibling {
		if s, clip := m.real().winner(kind, p); s != nil && p.Plays(clip.Name) {
			m.real().direct(kind, p)
		}
	}
	for m := first; m != nil && !p.Link.Cued; m = m.sibling {
		m.real().direct(kind, p)
	}
	for m := first; m != nil && p.Link.Owner == nil && p.Loaded(); m = m.sibling {
		if m.flags&carrier == 0 {
			m.drive(p)
		}
	}
}

// Animate ends the frame for all sprites, so that each is fit to draw. Those that
// have no machine advance by the world's ticks.
func (rt *Runtime) Animate() {
	sc, ticks := rt.scene, rt.frameTicks
	if rt.frameTicks = 0; sc == nil {
		return
	}
	sc.discover()
	sc.eachSprite(func(entity donburi.Entity, kind donburi.IComponentType, p *anim.Player) {
		if !sc.tied(entity, p) || !p.Link.Cued {
			sc.tie(entity, kind, p)
		}
		if owner, _ := p.Link.Owner.(*Machine); owner == nil {
			for n := int(bit(p.Fresh)); n < ticks; n++ {
				p.Step(freeTPS)
			}
		} else if !p.Link.Cued && owner.flags&unstarted != 0 && p.Plays("") {
			owner.preview(kind, p)
		}
		p.Fresh, p.Restored = false, false
	})
}

// preview shows the clip that the machine will start with, on an entity that was made after the tick.
func (m *Machine) preview(kind donburi.IComponentType, p *anim.Player) {
	if m.group.NoStart {
		return
	}
	leaf := m.group.Root
	for leaf.start != nil || !leaf.isLeaf() {
		if leaf.start != nil {
			leaf = leaf.start
		} else {
			leaf = leaf.children[0]
		}
	}
	for s := leaf; s != nil; s = s.parent {
		if clip, ok := m.clipOf(s, kind, p); ok && p.Start(clip.Name, clip.Options) == nil {
			return
		}
	}
}
