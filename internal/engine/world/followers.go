package world

import (
	"cmp"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/anim"
)

// holdFollowers comes before each of the world's ticks. It has the sprites that follow their parents skip it if those will.
func (rt *Runtime) holdFollowers() {
	sc := rt.scene
	if sc == nil {
		return
	}
	for _, col := range sc.spriteColumns {
		if !col.hasParents {
			continue
		}
		for entity, value := range sc.values(col.column, 0, len(col.Entities())) {
			if follower := (*anim.Sprite)(value); follower.FollowParent {
				follower.Player.Wait(sc.isParentHeld(sc.world.Entry(entity)))
			}
		}
	}
}

// isParentHeld reports whether an entity's parent is paused or frozen, or follows one that is.
func (sc *scene) isParentHeld(child *donburi.Entry) bool {
	// donburi reuses the entry of a removed parent, which can close a hierarchy into a ring.
	for depth, follows := sc.world.Len(), true; follows && depth > 0; depth-- {
		parent := anim.Parent(child)
		if parent == nil {
			return false
		}
		m := sc.firstOn(parent.Entity())
		follows = false
		if usual := sc.rt.Sprite; parent.HasComponent(usual) {
			own := (*anim.Sprite)(parent.Component(usual))
			follows, m = own.FollowParent, cmp.Or(driverOf(&own.Player), m)
		}
		if m != nil {
			if pace := standsFor(m).Pace(); pace.IsHeld() {
				return true
			}
		}
		child = parent
	}
	return false
}
