// Package suggest finds the name that a misspelt one was meant to be.
package suggest

import (
	"fmt"
	"slices"
	"strings"
)

// longest bounds the work spent on one pair of names.
const longest = 64

// Nearest returns the name that takes the fewest edits to reach from wrong,
// ignoring case, and the first of them on a tie. It returns "" for no names.
func Nearest(wrong string, names []string) string {
	target := letters(wrong)
	best, least := "", longest+1
	for _, name := range names {
		if d := distance(target, letters(name)); d < least {
			best, least = name, d
		}
	}
	return best
}

// Hint returns ` (did you mean "x"?)` for the nearest name, or "" for no names.
// It is for the logs of a running game that promise the nearest name however distant. Use [CloseHint] elsewhere.
func Hint(wrong string, names []string) string { return Offer(Nearest(wrong, names)) }

// CloseHint is [Hint], or "" if the nearest name takes more than one edit and more than one for every three letters.
func CloseHint(wrong string, names []string) string {
	nearest := Nearest(wrong, names)
	if !isClose(wrong, nearest) {
		return ""
	}
	return Offer(nearest)
}

// ClosePartHint is [CloseHint] among the names and those of their beginnings and ends that isName accepts,
// as "walk" names the clip "walk_left" in a variant. It asks only about parts that are close.
func ClosePartHint(wrong string, names []string, isName func(part string) bool) string {
	choices, seen := slices.Clone(names), map[string]bool{}
	for _, name := range names {
		for i := range name {
			for _, part := range []string{name[:i], name[i:]} {
				if len(part) > longest || seen[part] {
					continue
				}
				seen[part] = true
				if part != "" && isClose(wrong, part) && isName(part) {
					choices = append(choices, part)
				}
			}
		}
	}
	return CloseHint(wrong, choices)
}

func isClose(wrong, name string) bool {
	target := letters(wrong)
	return distance(target, letters(name)) <= max(1, len(target)/3)
}

// Offer returns ` (did you mean "name"?)`, or "" for no name.
func Offer(name string) string {
	if name == "" {
		return ""
	}
	return fmt.Sprintf(" (did you mean %q?)", name)
}

// IsSlip reports whether wrong is within two edits of name, as a slip of the fingers is.
func IsSlip(wrong, name string) bool { return distance(letters(wrong), letters(name)) <= 2 }

func letters(s string) []rune {
	r := []rune(strings.ToLower(s))
	return r[:min(len(r), longest)]
}

// distance counts insertions, deletions, substitutions and swaps of neighbours.
func distance(a, b []rune) int {
	var rows [3][longest + 1]int
	older, old, row := &rows[0], &rows[1], &rows[2]
	for j := range len(b) + 1 {
		row[j] = j
	}
	for i := range a {
		older, old, row = old, row, older
		row[0] = i + 1
		for j := range b {
			swap := old[j]
			if a[i] != b[j] {
				swap++
			}
			row[j+1] = min(swap, row[j]+1, old[j+1]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
