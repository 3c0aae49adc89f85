package main

import (
	"fmt"
	"image"
	"math"
	"strings"
	"time"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
)

// The enemy patrols until the player is near, chases and attacks. A second region
// shields it for a while after each hit.
const (
	enemyHitEvery = 120
	enemyHealth   = 1 << 20
	levelLength   = 2000

	restTicks, patrolTicks, attackTicks, shieldTicks = 45, 90, 24, 30
	reach, sight, escape                             = 20, 100, 160

	framesInAClip, ticksInAFrame = 4, 6
)

// enemyLeaves are in the order of their clips on the sheet.
var enemyLeaves = []string{"Rest", "Walk", "Chase", "Attack", "Hurt", "Dead"}

// player runs through the level again and again.
type player struct{ x float64 }

func (p *player) run(frame int) { p.x = float64(frame * 3 % levelLength) }

func (p *player) distance(b *body) float64 { return math.Abs(p.x - b.X) }

func (p *player) attract(b *body) { b.X += math.Copysign(1, p.x-b.X) }

var enemyKnock = knock{X: -6}

func bodyOf(m *component.Machine) *body { return bodies.Get(m.Entry()) }

func enemyChart(p *player) *component.Chart {
	b := component.NewChart("enemy").Prop("hp", enemyHealth)
	b.Condition("in_reach", func(m *component.Machine) bool { return p.distance(bodyOf(m)) < reach })
	b.Condition("in_sight", func(m *component.Machine) bool { return p.distance(bodyOf(m)) < sight })
	b.Condition("escaped", func(m *component.Machine) bool { return p.distance(bodyOf(m)) > escape })
	alive, dead := b.Parallel("Alive"), b.State("Dead").End()
	alive.To(dead).Always().If("hp <= 0")

	action := alive.State("Action")
	patrol, chase, attack, hurt := action.State("Patrol"), action.State("Chase"), action.State("Attack"), action.State("Hurt")
	rest, walk := patrol.State("Rest"), patrol.State("Walk")
	walk.Update(func(m *component.Machine) { bodyOf(m).walk() })
	chase.Update(func(m *component.Machine) { p.attract(bodyOf(m)) })
	hurt.Enter(func(m *component.Machine, _ component.Transition) { bodyOf(m).knock(&enemyKnock) })
	hurt.Update(func(m *component.Machine) { bodyOf(m).slide() })
	rest.To(walk).After(restTicks)
	walk.To(rest).After(patrolTicks)
	patrol.To(chase).When("in_sight")
	chase.To(attack).When("in_reach")
	chase.To(patrol).When("escaped")
	attack.To(chase).After(attackTicks)
	hurt.To(chase).After(hurtTicks)
	action.To(hurt).On("hit").If(`active("Open")`).Do(loseHealth)

	shield := alive.State("Shield")
	open, blinking := shield.State("Open"), shield.State("Blinking")
	open.To(blinking).On("hit")
	blinking.To(open).After(shieldTicks)
	return b.MustBuild()
}

func loseHealth(m *component.Machine, _ component.Transition) { must(m.Set("hp", m.Int("hp")-1)) }

func enemyByStance(n int) *arena { return enemiesWith(n) }

func enemiesWith(n int, more ...donburi.IComponentType) *arena {
	p, game := new(player), ecs.New()
	chart := enemyChart(p)
	a := newArena(load{entities: n, every: enemyHitEvery}, game.World(), append(more, chart)...)
	a.spread(levelLength)
	a.hit = func(e *donburi.Entry, _ *knock) { chart.Get(e).Send("hit") }
	a.tick = func() {
		p.run(a.frames)
		must(game.Update())
	}
	a.state = func(e *donburi.Entry) string {
		m := chart.Get(e)
		return describeEnemy(m.Current().Name(), m.In("Blinking"), m.Int("hp"))
	}
	return a
}

func animatedEnemyByStance(n int) *arena {
	a, sheet := enemiesWith(n, component.Sprite), enemySheet()
	for _, e := range a.entries {
		component.Sprite.SetValue(e, component.NewSprite(sheet))
	}
	showFrame(a, func(e *donburi.Entry) int { return component.Sprite.Get(e).Frame().Index })
	return a
}

func enemySheet() *component.Sheet {
	const size = 16
	strip := image.NewRGBA(image.Rect(0, 0, len(enemyLeaves)*framesInAClip*size, size))
	sheet, err := component.NewGridSheet(strip, size, size, ticksInAFrame*time.Second/60)
	must(err)
	for i, leaf := range enemyLeaves {
		clip := component.Clip{Name: strings.ToLower(leaf)}
		for frame := range framesInAClip {
			clip.Frames = append(clip.Frames, i*framesInAClip+frame)
		}
		must(sheet.AddClip(clip))
	}
	return sheet
}

func describeEnemy(leaf string, shielded bool, hp int) string {
	return fmt.Sprintf("%s, shielded %t, hp %d", leaf, shielded, hp)
}

// showFrame adds the frame of the sheet to the state that twins must agree on.
func showFrame(a *arena, frameOf func(*donburi.Entry) int) {
	state := a.state
	a.state = func(e *donburi.Entry) string { return fmt.Sprintf("%s, frame %d", state(e), frameOf(e)) }
}
