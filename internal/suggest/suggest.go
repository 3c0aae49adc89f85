// Package suggest finds the name that a misspelt one was meant to be.
package suggest

import (
	"fmt"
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
func Hint(wrong string, names []string) string {
	nearest := Nearest(wrong, names)
	if nearest == "" {
		return ""
	}
	return fmt.Sprintf(" (did you mean %q?)", nearest)
}

// CloseHint is [Hint], or "" if the nearest name takes more than one edit and more than one for every three letters.
func CloseHint(wrong string, names []string) string {
	target, nearest := letters(wrong), Nearest(wrong, names)
	if distance(target, letters(nearest)) > max(1, len(target)/3) {
		return ""
	}
	return Hint(wrong, []string{nearest})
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
