package anim

import (
	"image/color"

	"github.com/yohamta/donburi"
	dmath "github.com/yohamta/donburi/features/math"
	"github.com/yohamta/donburi/features/transform"
)

// Sprite has the layout of component.SpriteData, which documents its fields, so
// that a pointer to one converts to a pointer to the other.
type Sprite struct {
	Player       Player
	FlipX, FlipY bool
	Hidden       bool
	FollowParent bool
	Flash        float32
	Layer        int
	Offset       dmath.Vec2
	Tint         color.Color
	_            Padding
}

// Padding ends a sprite. Without it that is four cache lines long, so the first lines of a
// crowd's sprites all compete for a quarter of the cache. A test holds the size.
type Padding [64]byte

// World maps the space of a sprite on an entity to the world. Slices and the
// renderer both use it. For an entry that is nil, is gone or has no transform,
// it changes nothing. usual is the component in which parents keep the sprite
// whose flips a child follows.
func (s *Sprite) World(e *donburi.Entry, usual donburi.IComponentType) Affine {
	if !hasTransform(e) {
		return Affine{A: 1, D: 1}
	}
	m := poseOf(e, e.World.Len()).affine()
	for depth := e.World.Len(); s.FollowParent && depth > 0; depth-- {
		e = Parent(e)
		if e == nil || !e.HasComponent(usual) {
			break
		}
		s = (*Sprite)(e.Component(usual))
		if s.FlipX || s.FlipY {
			m = s.mirror(m, poseOf(e, depth))
		}
	}
	return m
}

// Parent returns an entity's parent, or nil if it has none that is still there.
// donburi's own functions panic on a hierarchy that is being taken apart.
func Parent(e *donburi.Entry) *donburi.Entry {
	if !hasTransform(e) {
		return nil
	}
	parent, ok := transform.GetParent(e)
	if !ok || !hasTransform(parent) {
		return nil
	}
	return parent
}

func hasTransform(e *donburi.Entry) bool {
	return e != nil && e.Valid() && e.HasComponent(transform.Transform)
}

// pose is an entity's place in the world, as package transform reckons it.
type pose struct {
	at, size dmath.Vec2
	degrees  float64
}

// poseOf looks through at most depth ancestors. donburi reuses the entry of a
// removed parent, which can close a hierarchy into a ring.
func poseOf(e *donburi.Entry, depth int) pose {
	local := transform.GetTransform(e)
	parent := Parent(e)
	if parent == nil || depth == 0 {
		return pose{local.LocalPosition, local.LocalScale, local.LocalRotation}
	}
	outer := poseOf(parent, depth-1)
	return pose{outer.at.Add(local.LocalPosition), outer.size.Mul(local.LocalScale), outer.degrees + local.LocalRotation}
}

func (p pose) affine() Affine {
	if p.degrees == 0 {
		return Affine{A: p.size.X, D: p.size.Y, X: p.at.X, Y: p.at.Y}
	}
	sin, cos := sinCos(p.degrees)
	return Affine{cos * p.size.X, -sin * p.size.Y, sin * p.size.X, cos * p.size.Y, p.at.X, p.at.Y}
}

// mirror reflects m about the lines that the sprite's own picture flips about,
// when its entity has that pose.
func (s *Sprite) mirror(m Affine, p pose) Affine {
	centre := p.at
	if s.Player.Loaded() && !s.Player.Frame().HasPivot {
		canvas := s.Player.Frame().Canvas
		halfX, halfY := float64(float64(canvas.X)/2), float64(float64(canvas.Y)/2)
		centre = p.affine().Apply(s.Offset.X+halfX, s.Offset.Y+halfY)
	}
	sin, cos := sinCos(2 * p.degrees)
	var turn Affine
	switch {
	case s.FlipX && s.FlipY:
		turn = Affine{A: -1, D: -1}
	case s.FlipX:
		turn = Affine{A: -cos, B: -sin, C: -sin, D: cos}
	default:
		turn = Affine{A: cos, B: sin, C: sin, D: -cos}
	}
	across, down := turn.Apply(m.A, m.C), turn.Apply(m.B, m.D)
	corner := turn.Apply(m.X-centre.X, m.Y-centre.Y).Add(centre)
	return Affine{across.X, down.X, across.Y, down.Y, corner.X, corner.Y}
}
