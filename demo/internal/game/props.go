package game

import (
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/math"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
)

// Bullets, hearts and effects are too simple to need a chart.

const bulletSpeed = 2

func (g *Game) moveProps(*ecs.ECS) {
	for e, kind := range g.Actors() {
		at := Position(e)
		switch kind {
		case Bullet:
			if at.X += body.Get(e).Velocity.X; at.X < -10 || at.X > Width+10 {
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

func (g *Game) fire(turret *donburi.Entry, _ component.Notice) {
	side := facing(turret)
	bullet := g.spawn(Bullet, "bullet", Position(turret).Add(math.NewVec2(13*side, -12)))
	body.Get(bullet).Velocity.X = side * bulletSpeed
	face(bullet, side)
}

// shoot lands a bullet on the hero, or once it has been parried, on anyone else.
func (g *Game) shoot(bullet *donburi.Entry) {
	for e := range g.Actors() {
		if (e == g.hero) != parried(bullet) && g.reaches(bullet, e) {
			with := blow{Damage: 1, Push: Hit{6, -3}}
			if e != g.hero {
				with.Damage = 3
			}
			g.land(bullet, e, with)
			bullet.Remove()
			return
		}
	}
}

// parry sends a bullet the way that the hero faces, if the sword is on it.
func (g *Game) parry(bullet *donburi.Entry) {
	if parried(bullet) || !overlap(g.hero, "hitbox", bullet, "hitbox") {
		return
	}
	body.Get(bullet).Velocity.X = facing(g.hero) * bulletSpeed * 2
	component.Sprite.SetValue(bullet, g.NewSprite(Bullet, "parried"))
	face(bullet, facing(g.hero))
	g.Machine(g.hero).Freeze(5)
	g.spawn(Effect, "spark", *Position(bullet))
}

func parried(bullet *donburi.Entry) bool { return component.Sprite.Get(bullet).Clip() == "parried" }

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
