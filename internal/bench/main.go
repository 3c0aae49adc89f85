// Command bench prints Stance's costs as ratios to code written by hand and to two
// other libraries, measured side by side, and then how those costs grow.
// It fails if the contenders do not end in the same state.
//
//	go run . -run 'enemy|hero'                         # only those cases
//	go run . -run enemy -frames 2000 -cpuprofile cpu.out # only Stance's side of one
//
// To count the instructions of a frame, take the difference of two runs with -frames,
// since each includes the set-up.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"runtime/pprof"
)

func main() {
	growth := flag.Bool("growth", true, "also measure how costs grow")
	pattern := flag.String("run", "", "run only the cases whose names match this `regexp`: "+caseNames(allCases()))
	frames := flag.Int("frames", 0, "run only Stance's side of the case that -run names in full, for `n` frames")
	profile := flag.String("cpuprofile", "", "write a CPU profile to this `file`")
	wide := flag.Bool("wide", false, "measure only how the costs of very wide charts and long lists grow")
	flag.Parse()
	err := profiled(*profile, func() error {
		if *wide {
			measureWidth()
			return nil
		}
		if *frames > 0 {
			return playAlone(*pattern, *frames)
		}
		return printTables(*pattern, *growth)
	})
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

// profiled runs work, under the CPU profiler unless path is empty.
func profiled(path string, work func() error) error {
	if path == "" {
		return work()
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	err = pprof.StartCPUProfile(file)
	if err == nil {
		err = work()
		pprof.StopCPUProfile()
	}
	return errors.Join(err, file.Close())
}
