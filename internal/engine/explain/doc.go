// Package explain says why a machine's edges are not taken.
//
// It has no rule of its own. It asks the machine's conditions, locks and guards through a
// [machine.Probe], going on past the first obstacle, and settles precedence and conflicts
// with the walk that the executor uses.
package explain
