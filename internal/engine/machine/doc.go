// Package machine runs one instance of a chart: its requests, steps, ticks, props, locks, stack
// and snapshot. It knows no world, scene, sprite or file. A [Host] stands for those.
//
// Read it in this order:
//
//   - machine.go and cells.go: what a machine holds
//   - request.go and run.go: a request opens a run, which makes steps until it settles
//   - choose.go and change.go: the moves of a step, from edges or from a named state
//   - step.go, exit.go and enter.go: the executor
//   - tick.go and poll.go: a tick, which opens no run unless something happens
//   - pass.go, direct.go and quickstep.go: the shortcuts, which add no rule
package machine
