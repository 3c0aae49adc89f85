// Command bench prints Stance's costs as ratios to a switch written by hand and to two
// other libraries, measured side by side, and then how those costs grow.
// It fails if the contenders do not end with the same positions.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/yohamta/donburi"
)

func main() {
	growth := flag.Bool("growth", true, "also measure how costs grow")
	flag.Parse()
	if err := compare(); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
	if *growth {
		measureGrowth()
	}
}

func compare() error {
	fmt.Println("| Case | switch | Stance | looplab | stateless |\n|---|---|---|---|---|")
	for _, c := range []struct {
		name string
		load load
	}{
		{"Busy, 10,000", busy(10_000)},
		{"Busy, 100,000", busy(100_000)},
		{"Busy with hardly a hit, 100,000", load{100_000, 100_000, true}},
		{"Resting, 100,000", resting(100_000)},
	} {
		took, err := contest(c.load, 31)
		if err != nil {
			return fmt.Errorf("%s: %w", c.name, err)
		}
		fmt.Printf("| %s | 1 (%.0f µs) | %.3f | %.1f | %.1f |\n", c.name, took[0].median()/framesInARound/1000,
			took[1].over(took[0]), took[2].over(took[0]), took[3].over(took[0]))
	}
	sends := race(1001, senders()...)
	fmt.Printf("| `Send` | | 1 (%.0f ns) | %.1f | %.1f |\n", sends[0].median()/sendsInARound, sends[1].over(sends[0]), sends[2].over(sends[0]))

	const n = 100_000
	bare := weigh(func() *arena { return newArena(busy(n), donburi.NewWorld()) })
	memory, allocations := "| Bytes for each machine |", "| Allocations in a busy frame, 10,000 |"
	for _, contender := range contenders {
		memory += fmt.Sprintf(" %.0f |", (weigh(func() *arena { return warm(contender(busy(n)), 1) })-bare)/n)
		allocations += fmt.Sprintf(" %.0f |", testing.AllocsPerRun(20, warm(contender(busy(10_000)), 60).frame))
	}
	fmt.Printf("%s\n%s\n", memory, allocations)
	return nil
}

// framesInARound lets a contender fill the caches again after the others have run.
const framesInARound = 8

func warm(a *arena, frames int) *arena {
	times(frames, a.frame)()
	return a
}

func contest(l load, rounds int) ([]samples, error) {
	var arenas []*arena
	var jobs []func()
	for _, contender := range contenders {
		a := warm(contender(l), 2*hurtTicks)
		arenas, jobs = append(arenas, a), append(jobs, times(framesInARound, a.frame))
	}
	took := race(rounds, jobs...)
	for _, a := range arenas[1:] {
		if !slices.Equal(a.positions(), arenas[0].positions()) {
			return nil, errors.New("the contenders end with different positions")
		}
	}
	return took, nil
}
