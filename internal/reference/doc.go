// Package reference is a naive interpreter of charts, which tests compare with the engine.
// Nothing else imports it.
//
// It follows docs/states.md, choices.md, reuse.md and frame.md with a set of active states,
// and works everything out afresh each time, so that it shares no shortcut with the engine.
// A new rule of the engine goes here too, in the plainest form that it has.
//
//   - The model of a chart: chart.go, tree.go, names.go. What handlers may do: handle.go.
//   - Requests, and what follows from one: request.go, change.go, stack.go, waiting.go.
//   - Which edges win: select.go, chance.go, combo.go. What blocks them: gates.go, locks.go.
//   - What would happen: ahead.go.
//   - Exits and entries: step.go, enter.go, history.go, redirect.go.
//   - Time: world.go, tick.go, timer.go.
//
// It leaves out sprites, scopes, scenes, removal, saves, input, panics, an unseeded generator,
// and the way in which an endless loop is cut off.
//
// The tests draw random games, play each here and on the engine through its public API,
// and compare the traces. In some the engine is saved, rolled back or reloaded at random
// moments. STANCE_LONG=1 plays more, and -rapid.seed others. It also checks, by coverage, that
// the games take each of the engine's fast paths:
//
//	STANCE_LONG=1 go test -v -run FastPath ./internal/reference
package reference
