// Package stancetest helps a game test its charts.
//
//   - To check which states were entered and left: [Record], and the [Trace] that it returns.
//   - To run frames and fail on an error: [Run].
//   - To try random events against a rule that must always hold: [Explore].
//   - To check that a machine's active states fit its chart: [Legal].
//   - To find what would desync a rollback: [SyncTest].
//
// Nothing here is safe for use on several goroutines at once.
package stancetest
