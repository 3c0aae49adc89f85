package main

import (
	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/system"
	"github.com/stance/stance/system/combat"
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/math"
	"github.com/yohamta/donburi/features/transform"
)

const width, height = 240, 160

var velocity = donburi.NewComponentType[math.Vec2]() // in pixels a tick

type game struct {
	*ecs.Plugin
	hero  *component.Machine
	stick math.Vec2 // -1, 0 or 1 on each axis
}

func newGame() *game {
	g := &game{Plugin: ecs.New()}
	g.ECS().AddSystem(system.Tick).AddSystem(new(combat.System).Update)
	g.hero = g.spawn(g.heroChart(), heroSheet(), 1, math.NewVec2(120, 90))
	component.Sprite.Get(g.hero.Entry()).SetVariant("down")
	chart, sheet := g.slimeChart(), slimeSheet()
	for _, at := range []math.Vec2{{X: 30, Y: 40}, {X: 210, Y: 80}, {X: 50, Y: 140}} {
		g.spawn(chart, sheet, 2, at)
	}
	return g
}

func (g *game) spawn(chart *component.Chart, sheet *component.Sheet, team combat.Team, at math.Vec2) *component.Machine {
	e := g.World().Entry(g.World().Create(chart, component.Sprite, transform.Transform, combat.Fighter, velocity))
	component.Sprite.SetValue(e, component.NewSprite(sheet))
	combat.Fighter.SetValue(e, combat.FighterData{Team: team, Hitstop: 4})
	place(e, at)
	return chart.Get(e)
}

// step plays one frame.
func (g *game) step(stick math.Vec2, attack bool) error {
	g.stick = stick
	if attack {
		g.hero.Buffer("attack", 8) // a press late in one swing starts the next
	}
	return g.Update()
}

func (g *game) heroChart() *component.Chart {
	b := component.NewChart("hero").Prop("hp", 5)
	b.Condition("moving", func(*component.Machine) bool { return !g.stick.IsZero() })
	alive := b.State("Alive")
	idle, walk, attack := alive.State("Idle"), alive.State("Walk").Update(g.walk), alive.State("Attack")
	idle.To(walk).When("moving")
	walk.To(idle).When("!moving")
	idle.To(attack).On("attack")
	walk.To(attack).On("attack")
	attack.To(idle).AtEnd()
	mortal(b, alive, idle)
	return b.MustBuild()
}

// walk moves and turns the hero. With the variant "left", Walk plays the clip walk_left, and Attack attack_left.
func (g *game) walk(m *component.Machine) {
	if g.stick.IsZero() {
		return
	}
	ways := [3][3]string{{"left", "up", "right"}, {"left", "", "right"}, {"left", "down", "right"}}
	component.Sprite.Get(m.Entry()).SetVariant(ways[int(g.stick.Y)+1][int(g.stick.X)+1])
	place(m.Entry(), position(m).Add(g.stick.Normalized()))
}

func (g *game) slimeChart() *component.Chart {
	b := component.NewChart("slime").Prop("hp", 2)
	b.Condition("near", func(m *component.Machine) bool { return position(m).Distance(position(g.hero)) < 60 })
	aim := func(speed float64) func(*component.Machine, component.Transition) {
		return func(m *component.Machine, _ component.Transition) { push(m, position(g.hero).Sub(position(m)), speed) }
	}
	alive := b.State("Alive")
	idle, choose, hop := alive.State("Idle"), alive.State("Choose"), alive.State("Hop").Enter(aim(0.6)).Update(slide)
	crouch, lunge := alive.State("Crouch").Enter(aim(2.5)), alive.State("Lunge").Update(slide)
	// One edge waits, and then Choose draws at once among those of its edges that are open.
	idle.To(choose).AfterBetween(20, 50)
	choose.To(idle).Always().Weight(1)
	choose.To(hop).Always().Weight(3)
	choose.To(crouch).Always().If("near").Weight(6).Cooldown(180)
	hop.To(idle).AtEnd()
	crouch.To(lunge).After(30)
	lunge.To(idle).After(20)
	mortal(b, alive, idle).Stay().AtEnd().Do(func(m *component.Machine, _ component.Transition) { m.Despawn() })
	return b.MustBuild()
}

// mortal adds the states Hurt and Dead to a chart, and returns Dead.
func mortal(b *component.Builder, alive, idle *component.StateBuilder) *component.StateBuilder {
	hurt := alive.State("Hurt").Tag(combat.TagInvulnerable).Update(slide)
	component.EnterWith(hurt, func(m *component.Machine, hit combat.Hit) {
		push(m, position(m).Sub(transform.WorldPosition(m.World().Entry(hit.Attacker))), 1.5)
		component.Sprite.Get(m.Entry()).Flash = 0.8
		_ = m.Set("hp", m.Int("hp")-1)
	})
	hurt.Exit(func(m *component.Machine, _ component.Transition) { component.Sprite.Get(m.Entry()).Flash = 0 })
	dead := b.State("Dead").End().Tag(combat.TagInvulnerable)
	alive.To(hurt).On(combat.EventHit)
	hurt.To(dead).After(14).If("hp <= 0")
	hurt.To(idle).After(14)
	return dead
}

func position(m *component.Machine) math.Vec2 { return transform.WorldPosition(m.Entry()) }

func push(m *component.Machine, way math.Vec2, speed float64) {
	velocity.SetValue(m.Entry(), way.Normalized().MulScalar(speed))
}

func slide(m *component.Machine) { place(m.Entry(), position(m).Add(velocity.GetValue(m.Entry()))) }

// place keeps an entity on the screen, and in front of those that stand further up.
func place(e *donburi.Entry, at math.Vec2) {
	at = math.NewVec2(min(max(at.X, 8), width-8), min(max(at.Y, 30), height-4))
	transform.SetWorldPosition(e, at)
	component.Sprite.Get(e).Layer = int(at.Y)
}
