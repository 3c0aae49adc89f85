package world

import (
	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/anim"
	"github.com/stance/stance/internal/engine/machine"
)

// freeTPS is the rate at which a sprite with no machine plays.
const freeTPS = 60

// spriteColumn is a column of sprites, with what it was like when it was last walked.
type spriteColumn struct {
	column
	count int
	last  donburi.Entity
	// waits says that a sprite in it has a machine that does not drive it yet, as one with no sheet has.
	waits bool
}

// takeNote reports whether an entity has come or gone since the last call. One that comes is put last.
func (col *spriteColumn) takeNote() (changed bool) {
	entities, last := col.Entities(), donburi.Null
	if len(entities) > 0 {
		last = entities[len(entities)-1]
	}
	changed = col.count != len(entities) || col.last != last
	col.count, col.last = len(entities), last
	return changed
}

// eachSprite calls f for all the sprites of the world. f must not change the world.
func (sc *scene) eachSprite(f func(donburi.Entity, donburi.IComponentType, *anim.Player)) {
	for _, col := range sc.spriteColumns {
		for entity, value := range sc.values(col.column, 0, len(col.Entities())) {
			f(entity, col.kind, (*anim.Player)(value))
		}
	}
}

// tieNewSprites ties sprites to the machines of their entities before a tick, so that AtEnd waits
// for them. It walks only columns that may have new ones. A sprite that was replaced in its
// place is noticed by the machine that drove it.
func (sc *scene) tieNewSprites() {
	all := sc.tiedEpoch != sc.rt.Epoch
	sc.tiedEpoch = sc.rt.Epoch
	for i := range sc.spriteColumns {
		col := &sc.spriteColumns[i]
		changed := col.takeNote()
		if !changed && !col.waits && !all {
			continue
		}
		col.waits = false
		for entity, value := range sc.values(col.column, 0, col.count) {
			p := (*anim.Player)(value)
			sc.tieIfLoose(entity, col.kind, p)
			col.waits = col.waits || p.Link.Owner == nil && sc.firstOn(entity) != nil
		}
	}
}

// checkLink drops a link that came with a copy from another entity, or is to a machine
// that is gone. It reports whether the sprite is tied.
func (sc *scene) checkLink(entity donburi.Entity, p *anim.Player) (tied bool) {
	for m := sc.firstOn(entity); m != nil; m = sc.nextAfter(m) {
		if driverOf(p) == m || driverOf(p) == standsFor(m) {
			return true
		}
	}
	p.Link = anim.Link{}
	return false
}

func (sc *scene) tieIfLoose(entity donburi.Entity, kind donburi.IComponentType, p *anim.Player) {
	if !sc.checkLink(entity, p) {
		sc.tie(entity, kind, p)
	}
}

// tie gives a sprite to the machine whose clip it plays, or else to the first that
// has a clip for it, or else to the first, whose pause and scale it then follows.
func (sc *scene) tie(entity donburi.Entity, kind donburi.IComponentType, p *anim.Player) {
	first := sc.firstOn(entity)
	for m := first; m != nil && first.Has(machine.HasSibling) && !p.Link.Cued; m = sc.nextAfter(m) {
		driver := standsFor(m)
		s, clip := groupOf(driver).winner(driver.Active(), kind, p)
		if s != nil && p.Plays(clip.name) {
			groupOf(driver).direct(driver, kind, p)
		}
	}
	for m := first; m != nil && !p.Link.Cued; m = sc.nextAfter(m) {
		groupOf(standsFor(m)).direct(standsFor(m), kind, p)
	}
	for m := first; m != nil && p.Link.Owner == nil && p.Loaded(); m = sc.nextAfter(m) {
		if !m.Has(machine.Carrier) {
			drive(m, p)
		}
	}
}

// Animate ends the frame for all sprites, so that each is fit to draw. Those that
// have no machine advance by the world's ticks.
func (rt *Runtime) Animate() {
	sc, ticks := rt.scene, rt.frameTicks
	rt.frameTicks = 0
	if sc == nil {
		return
	}
	sc.discover()
	for i := range sc.spriteColumns {
		col := &sc.spriteColumns[i]
		col.takeNote()
		col.waits = false
		for entity, value := range sc.values(col.column, 0, col.count) {
			p := (*anim.Player)(value)
			if !p.Link.Cued || driverOf(p) != sc.firstOn(entity) {
				sc.animateUncued(col, entity, p, ticks)
			}
			p.Fresh, p.Restored = false, false
		}
	}
}

// animateUncued is for a sprite that is not playing a clip of its entity's first machine.
func (sc *scene) animateUncued(col *spriteColumn, entity donburi.Entity, p *anim.Player, ticks int) {
	if !sc.checkLink(entity, p) || !p.Link.Cued {
		sc.tie(entity, col.kind, p)
	}
	switch driver := driverOf(p); {
	case driver == nil:
		col.waits = col.waits || sc.firstOn(entity) != nil
		if p.Fresh {
			ticks--
		}
		for range ticks {
			p.Step(freeTPS)
		}
	case !p.Link.Cued && driver.Has(machine.Unstarted) && p.Plays(""):
		groupOf(driver).preview(col.kind, p)
	}
}

// preview shows the clip that a machine will start with, on an entity that was made after the tick.
func (g *group) preview(kind donburi.IComponentType, p *anim.Player) {
	if g.NoStart {
		return
	}
	s, clip := g.winner(g.startStates(), kind, p)
	if s != nil {
		p.StartClip(clip.id, &clip.options)
	}
}
