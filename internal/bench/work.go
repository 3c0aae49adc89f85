package main

import (
	"fmt"

	"github.com/yohamta/donburi"
)

const (
	hurtTicks = 12
	decay     = 0.95
	drift     = 0.25 // how far Idle walks in a tick, if it has an Update
)

type body struct{ X, Y, VX, VY float64 }

type knock struct{ X, Y float64 }

var bodies = donburi.NewComponentType[body]()

func (b *body) knock(k *knock) { b.VX, b.VY = k.X, k.Y }

func (b *body) walk() { b.X += drift }

func (b *body) slide() {
	b.X, b.Y = b.X+b.VX, b.Y+b.VY
	b.VX, b.VY = b.VX*decay, b.VY*decay
}

// load is how much there is to do.
type load struct {
	entities int
	every    int  // one entity in so many is hit each frame
	busy     bool // whether Idle has an Update
}

func busy(entities int) load    { return load{entities, 60, true} }
func resting(entities int) load { return load{entities, 1200, false} }

// arena is one contender's way of doing the work.
type arena struct {
	load
	world   donburi.World
	entries []*donburi.Entry
	hit     func(*donburi.Entry, *knock)
	tick    func()
	state   func(*donburi.Entry) string // names what the entity is doing; nil if only positions count
	frames  int
	knocks  [2]knock
}

func newArena(l load, world donburi.World, components ...donburi.IComponentType) *arena {
	a := &arena{load: l, world: world, knocks: [2]knock{{6, -3}, {-6, -3}}}
	for _, entity := range world.CreateMany(l.entities, append(components, bodies)...) {
		a.entries = append(a.entries, world.Entry(entity))
	}
	return a
}

func (a *arena) frame() {
	for i := a.frames % a.every; i < len(a.entries); i += a.every {
		a.hit(a.entries[i], &a.knocks[i/a.every%2])
	}
	a.tick()
	a.frames++
}

// spread puts the bodies at different places along a line of that length.
func (a *arena) spread(length int) {
	for i, e := range a.entries {
		bodies.Get(e).X = float64(i * 37 % length)
	}
}

func warm(a *arena, frames int) *arena {
	times(frames, a.frame)()
	return a
}

// differenceFrom returns an error that names the first entity which is not as in base.
func (a *arena) differenceFrom(base *arena) error {
	for i, e := range a.entries {
		got, want := bodies.GetValue(e), bodies.GetValue(base.entries[i])
		if got != want {
			return fmt.Errorf("after %d frames, body %d is %v, and by hand %v", a.frames, i, got, want)
		}
		if a.state == nil || base.state == nil {
			continue
		}
		if got, want := a.state(e), base.state(base.entries[i]); got != want {
			return fmt.Errorf("after %d frames, entity %d is in %s, and by hand in %s", a.frames, i, got, want)
		}
	}
	return nil
}

func (a *arena) positions() []body {
	all := make([]body, len(a.entries))
	for i, e := range a.entries {
		all[i] = bodies.GetValue(e)
	}
	return all
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}
