package main

import (
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/filter"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
)

// The hero runs and jumps on a floor at Y = 0. One system reads its pad and moves its
// body, and the chart learns of both through props.
const (
	heroHitEvery = 300
	landTicks    = 6

	gravity, jumpSpeed, runSpeed, airControl = 0.5, 7, 2, 0.125
)

// pad is what the player presses.
type pad struct {
	clock int32 // the place in the script
	move  int8
	jump  bool
}

var pads = donburi.NewComponentType[pad]()

// read plays the next moment of a script: stand, run right, stand, run left, with a jump now and then.
func (p *pad) read() {
	p.clock++
	p.move = [...]int8{0, 1, 0, -1}[p.clock/32%4]
	p.jump = p.clock%90 < 3
}

func (b *body) fall() {
	b.X, b.Y, b.VY = b.X+b.VX, b.Y+b.VY, b.VY+gravity
	if b.onFloor() {
		b.Y, b.VY = 0, 0
	}
}

func (b *body) onFloor() bool { return b.Y >= 0 }

func (b *body) run(move int) { b.VX = float64(move) * runSpeed }

func (b *body) steer(move int) { b.VX += float64(move) * airControl }

func heroArena(n int, world donburi.World, brain donburi.IComponentType) (*arena, *donburi.Query) {
	a := newArena(load{entities: n, every: heroHitEvery}, world, brain, pads)
	for i, e := range a.entries {
		pads.Get(e).clock = int32(i * 37 % 1000)
	}
	return a, donburi.NewQuery(filter.Contains(brain, pads, bodies))
}

func heroChart() *component.Chart {
	b := component.NewChart("hero").Prop("move", 0).Prop("jump", false).Prop("on_floor", true).Prop("vy", 0.0)
	ground, air, hurt := b.State("Ground"), b.State("Air"), b.State("Hurt")
	stand, run, land := ground.State("Stand"), ground.State("Run"), ground.State("Land")
	jump, fall := air.State("Jump"), air.State("Fall")

	stand.Enter(func(m *component.Machine, _ component.Transition) { bodyOf(m).VX = 0 })
	run.Update(func(m *component.Machine) { bodyOf(m).run(m.Int("move")) })
	air.Update(func(m *component.Machine) { bodyOf(m).steer(m.Int("move")) })
	jump.Enter(func(m *component.Machine, _ component.Transition) { bodyOf(m).VY = -jumpSpeed })
	component.EnterWith(hurt, func(m *component.Machine, k *knock) { bodyOf(m).knock(k) })

	stand.To(run).When("move != 0")
	run.To(stand).When("move == 0")
	land.To(stand).After(landTicks)
	ground.To(jump).When("jump && on_floor")
	ground.To(fall).When("!on_floor")
	jump.To(fall).When("vy >= 0")
	fall.To(land).When("on_floor")
	b.Root().To(hurt).On("hit")
	hurt.To(fall).After(hurtTicks)
	return b.MustBuild()
}

func heroByStance(n int) *arena {
	game, chart := ecs.New(), heroChart()
	return heroesOf(n, game, chart, func(e *donburi.Entry) {
		p, b, m := pads.Get(e), bodies.Get(e), chart.Get(e)
		p.read()
		b.fall()
		must(m.Set("move", int(p.move)))
		must(m.Set("jump", p.jump))
		must(m.Set("on_floor", b.onFloor()))
		must(m.Set("vy", b.VY))
	})
}

var (
	heroMove    = component.NewProp[int]("move")
	heroJump    = component.NewProp[bool]("jump")
	heroOnFloor = component.NewProp[bool]("on_floor")
	heroVY      = component.NewProp[float64]("vy")
)

func heroByHandles(n int) *arena {
	game, chart := ecs.New(), heroChart()
	return heroesOf(n, game, chart, func(e *donburi.Entry) {
		p, b, m := pads.Get(e), bodies.Get(e), chart.Get(e)
		p.read()
		b.fall()
		heroMove.Set(m, int(p.move))
		heroJump.Set(m, p.jump)
		heroOnFloor.Set(m, b.onFloor())
		heroVY.Set(m, b.VY)
	})
}

// heroesOf returns a game in which system moves each hero and sets its props.
func heroesOf(n int, game *ecs.Plugin, chart *component.Chart, system func(*donburi.Entry)) *arena {
	a, query := heroArena(n, game.World(), chart)
	a.hit = func(e *donburi.Entry, k *knock) { chart.Get(e).Send("hit", component.Data(k)) }
	a.tick = func() {
		query.Each(a.world, system)
		must(game.Update())
	}
	a.state = func(e *donburi.Entry) string { return chart.Get(e).Current().Name() }
	return a
}
