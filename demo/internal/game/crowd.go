package game

import (
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/math"
	"github.com/yohamta/donburi/features/transform"

	"github.com/stance/stance/component"
	"github.com/stance/stance/system/combat"
)

// fillCrowd puts pairs of rivals on floors of their own, from the front to the back.
// The more there are, the smaller they are, and their slices and ranges with them.
func (g *Game) fillCrowd() {
	n := g.options.Crowd
	scale := 1.0
	switch {
	case n > 600:
		scale = 0.25
	case n > 60:
		scale = 0.5
	}
	var last *donburi.Entry
	for i := range n {
		kind, at := Imp, math.NewVec2(float64(wall+g.roll(Width-2*wall)), float64(GroundY-120*(i/2)/max(n/2, 40)))
		if g.roll(12) == 0 {
			kind = Brute
		}
		if i%2 == 1 {
			at.X = Position(last).X + float64(g.roll(240)-120)*scale
		}
		e := g.spawnEnemy(kind, at)
		transform.Transform.Get(e).LocalScale = math.NewVec2(scale, scale)
		component.Sprite.Get(e).Layer = int(at.Y) - GroundY
		body.Get(e).Floor = at.Y
		if i%2 == 1 {
			Enemy.Get(e).rival, Enemy.Get(last).rival = last.Entity(), e.Entity()
			team := firstCrowdTeam + combat.Team(i)
			combat.Fighter.Get(last).Team, combat.Fighter.Get(e).Team = team-1, team
		}
		last = e
	}
}

// size is 1, apart from in a large crowd.
func size(e *donburi.Entry) float64 { return transform.Transform.Get(e).LocalScale.X }
