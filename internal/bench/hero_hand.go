package main

import "github.com/yohamta/donburi"

const (
	heroStands = iota
	heroRuns
	heroLands
	heroJumps
	heroFalls
	heroHurts
)

var heroLeaves = []string{"Stand", "Run", "Land", "Jump", "Fall", "Hurt"}

type hero struct {
	state uint8
	age   int32
}

var heroes = donburi.NewComponentType[hero]()

func (h *hero) change(state uint8, b *body) {
	h.state, h.age = state, 0
	switch state {
	case heroStands:
		b.VX = 0
	case heroJumps:
		b.VY = -jumpSpeed
	}
}

func (h *hero) tick(p *pad, b *body) {
	h.age++
	switch h.state {
	case heroStands:
		if p.move != 0 {
			h.change(heroRuns, b)
		} else {
			h.leaveGround(p, b)
		}
	case heroRuns:
		b.run(int(p.move))
		if p.move == 0 {
			h.change(heroStands, b)
		} else {
			h.leaveGround(p, b)
		}
	case heroLands:
		if h.age == landTicks {
			h.change(heroStands, b)
		}
		h.leaveGround(p, b)
	case heroJumps:
		b.steer(int(p.move))
		if b.VY >= 0 {
			h.change(heroFalls, b)
		}
	case heroFalls:
		b.steer(int(p.move))
		if b.onFloor() {
			h.change(heroLands, b)
		}
	case heroHurts:
		if h.age == hurtTicks {
			h.change(heroFalls, b)
		}
	}
}

func (h *hero) leaveGround(p *pad, b *body) {
	if !b.onFloor() {
		h.change(heroFalls, b)
	} else if p.jump {
		h.change(heroJumps, b)
	}
}

// heroByHand has the same two systems as the chart's game, and needs no props between them.
func heroByHand(n int) *arena {
	a, query := heroArena(n, donburi.NewWorld(), heroes)
	a.hit = func(e *donburi.Entry, k *knock) {
		heroes.SetValue(e, hero{state: heroHurts})
		bodies.Get(e).knock(k)
	}
	a.tick = func() {
		query.Each(a.world, func(e *donburi.Entry) {
			pads.Get(e).read()
			bodies.Get(e).fall()
		})
		query.Each(a.world, func(e *donburi.Entry) { heroes.Get(e).tick(pads.Get(e), bodies.Get(e)) })
	}
	a.state = func(e *donburi.Entry) string { return heroLeaves[heroes.Get(e).state] }
	return a
}
