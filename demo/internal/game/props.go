package game

import (
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/math"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
)

// moveProps moves bullets and hearts, and clears away what is over. Hearts and effects are too
// simple to need a chart.
func (g *Game) moveProps(*ecs.ECS) {
	for e, kind := range g.Actors() {
		at := Position(e)
		switch kind {
		case Bullet:
			at.X += body.Get(e).Velocity.X
			if at.X < -10 || at.X > Width+10 {
				e.Remove()
			}
		case Heart:
			fall(e)
			g.offerHeart(e)
		case Effect:
			if component.Sprite.Get(e).Done() {
				e.Remove()
			}
		}
	}
}

func (g *Game) offerHeart(heart *donburi.Entry) {
	hero := g.Machine(g.hero)
	if hero.In("Alive") && hero.Int("hp") < MaxHealth && Position(heart).Distance(*Position(g.hero)) < 14 {
		_ = hero.Set("hp", hero.Int("hp")+1)
		g.spawn(Effect, "spark", *Position(heart))
		heart.Remove()
	}
}

func (g *Game) spawnSparks(e *donburi.Entry, _ component.Notice) {
	if g.options.Crowd == 0 {
		g.spawn(Effect, "spark", Position(e).Add(math.NewVec2(4*facing(e), -12)))
	}
}

func (g *Game) raiseDust(e *donburi.Entry, _ component.Notice) {
	if g.options.Crowd == 0 {
		g.spawn(Effect, "dust", *Position(e))
	}
}

func (g *Game) shake(pixels float64) {
	if g.options.Crowd == 0 {
		g.Round.Shake = max(g.Round.Shake, pixels)
	}
}

// age ends a frame: flashes and the shake die down.
func (g *Game) age(*ecs.ECS) {
	g.Round.Ticks++
	g.Round.Shake = max(0, g.Round.Shake-0.5)
	for e := range g.Actors() {
		sprite := component.Sprite.Get(e)
		sprite.Flash = max(0, sprite.Flash-0.15)
	}
}
