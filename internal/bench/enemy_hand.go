package main

import (
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/filter"
)

// The states, in the order of enemyLeaves.
const (
	enemyRests = iota
	enemyWalks
	enemyChases
	enemyAttacks
	enemyHurts
	enemyIsDead
)

type enemy struct {
	state, frame    uint8
	age, shield, hp int32
	shown           int32 // the frames for which its clip has been drawn
}

var enemies = donburi.NewComponentType[enemy](enemy{hp: enemyHealth})

func (en *enemy) change(state uint8) { en.state, en.age, en.shown = state, 0, 0 }

func (en *enemy) hit(e *donburi.Entry) {
	if en.shield > 0 || en.state == enemyIsDead {
		return
	}
	en.change(enemyHurts)
	en.shield = shieldTicks
	en.hp--
	bodies.Get(e).knock(&enemyKnock)
	if en.hp <= 0 {
		en.change(enemyIsDead)
	}
}

func (en *enemy) tick(e *donburi.Entry, p *player) {
	en.age++
	en.shield = max(en.shield-1, 0)
	switch en.state {
	case enemyRests:
		if p.distance(bodies.Get(e)) < sight {
			en.change(enemyChases)
		} else if en.age == restTicks {
			en.change(enemyWalks)
		}
	case enemyWalks:
		b := bodies.Get(e)
		b.walk()
		if p.distance(b) < sight {
			en.change(enemyChases)
		} else if en.age == patrolTicks {
			en.change(enemyRests)
		}
	case enemyChases:
		b := bodies.Get(e)
		p.attract(b)
		if distance := p.distance(b); distance < reach {
			en.change(enemyAttacks)
		} else if distance > escape {
			en.change(enemyRests)
		}
	case enemyAttacks:
		if en.age == attackTicks {
			en.change(enemyChases)
		}
	case enemyHurts:
		bodies.Get(e).slide()
		if en.age == hurtTicks {
			en.change(enemyChases)
		}
	}
}

func enemyByHand(n int) *arena { return handWrittenEnemies(n, false) }

func animatedEnemyByHand(n int) *arena {
	a := handWrittenEnemies(n, true)
	showFrame(a, func(e *donburi.Entry) int { return int(enemies.Get(e).frame) })
	return a
}

func handWrittenEnemies(n int, animated bool) *arena {
	p, query := new(player), donburi.NewQuery(filter.Contains(enemies, bodies))
	a := newArena(load{entities: n, every: enemyHitEvery}, donburi.NewWorld(), enemies)
	a.spread(levelLength)
	a.hit = func(e *donburi.Entry, _ *knock) { enemies.Get(e).hit(e) }
	a.tick = func() {
		p.run(a.frames)
		query.Each(a.world, func(e *donburi.Entry) {
			en := enemies.Get(e)
			en.tick(e, p)
			if animated {
				en.frame = en.state*framesInAClip + uint8(en.shown/ticksInAFrame%framesInAClip)
				en.shown++
			}
		})
	}
	a.state = func(e *donburi.Entry) string {
		en := enemies.Get(e)
		return describeEnemy(enemyLeaves[en.state], en.shield > 0, int(en.hp))
	}
	return a
}
