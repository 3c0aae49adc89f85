package game

import (
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/math"

	"github.com/stance/stance/component"
	"github.com/stance/stance/system/combat"
)

const bulletSpeed = 2

// bulletChart is a projectile that a sword can send back.
func (g *Game) bulletChart() *component.Chart {
	b := component.NewChart("bullet")
	component.Payload[combat.Hit](b, "hit")

	flying := b.State("Flying").Meta("push", 6).Meta("lift", 3)
	fired := flying.State("Fired").Animation("bullet").Meta("damage", 1)
	parried := flying.State("Parried").Animation("parried").Meta("damage", 3).OnEntered(g.spawnGlint)
	component.EnterWith(parried, g.sendBack)
	spent := b.State("Spent").End().Enter(func(m *component.Machine, _ component.Transition) { m.Despawn() })

	fired.To(parried).On(combat.EventHit)
	flying.To(spent).On(combat.EventLanded)
	return b.MustBuild()
}

func (g *Game) fire(turret *donburi.Entry, _ component.Notice) {
	side := facing(turret)
	g.spawnBullet(Position(turret).Add(math.NewVec2(13*side, -12)), side)
}

// spawnBullet adds one that flies left for -1 and right for 1.
func (g *Game) spawnBullet(at math.Vec2, side float64) {
	bullet := g.spawn(Bullet, "bullet", at)
	body.Get(bullet).Velocity.X = side * bulletSpeed
	face(bullet, side)
	// Its sheet has only a hitbox. This is where a sword can touch it.
	combat.Boxes.Get(bullet).Hurt = []combat.Box{{X: -3, Y: -3, Width: 6, Height: 6}}
}

// sendBack makes a bullet the hero's, and sends it the way of the slash.
func (g *Game) sendBack(m *component.Machine, hit combat.Hit) {
	bullet := m.Entry()
	combat.Fighter.SetValue(bullet, combat.OwnedBy(g.hero))
	body.Get(bullet).Velocity.X = hit.Facing * bulletSpeed * 2
	face(bullet, hit.Facing)
}

func (g *Game) spawnGlint(e *donburi.Entry, _ component.Notice) {
	g.spawn(Effect, "spark", *Position(e))
}
