package main

import (
	"fmt"
	"testing"
)

// twin is a chart as games have it, with the same behaviour written by hand.
type twin struct {
	name, title      string
	entities         int
	byHand, byStance func(entities int) *arena
}

var twins = []twin{
	{"enemy", "Enemy, 10,000", 10_000, enemyByHand, enemyByStance},
	{"enemy-sprite", "Enemy with a sprite, 10,000", 10_000, animatedEnemyByHand, animatedEnemyByStance},
	{"hero", "Hero whose props are set each frame, 10,000", 10_000, heroByHand, heroByStance},
	{"hero-handles", "The same, set through typed handles", 10_000, heroByHand, heroByHandles},
	{"deep", "Worker, five deep with history, 10,000", 10_000, workerByHand, workerByStance},
	{"resting-props", "Resting with conditions over props, 100,000", 100_000, sentryByHand, sentryByStance},
}

// warmFrames is long enough for a crowd to spread over its states, and for its pools to fill.
const warmFrames = 240

func twinCases() (cases []benchCase) {
	for _, c := range twins {
		cases = append(cases, benchCase{
			name:    c.name,
			heading: "| Chart | By hand | Stance | Allocations in a frame |",
			print:   c.print,
			alone:   func() func() { return warm(c.byStance(c.entities), warmFrames).frame },
		})
	}
	return cases
}

func (c twin) print() error {
	hand, stance := warm(c.byHand(c.entities), warmFrames), warm(c.byStance(c.entities), warmFrames)
	took, err := raceArenas(31, hand, stance)
	if err != nil {
		return err
	}
	fmt.Printf("| %s | 1 (%.0f µs) | %.3f | %.0f |\n", c.title, took[0].median()/framesInARound/1000,
		took[1].over(took[0]), testing.AllocsPerRun(20, stance.frame))
	return nil
}
