package main

import (
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/filter"
)

const (
	workerSeeks = iota
	workerSwings
	workerBreathes
	workerCarries
	workerDrops
)

var workerLeaves = []string{"Seek", "Swing", "Breathe", "Carry", "Drop"}

// worker keeps its job and its counters while it is hurt, which is all that history needs.
type worker struct {
	job                    uint8
	age, fellAge, hurtLeft int32
}

var workers = donburi.NewComponentType[worker]()

func (w *worker) change(job uint8) { w.job, w.age = job, 0 }

func (w *worker) tick(e *donburi.Entry) {
	if w.hurtLeft > 0 {
		bodies.Get(e).slide()
		w.hurtLeft--
		return
	}
	w.age++
	switch w.job {
	case workerSeeks:
		b := bodies.Get(e)
		b.goOut()
		if b.atTree() {
			w.change(workerSwings)
			w.fellAge = 0
		}
	case workerSwings:
		bodies.Get(e).chop()
		w.fell(swingTicks, workerBreathes)
	case workerBreathes:
		w.fell(breatheTicks, workerSwings)
	case workerCarries:
		b := bodies.Get(e)
		b.goHome()
		if b.atHome() {
			w.change(workerDrops)
		}
	case workerDrops:
		if w.age == dropTicks {
			w.change(workerSeeks)
		}
	}
}

// fell counts a tick at the tree, in a job that gives way to next after some ticks.
func (w *worker) fell(ticks int32, next uint8) {
	w.fellAge++
	if w.fellAge == fellTicks {
		w.change(workerCarries)
	} else if w.age == ticks {
		w.change(next)
	}
}

func workerByHand(n int) *arena {
	a := newArena(load{entities: n, every: workerHitEvery}, donburi.NewWorld(), workers)
	a.spread(treeAt)
	query := donburi.NewQuery(filter.Contains(workers, bodies))
	a.hit = func(e *donburi.Entry, k *knock) {
		if w := workers.Get(e); w.hurtLeft == 0 {
			w.hurtLeft = hurtTicks
			bodies.Get(e).knock(k)
		}
	}
	a.tick = func() { query.Each(a.world, func(e *donburi.Entry) { workers.Get(e).tick(e) }) }
	a.state = func(e *donburi.Entry) string {
		w := workers.Get(e)
		if w.hurtLeft > 0 {
			return "Hurt"
		}
		return workerLeaves[w.job]
	}
	return a
}
