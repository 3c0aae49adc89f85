package combat

import (
	"iter"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/math"
	"github.com/yohamta/donburi/features/transform"

	"github.com/stance/stance/component"
)

// lineage yields an entity and its ancestors, as far as they are there and have transforms.
// donburi's own functions panic at a parent that was removed.
func lineage(e *donburi.Entry) iter.Seq[*donburi.Entry] {
	return func(yield func(*donburi.Entry) bool) {
		// donburi reuses the entry of a removed parent, which can close a hierarchy into a ring.
		for range e.World.Len() {
			if !e.Valid() || !e.HasComponent(transform.Transform) || !yield(e) {
				return
			}
			parent, hasParent := transform.GetParent(e)
			if !hasParent {
				return
			}
			e = parent
		}
	}
}

// placeOf returns an entity's position and scale in the world, as package transform reckons them.
func placeOf(e *donburi.Entry) (at, scale math.Vec2) {
	scale = math.NewVec2(1, 1)
	for member := range lineage(e) {
		local := transform.GetTransform(member)
		at, scale = at.Add(local.LocalPosition), scale.Mul(local.LocalScale)
	}
	return at, scale
}

// facing returns -1 if a sprite of the entity is mirrored, or for nil its Boxes, and otherwise 1.
func facing(e *donburi.Entry, sprite *component.SpriteData) float64 {
	_, scale := placeOf(e)
	if isFlipped(e, sprite) != (scale.X < 0) {
		return -1
	}
	return 1
}

func isFlipped(e *donburi.Entry, sprite *component.SpriteData) bool {
	if sprite == nil {
		return Boxes.Get(e).FlipX
	}
	flipped := sprite.FlipX
	for member := range lineage(e) {
		if member == e {
			continue
		}
		if !sprite.FollowParent || !member.HasComponent(component.Sprite) {
			break
		}
		sprite = component.Sprite.Get(member)
		flipped = flipped != sprite.FlipX
	}
	return flipped
}
