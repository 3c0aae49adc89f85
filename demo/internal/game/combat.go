package game

import (
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/math"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
)

// untouchable tags the states in which blows and bullets pass through.
const untouchable = "untouchable"

// blow is what a hitbox does to whom it touches.
type blow struct {
	Serial int // lets it land once on each victim; 0 is no blow
	Damage int
	Push   Hit // for an attacker who faces right
	Stop   int // ticks of hitstop
}

// FighterData is what combat keeps for an actor. Its health is the prop "hp" of its machine.
type FighterData struct {
	// Wounds is the health that it has lost to blows.
	Wounds int
	// Blow is the one that it is dealing, and Taken the serial of the last that it took.
	Blow  blow
	Taken int

	rival donburi.Entity // whom it fights in a crowd, in place of the hero
}

// Fighter is on the actors that have a machine.
var Fighter = donburi.NewComponentType[FighterData]().SetName("Fighter")

func (g *Game) arm(e *donburi.Entry, with blow) {
	with.Serial = g.serial()
	Fighter.Get(e).Blow = with
}

func disarm(m *component.Machine, _ component.Transition) { Fighter.Get(m.Entry()).Blow = blow{} }

// fight lands each blow whose hitbox is on a hurtbox. Both are slices of the frames on show.
func (g *Game) fight(*ecs.ECS) {
	for e, kind := range g.Actors() {
		switch {
		case kind == Bullet:
			g.shoot(e)
		case g.charts[kind] == nil || Fighter.Get(e).Blow.Serial == 0:
		case kind == Hero:
			g.slash()
		case g.reaches(e, g.target(e)):
			g.land(e, g.target(e), Fighter.Get(e).Blow)
			Fighter.Get(e).Blow = blow{}
		}
	}
}

func (g *Game) slash() {
	with := Fighter.Get(g.hero).Blow
	for e, kind := range g.Actors() {
		switch {
		case kind == Bullet:
			g.parry(e)
		case kind != Hero && g.reaches(g.hero, e) && Fighter.Get(e).Taken != with.Serial:
			g.land(g.hero, e, with)
			g.Machine(g.hero).Freeze(with.Stop)
			g.shake(float64(with.Damage-1) * 3)
		}
	}
}

func (g *Game) reaches(attacker, victim *donburi.Entry) bool {
	return overlap(attacker, "hitbox", victim, "hurtbox") && !g.Machine(victim).HasTag(untouchable)
}

func overlap(a *donburi.Entry, ofA string, b *donburi.Entry, ofB string) bool {
	first, _ := component.Sprite.Get(a).Slice(a, ofA) // empty if the frame has none
	second, _ := component.Sprite.Get(b).Slice(b, ofB)
	return first.Overlaps(second)
}

// land deals a blow. What comes of it is up to the victim's chart: it may die by its
// "hp", reel from the event "hit", or be locked in an attack and carry on.
func (g *Game) land(attacker, victim *donburi.Entry, with blow) {
	m, hit := g.Machine(victim), Hit{with.Push.X * facing(attacker), with.Push.Y}
	Fighter.Get(victim).Taken = with.Serial
	component.Sprite.Get(victim).Flash = 1

	if victim == g.hero {
		g.Round.Streak = 0
		g.shake(4)
		m.Freeze(0) // the hero's hitstun always lasts the same
		if m.In("Hurt") {
			with.Damage = 0 // to be thrown about is enough
		}
	} else {
		m.Freeze(with.Stop)
	}
	if Actor.Get(victim).Kind != Turret && g.options.Crowd == 0 {
		g.wound(victim, with.Damage, hit)
	}
	m.Send("hit", component.Data(hit))
}

func (g *Game) wound(victim *donburi.Entry, damage int, hit Hit) {
	m := g.Machine(victim)
	if victim != g.hero {
		g.Round.Streak++
		g.Round.Score += 10 * g.Round.Multiplier()
	}
	Fighter.Get(victim).Wounds += damage
	hp := m.Int("hp") - damage
	if hp <= 0 {
		body.Get(victim).Velocity = math.NewVec2(clamp(hit.X*2, -2.2, 2.2), -3)
		face(victim, -hit.X)
	}
	_ = m.Set("hp", hp) // Set logs a failure itself
}

// Multiplier returns what the streak multiplies points by.
func (r Round) Multiplier() int { return min(1+r.Streak/6, 5) }
