package main

import (
	"github.com/stance/stance/component"
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/transform"
)

// Speeds are in pixels a tick, and times in ticks.
const (
	runSpeed    = 1.5
	jumpSpeed   = 4.5
	gravity     = 0.25
	coyoteTicks = 6 // how long after leaving a ledge a jump still works
	bufferTicks = 6 // how long a press of jump waits for a landing
	halfWidth   = 4 // of the hero's feet
)

type playerData struct {
	SpeedY float64 // positive is down
	Coins  int
}

// A chart is a donburi component too. A save knows each component by its name.
var (
	playerComponent = donburi.NewComponentType[playerData]().SetName("player")
	heroChart       = newHeroChart()
)

// newHeroChart returns the hero's states. Idle, Run, Jump and Fall play the Aseprite tags of their names.
func newHeroChart() *component.Chart {
	b := component.NewChart("hero").Prop("running", false).Prop("on_floor", true).Prop("rising", false)
	ground, jump, fall := b.State("Ground"), b.State("Jump"), b.State("Fall")
	idle, run := ground.State("Idle"), ground.State("Run")
	coyote, drop := fall.State("Coyote"), fall.State("Drop")

	idle.To(run).When("running")
	run.To(idle).When("!running")
	ground.To(jump).On("jump")
	ground.To(coyote).When("!on_floor")
	coyote.To(jump).On("jump")
	coyote.To(drop).After(coyoteTicks)
	jump.To(drop).When("!rising") // not to Coyote, which would give a second jump
	fall.To(ground).When("on_floor")

	jump.Enter(func(m *component.Machine, _ component.Transition) {
		playerComponent.Get(m.Entry()).SpeedY = -jumpSpeed
	})
	// The root is always active. Its Update runs after a buffered jump is taken, and before the When edges.
	b.Root().Update(applyGravity)
	return b.MustBuild()
}

// steer moves the hero sideways and hands a press of jump to its machine.
func steer(hero *donburi.Entry, in controls) {
	m, at := heroChart.Get(hero), &transform.Transform.Get(hero).LocalPosition
	at.X = min(max(at.X+in.stick*runSpeed, halfWidth), screenWidth-halfWidth)
	_ = m.Set("running", in.stick != 0) // Set fails only for a wrong name or type, and logs that
	if in.stick != 0 {
		component.Sprite.Get(hero).FlipX = in.stick < 0
	}
	if in.jump {
		m.Buffer("jump", bufferTicks) // offered in each tick until an edge takes it
	}
}

// applyGravity moves the hero up or down. A platform stops it only from above.
func applyGravity(m *component.Machine) {
	player, feet := playerComponent.Get(m.Entry()), &transform.Transform.Get(m.Entry()).LocalPosition
	player.SpeedY += gravity
	onFloor := false
	for _, p := range platforms {
		if feet.X+halfWidth > p.left && feet.X-halfWidth < p.right && feet.Y <= p.top && feet.Y+player.SpeedY >= p.top {
			feet.Y, player.SpeedY, onFloor = p.top, 0, true
		}
	}
	feet.Y += player.SpeedY
	_ = m.Set("on_floor", onFloor)
	_ = m.Set("rising", player.SpeedY < 0)
}
