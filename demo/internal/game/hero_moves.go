package game

import (
	"image/color"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/math"

	"github.com/stance/stance/component"
	"github.com/stance/stance/system/input"
)

const (
	runSpeed  = 1.8
	dashSpeed = 4.6
	jumpSpeed = 4.9
	graceTime = 6 // ticks after walking off a ledge in which a jump still works
)

// stick returns -1 for left, 1 for right and 0 for neither.
func stick(m *component.Machine) float64 {
	x, _ := input.Controller.Get(m.Entry()).Held.Axes()
	return float64(x)
}

func holds(m *component.Machine, name string) bool {
	return input.Controller.Get(m.Entry()).Holds(name)
}

func drop(m *component.Machine) { body.Get(m.Entry()).Dropping = holds(m, "down") }

func steer(m *component.Machine) {
	b, x := body.Get(m.Entry()), stick(m)
	b.Velocity.X += clamp(x*runSpeed-b.Velocity.X, -0.35, 0.35)
	face(m.Entry(), x)
	fall(m.Entry())
}

func canJump(m *component.Machine) bool { return body.Get(m.Entry()).Airborne < graceTime }

func leap(m *component.Machine, _ component.Transition) {
	b := body.Get(m.Entry())
	b.Velocity.Y, b.Airborne = -jumpSpeed, graceTime
}

// cutJump makes a tap a lower jump than a long press.
func cutJump(m *component.Machine) {
	if !holds(m, "jump") {
		body.Get(m.Entry()).Velocity.Y += gravity
	}
}

func startDash(m *component.Machine, _ component.Transition) {
	face(m.Entry(), stick(m))
	body.Get(m.Entry()).Velocity = math.NewVec2(facing(m.Entry())*dashSpeed, 0)
}

func dashOn(m *component.Machine) {
	move(m.Entry())
	body.Get(m.Entry()).Velocity.X *= 0.97
}

// lunge steps into a slash, so that the combo follows whom it pushes back.
func lunge(m *component.Machine, _ component.Transition) {
	face(m.Entry(), stick(m))
	if onFloor(m) {
		body.Get(m.Entry()).Velocity.X = facing(m.Entry()) * 1.6
	}
}

func commit(m *component.Machine, _ component.Transition) { m.Lock("committed") }

func uncommit(m *component.Machine, _ component.Transition) { m.Unlock("committed") }

func blink(m *component.Machine) {
	sprite := component.Sprite.Get(m.Entry())
	sprite.Tint = nil
	if m.Age()%8 >= 4 {
		sprite.Tint = color.Alpha{A: 128}
	}
}

func stopBlinking(m *component.Machine, _ component.Transition) {
	component.Sprite.Get(m.Entry()).Tint = nil
}

func (g *Game) mourn(e *donburi.Entry, n component.Notice) {
	g.spawnSparks(e, n)
	g.shake(6)
	g.Flow().Send("died")
}
