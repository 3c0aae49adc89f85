package main

import (
	"fmt"
	"testing"
)

const (
	sizeHeading    = "| Measure | Result |"
	regionMachines = 1000
)

// sizeCases measure what charts larger than two states keep in memory.
func sizeCases() []benchCase {
	return []benchCase{
		{name: "enemy-bytes", heading: sizeHeading, print: printEnemyBytes},
		{name: "regions", heading: sizeHeading, print: printRegions,
			alone: func() func() { return warm(regionsByStance(regionMachines), 10).frame }},
	}
}

func printEnemyBytes() error {
	// By then each enemy has been hit, and so has a prop of its own.
	fmt.Printf("| Bytes for each enemy's machine | %.0f |\n", bytesEach(func(n int) *arena { return warm(enemyByStance(n), enemyHitEvery) }))
	return nil
}

func printRegions() error {
	const frames = 500
	var stance *arena
	heap := weigh(func() *arena {
		stance = warm(regionsByStance(regionMachines), frames)
		return stance
	})
	took, err := raceArenas(31, warm(regionsByHand(regionMachines), frames), stance)
	if err != nil {
		return err
	}
	fmt.Printf("| A random event in a chart of %d regions | %.0f ns, %.1f times that by hand |\n",
		regionCount, took[1].median()/framesInARound/regionMachines, took[1].over(took[0]))
	fmt.Printf("| Heap of 1,000 such machines after 500,000 events | %.1f MB |\n", heap/1e6)
	fmt.Printf("| Allocations in a frame of 1,000 such events | %.0f |\n", testing.AllocsPerRun(20, stance.frame))
	return nil
}
