package main

import (
	"math/rand/v2"
	"strconv"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
)

// Each region is a dial that its own event turns. Every machine gets a random event in
// every frame, so a configuration is hardly ever met twice.
const regionCount, dialPositions = 30, 3

func regionsByStance(n int) *arena {
	b := component.NewChart("dials")
	all := b.Parallel("All")
	var events [regionCount]string
	for r := range events {
		events[r] = "turn" + strconv.Itoa(r)
		dial := all.State("Dial" + strconv.Itoa(r))
		var positions [dialPositions]*component.StateBuilder
		for i := range positions {
			positions[i] = dial.State(strconv.Itoa(i))
		}
		for i, position := range positions {
			position.To(positions[(i+1)%dialPositions]).On(events[r])
		}
		positions[1].Enter(func(m *component.Machine, _ component.Transition) { bodyOf(m).walk() })
	}
	chart, dice := b.MustBuild(), newDice()
	a := withChart(load{entities: n, every: 1}, ecs.New(), chart)
	a.hit = func(e *donburi.Entry, _ *knock) { chart.Get(e).Send(events[dice.IntN(regionCount)]) }
	a.state = func(e *donburi.Entry) (state string) {
		for leaf := range chart.Get(e).Leaves() {
			state += leaf.Name()
		}
		return state
	}
	return a
}

var dials = donburi.NewComponentType[[regionCount]uint8]()

func regionsByHand(n int) *arena {
	a, dice := newArena(load{entities: n, every: 1}, donburi.NewWorld(), dials), newDice()
	a.hit = func(e *donburi.Entry, _ *knock) {
		dial := &dials.Get(e)[dice.IntN(regionCount)]
		*dial = (*dial + 1) % dialPositions
		if *dial == 1 {
			bodies.Get(e).walk()
		}
	}
	a.tick = func() {}
	a.state = func(e *donburi.Entry) (state string) {
		for _, position := range dials.Get(e) {
			state += strconv.Itoa(int(position))
		}
		return state
	}
	return a
}

// newDice always gives the same numbers, so that both sides get the same events.
func newDice() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }
