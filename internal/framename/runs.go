package framename

import (
	"slices"
	"strings"
)

// Run is the pictures that share a stem.
type Run struct {
	// Name is the stem. It is empty for names that are only a number.
	Name string
	// Frames has the pictures' indices, in the order of their numbers.
	Frames []int
}

// Name is a picture's name, as [Split] parts it.
type Name struct{ Stem, Number string }

// Runs groups names by their stems, in the order that the stems first appear. A
// name with no number is a run by itself, unless numbered names have its stem:
// "run.png" beside "run_1.png" is a preview or a strip, and is in no run.
func Runs(names []string) []Run {
	parted := make([]Name, len(names))
	for i, name := range names {
		parted[i].Stem, parted[i].Number = Split(name)
	}
	for _, run := range Group(parted) {
		if holdsNumberedSymbols(run, parted) {
			for _, i := range run.Frames {
				parted[i] = splitSymbol(names[i])
			}
		}
	}
	return Group(parted)
}

// Group is [Runs] for names that are parted already.
func Group(names []Name) []Run {
	numbered := map[string]bool{}
	for _, name := range names {
		if name.Number != "" {
			numbered[name.Stem] = true
		}
	}
	var runs []Run
	places := map[string]int{}
	for i, name := range names {
		if name.Number == "" && numbered[name.Stem] {
			continue
		}
		place, seen := places[name.Stem]
		if !seen {
			place = len(runs)
			places[name.Stem] = place
			runs = append(runs, Run{Name: name.Stem})
		}
		runs[place].Frames = append(runs[place].Frames, i)
	}
	for _, run := range runs {
		slices.SortStableFunc(run.Frames, func(a, b int) int { return compareNumbers(names[a].Number, names[b].Number) })
	}
	return runs
}

// Adobe Animate puts a frame number of four digits straight after a symbol's
// name, so the symbols attack1 and attack2 start at attack10000 and attack20000.
const symbolDigits = 4

// holdsNumberedSymbols reports whether the last four digits of a run's numbers
// start again from the beginning, with a jump that plain counting would not make.
func holdsNumberedSymbols(run Run, names []Name) bool {
	restarts := false
	previous := ""
	for _, i := range run.Frames {
		number := names[i].Number
		if len(number) < symbolDigits {
			return false
		}
		frame := number[len(number)-symbolDigits:]
		isFirst := frame == "0000" || frame == "0001"
		if isFirst && frame <= previous && previous != "9999" && len(number) > symbolDigits {
			restarts = true
		}
		previous = frame
	}
	return restarts
}

func splitSymbol(name string) Name {
	before, number := splitAtNumber(name)
	cut := len(number) - symbolDigits
	return Name{Stem: strings.TrimRight(before+number[:cut], separators), Number: number[cut:]}
}
