package main

import (
	"fmt"
	"testing"

	"github.com/yohamta/donburi"
)

const peerHeading = "| Case | switch | Stance | looplab | stateless |"

// peerCases set a chart of two states against a switch and the other libraries.
func peerCases() []benchCase {
	return []benchCase{
		peerCase("busy", "Busy, 10,000", busy(10_000)),
		peerCase("busy-100k", "Busy, 100,000", busy(100_000)),
		peerCase("calm-100k", "Busy with hardly a hit, 100,000", load{100_000, 100_000, true}),
		peerCase("resting", "Resting, 100,000", resting(100_000)),
		{name: "send", heading: peerHeading, print: printSends, alone: func() func() { return senders()[0] }},
		{name: "memory", heading: peerHeading, print: printPeerMemory},
	}
}

func peerCase(name, title string, l load) benchCase {
	printRow := func() error {
		took, err := contest(l, 31)
		if err != nil {
			return err
		}
		fmt.Printf("| %s | 1 (%.0f µs) | %.3f | %.1f | %.1f |\n", title, took[0].median()/framesInARound/1000,
			took[1].over(took[0]), took[2].over(took[0]), took[3].over(took[0]))
		return nil
	}
	return benchCase{name, peerHeading, printRow, func() func() { return warm(byStance(l), 2*hurtTicks).frame }}
}

func contest(l load, rounds int) ([]samples, error) {
	var arenas []*arena
	for _, contender := range contenders {
		arenas = append(arenas, warm(contender(l), 2*hurtTicks))
	}
	return raceArenas(rounds, arenas...)
}

func printSends() error {
	sends := race(1001, senders()...)
	fmt.Printf("| `Send` | | 1 (%.0f ns) | %.1f | %.1f |\n", sends[0].median()/sendsInARound, sends[1].over(sends[0]), sends[2].over(sends[0]))
	return nil
}

func printPeerMemory() error {
	memory, allocations := "| Bytes for each machine |", "| Allocations in a busy frame, 10,000 |"
	for _, contender := range contenders {
		memory += fmt.Sprintf(" %.0f |", bytesEach(func(n int) *arena { return warm(contender(busy(n)), 1) }))
		allocations += fmt.Sprintf(" %.0f |", testing.AllocsPerRun(20, warm(contender(busy(10_000)), 60).frame))
	}
	fmt.Printf("%s\n%s\n", memory, allocations)
	return nil
}

// bytesEach returns what an entity of an arena weighs beyond its body.
func bytesEach(build func(entities int) *arena) float64 {
	const n = 100_000
	bare := weigh(func() *arena { return newArena(busy(n), donburi.NewWorld()) })
	return (weigh(func() *arena { return build(n) }) - bare) / n
}
