// Package rollback copies, saves and replays whole worlds: their entities, components,
// machines and sprites.
//
//   - To begin: [Track]. [Of] finds the result again.
//   - To visit entities in an order that all peers share: [World.Each].
//   - To rewind: [World.Snapshot], [World.Restore], or [NewRewinder] for the last few seconds.
//   - To save a game: [World.Save], [World.Load], [World.LoadMapped], [World.NameSheet], [World.NameScene].
//   - To play over a network: [NewTimeline], or [World.Resimulate] with netcode of your own.
//   - To play a sound once although its frame runs again: [World.Emit], [World.Resimulating].
//   - To find a desync: [World.Checksum], [NewSyncTest].
//   - For replays: [NewRecorder], [Timeline.RecordTo], [NewReplay].
//
// All of it belongs to the goroutine of its plugin.
package rollback
