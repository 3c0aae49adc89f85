package versus

import (
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/math"
	"github.com/yohamta/donburi/features/transform"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/system/input"
)

// The stage and its bodies, in pixels and ticks.
const (
	Width                 = 320
	Floor                 = 156
	wall, gravity         = 22, 0.28
	bodyWidth, bodyHeight = 22, 34
)

var velocity = donburi.NewComponentType[math.Vec2]().SetName("Velocity")

// Position returns where a fighter or a shot is, at the height of the feet.
func Position(f *component.Machine) *math.Vec2 {
	return &transform.Transform.Get(f.Entry()).LocalPosition
}

func velocityOf(f *component.Machine) *math.Vec2          { return velocity.Get(f.Entry()) }
func spriteOf(f *component.Machine) *component.SpriteData { return component.Sprite.Get(f.Entry()) }
func aloft(f *component.Machine) bool                     { return Position(f).Y < Floor || velocityOf(f).Y < 0 }

// number returns what the meta of a machine's current state has for a key, or 0.
func number(f *component.Machine, key string) float64 {
	n, _ := f.Current().Meta(key).(float64)
	return n
}

func facing(f *component.Machine) float64 {
	if spriteOf(f).FlipX {
		return -1
	}
	return 1
}

// move is a fighter's tick. Each product is exact or converted, so that no processor fuses it with a sum.
func (m *Match) move(f *component.Machine) {
	at, v := Position(f), velocityOf(f)
	if dx := Position(m.Rival(f)).X - at.X; dx != 0 && f.HasTag("turns") {
		spriteOf(f).FlipX = dx < 0
	}
	if f.Current().Meta("speed") != nil {
		v.X = number(f, "speed") * facing(f)
	} else if !aloft(f) {
		v.X = float64(v.X * number(f, "grip"))
	}
	*at, v.Y = at.Add(*v), v.Y+gravity
	if at.Y >= Floor {
		at.Y, v.Y = Floor, 0
	}
}

func launch(f *component.Machine) {
	stick, _ := input.Controller.Get(f.Entry()).Held.Axes()
	*velocityOf(f) = math.NewVec2(number(f, "vx")*facing(f)+number(f, "steer")*float64(stick), number(f, "vy"))
}

// separate keeps the fighters within the walls, and out of each other.
func (m *Match) separate(*ecs.ECS) {
	a, b := Position(m.Fighters[0]), Position(m.Fighters[1])
	if a.X > b.X || a.X == b.X && facing(m.Fighters[0]) < 0 {
		a, b = b, a
	}
	solid := !m.Fighters[0].HasTag("ghost") && !m.Fighters[1].HasTag("ghost")
	a.X, b.X = min(max(a.X, wall), Width-wall), min(max(b.X, wall), Width-wall)
	if overlap := bodyWidth - (b.X - a.X); solid && overlap > 0 && max(a.Y-b.Y, b.Y-a.Y) < bodyHeight {
		step := min(overlap/2, 3) // so that one who lands on the other slides off
		a.X, b.X = max(a.X-step, wall), min(b.X+step, Width-wall)
	}
}
