package game

import (
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/math"

	"github.com/stance/stance/component"
	"github.com/stance/stance/system/combat"
)

// Package combat finds the blows and tells the machines. Each attacking state's meta has its
// "damage", and the "push" and "lift" of its knockback.

const (
	heroTeam combat.Team = iota
	enemyTeam
	firstCrowdTeam // each fighter of a crowd has a team, and its rival the next or the last
)

// hostile lets the hero hit everyone, and keeps each pair of a crowd to itself.
func hostile(attacker, victim combat.Team) bool {
	if attacker == heroTeam {
		return victim != heroTeam
	}
	return attacker != victim && attacker/2 == victim/2
}

// EnemyData is what the game keeps for an enemy. Its health is the prop "hp" of its machine.
type EnemyData struct {
	// Wounds is the health that it has lost to blows.
	Wounds int

	rival donburi.Entity // whom it fights in a crowd, in place of the hero
}

// Enemy is on imps and brutes.
var Enemy = donburi.NewComponentType[EnemyData]().SetName("Enemy")

// Knockback returns the speed that a blow gives its victim, in pixels a tick.
func Knockback(hit combat.Hit) math.Vec2 {
	return math.NewVec2(hit.Meta.Float("push")*hit.Facing, 0-hit.Meta.Float("lift"))
}

// takeHit starts hitstun, for the hero and for enemies.
func takeHit(m *component.Machine, hit combat.Hit) {
	body.Get(m.Entry()).Velocity = Knockback(hit)
	face(m.Entry(), -hit.Facing)
}

func loseHealth(m *component.Machine, t component.Transition) {
	hit, _ := t.Data.(combat.Hit)                       // an event that Lens sends has none
	_ = m.Set("hp", m.Int("hp")-hit.Meta.Int("damage")) // Set logs a failure itself
}

// afterHit follows each blow, whatever the victim's chart has made of it: an enemy that is locked
// in an attack does not reel, but is wounded all the same.
func (g *Game) afterHit(hit combat.Hit) {
	victim := g.plugin.World().Entry(hit.Victim)
	m := g.Machine(victim)
	switch kind := Actor.Get(victim).Kind; {
	case kind == Bullet:
		return
	case kind == Hero:
		g.Round.Streak = 0
		g.shake(4)
		m.Freeze(0) // the hero's hitstun always lasts the same, even after a trade
	case kind != Turret && g.options.Crowd == 0:
		g.wound(victim, hit)
	}
	component.Sprite.Get(victim).Flash = 1
	if hit.Attacker == g.hero.Entity() {
		g.shake(float64(hit.Meta.Int("damage")-1) * 3)
	}
	if Actor.Get(victim).Kind != Turret && m.Int("hp") <= 0 {
		body.Get(victim).Velocity = math.NewVec2(clamp(Knockback(hit).X*2, -2.2, 2.2), -3)
		face(victim, -hit.Facing)
	}
}

func (g *Game) wound(enemy *donburi.Entry, hit combat.Hit) {
	g.Round.Streak++
	g.Round.Score += 10 * g.Round.Multiplier()

	m, damage := g.Machine(enemy), hit.Meta.Int("damage")
	Enemy.Get(enemy).Wounds += damage
	_ = m.Set("hp", m.Int("hp")-damage)
}

// Multiplier returns what the streak multiplies points by.
func (r Round) Multiplier() int { return min(1+r.Streak/6, 5) }
