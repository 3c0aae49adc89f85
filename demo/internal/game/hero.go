package game

import (
	"github.com/stance/stance/component"
	"github.com/stance/stance/system/combat"
)

// MaxHealth is the hearts that the hero starts with.
const MaxHealth = 5

// heroChart has three regions that run side by side while the hero lives: what the hero
// does, whether blows land, and whether the dash is ready.
func (g *Game) heroChart() *component.Chart {
	b := component.NewChart("hero").
		Prop("hp", MaxHealth).
		Condition("on_floor", onFloor).
		Condition("can_jump", canJump).
		Condition("falling", falling)
	g.moves.Declare(b) // the conditions "left" and "right", among others
	component.Payload[combat.Hit](b, "hit")

	alive := b.Parallel("Alive").Update(drop)
	g.addAction(alive.State("Action"))
	addShield(alive.State("Shield"))
	addStamina(alive.State("Stamina"))

	dead := b.State("Dead").End().Animation("dead").Update(coast).OnEntered(g.mourn)
	alive.To(dead).Always().If("hp <= 0").Force() // even out of a committed slash
	return b.MustBuild()
}

func (g *Game) addAction(action *component.StateBuilder) {
	ground := action.State("Ground").Update(steer)
	idle := ground.State("Idle").Animation("idle", component.Travel()) // skids out of a run
	run := ground.State("Run").Animation("run")

	air := action.State("Air").Update(steer)
	jump := air.State("Jump").Animation("jump").Enter(leap).Update(cutJump).OnEntered(g.raiseDust)
	fall := air.State("Fall").Animation("fall")

	combo := action.State("Combo").Update(coast).Meta("damage", 1).Meta("push", 1.8).Meta(combat.MetaHitstop, 4)
	slash1 := addSlash(combo, "Slash1", "attack1")
	slash2 := addSlash(combo, "Slash2", "attack2")
	slash3 := addSlash(combo, "Slash3", "attack3").
		Meta("damage", 2).Meta("push", 2.2).Meta("lift", 3).Meta(combat.MetaHitstop, 8)

	dash := action.State("Dash").Animation("dash").Tag(combat.TagInvulnerable).
		Enter(startDash).Update(dashOn).OnEntered(g.raiseDust)

	hurt := action.State("Hurt").Animation("hurt").Update(slide).OnEntered(g.spawnSparks)
	component.EnterWith(hurt, takeHit)

	idle.To(run).When("(left || right) && on_floor")
	run.To(idle).When("!left && !right && on_floor")
	ground.To(fall).When("!on_floor")
	jump.To(fall).When("falling")
	air.To(run).When("(left || right) && on_floor")
	air.To(idle).When("on_floor")

	ground.To(slash1).On("attack")
	air.To(slash1).On("attack")
	slash1.To(slash2).On("attack")
	slash2.To(slash3).On("attack")
	combo.Stay().On("cancel").Do(uncommit) // a frame of each slash's clip sends this
	for _, slash := range []*component.StateBuilder{slash1, slash2, slash3} {
		slash.To(idle).AtEnd()
	}

	for _, free := range []*component.StateBuilder{ground, air, combo} {
		free.To(jump).On("jump").If("can_jump")
		free.To(dash).On("dash").If(`active("Rested")`)
	}
	dash.To(idle).After(11)

	action.To(hurt).On(combat.EventHit).Force().Do(loseHealth)
	hurt.To(hurt).On(combat.EventHit) // to be thrown about again is enough
	hurt.To(idle).After(12).Do(func(m *component.Machine, _ component.Transition) { m.Send("recovered") })
}

// addSlash adds one blow of the combo. Its lock keeps the hero in it until "cancel".
func addSlash(combo *component.StateBuilder, name, clip string) *component.StateBuilder {
	return combo.State(name).Animation(clip).Enter(commit).Enter(lunge)
}

// addShield spares the hero for a moment once hitstun is over. Hitstun itself is not
// covered, so a second hit can land in it.
func addShield(shield *component.StateBuilder) {
	vulnerable := shield.State("Vulnerable")
	invulnerable := shield.State("Invulnerable").Tag(combat.TagInvulnerable).Update(blink).Exit(stopBlinking)

	vulnerable.To(invulnerable).On("recovered")
	invulnerable.To(vulnerable).After(75)
}

func addStamina(stamina *component.StateBuilder) {
	rested := stamina.State("Rested")
	winded := stamina.State("Winded")

	rested.To(winded).Always().If(`active("Dash")`)
	winded.To(rested).After(40)
}
