package game

import (
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/math"

	"github.com/stance/stance/component"
)

// The arena, in pixels.
const (
	Width   = 320
	Height  = 180
	GroundY = 156
	wall    = 26 // keeps fighters between the turrets
)

const (
	gravity  = 0.26
	maxFall  = 5
	hurtDrag = 0.95
)

// Platform is a ledge that can be jumped through from below.
type Platform struct{ Left, Right, Y float64 }

// Platforms returns the arena's ledges.
func Platforms() [3]Platform {
	return [...]Platform{{40, 104, 120}, {128, 192, 88}, {216, 280, 120}}
}

type bodyData struct {
	Velocity math.Vec2
	Floor    float64 // the lowest that it can go
	Airborne int     // ticks since it last stood on something
	Dropping bool    // it falls through platforms
	Pace     float64 // multiplies an enemy's speed, so that a group spreads out
}

var body = donburi.NewComponentType[bodyData]().SetName("Body")

// slide is the hero's hitstun: the knockback alone moves it, with no gravity.
func slide(m *component.Machine) {
	move(m.Entry())
	b := body.Get(m.Entry())
	b.Velocity = b.Velocity.MulScalar(hurtDrag)
}

// coast lets a body fall, and slows it while it is on the floor.
func coast(m *component.Machine) {
	if b := body.Get(m.Entry()); b.Airborne == 0 {
		b.Velocity.X *= 0.8
	}
	fall(m.Entry())
}

func onFloor(m *component.Machine) bool { return body.Get(m.Entry()).Airborne == 0 }

func falling(m *component.Machine) bool { return body.Get(m.Entry()).Velocity.Y > 0 }

// fall is move with gravity.
func fall(e *donburi.Entry) {
	b := body.Get(e)
	b.Velocity.Y = min(b.Velocity.Y+gravity, maxFall)
	move(e)
}

// move moves a body by its velocity, as far as walls and floors allow.
func move(e *donburi.Entry) {
	b, at := body.Get(e), Position(e)
	floor := b.Floor
	for _, p := range Platforms() {
		if !b.Dropping && at.Y <= p.Y && at.X > p.Left-3 && at.X < p.Right+3 {
			floor = min(floor, p.Y)
		}
	}
	*at = at.Add(b.Velocity.MulScalar(size(e)))
	at.X = clamp(at.X, wall, Width-wall)
	b.Airborne++
	if at.Y >= floor {
		at.Y, b.Velocity.Y, b.Airborne = floor, 0, 0
	}
}

func clamp(v, low, high float64) float64 { return max(low, min(v, high)) }

func abs(v float64) float64 { return max(v, -v) }
