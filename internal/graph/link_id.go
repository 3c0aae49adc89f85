package graph

import "strconv"

// Lens and the editor name links alike, so that a game's marks fit both pictures.

// LinkID names the edge at place n, from 0, among those declared on a state. The root's id is empty.
func LinkID(source string, n int) string { return source + "#" + strconv.Itoa(n) }

// StepID names the edge that leads from a step of a sequence to the next.
func StepID(source string) string { return source + "#then" }
