package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"
)

// benchCase is a part of the output that can be run alone.
type benchCase struct {
	name    string
	heading string        // of its table, which it shares with the cases beside it
	print   func() error  // measures it and prints its rows
	alone   func() func() // sets up Stance's side and returns one frame of it; nil if it has no frames
}

func allCases() []benchCase {
	growth := benchCase{name: "growth", print: func() error { measureGrowth(); return nil }}
	return slices.Concat(twinCases(), peerCases(), sizeCases(), worldCases(), boxCases(), []benchCase{growth})
}

func caseNames(cases []benchCase) string {
	var names []string
	for _, c := range cases {
		names = append(names, c.name)
	}
	return strings.Join(names, ", ")
}

// printTables measures the cases whose names match pattern.
func printTables(pattern string, withGrowth bool) error {
	wanted, err := regexp.Compile(pattern)
	if err != nil {
		return fmt.Errorf("-run: %w", err)
	}
	cases := slices.DeleteFunc(allCases(), func(c benchCase) bool {
		return !wanted.MatchString(c.name) || c.name == "growth" && !withGrowth
	})
	if len(cases) == 0 {
		return fmt.Errorf("no case matches %q; the cases are %s", pattern, caseNames(allCases()))
	}
	for i, c := range cases {
		if c.heading != "" && (i == 0 || c.heading != cases[i-1].heading) {
			columns := strings.Count(c.heading, "|") - 1
			fmt.Printf("\n%s\n%s|\n", c.heading, strings.Repeat("|---", columns))
		}
		if err := c.print(); err != nil {
			return fmt.Errorf("%s: %w", c.name, err)
		}
	}
	return nil
}

// playAlone runs Stance's side of one case, so that a profile or a count holds nothing else.
func playAlone(name string, frames int) error {
	cases := slices.DeleteFunc(allCases(), func(c benchCase) bool { return c.alone == nil })
	i := slices.IndexFunc(cases, func(c benchCase) bool { return c.name == name })
	if i < 0 {
		return fmt.Errorf("-frames needs -run with one of these names, not %q: %s", name, caseNames(cases))
	}
	play := times(frames, cases[i].alone())
	start := time.Now()
	play()
	fmt.Printf("%s: %d frames, %v each\n", name, frames, time.Since(start)/time.Duration(frames))
	return nil
}
