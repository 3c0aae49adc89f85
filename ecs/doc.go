// Package ecs has the plugin that runs a world's machines.
//
//   - To begin: [New], or [Install] in a game that has an ECS.
//   - Each frame: [Plugin.Update] in place of the ECS's own, and [Plugin.Draw].
//   - To find entities by state: [Plugin.In].
//   - To hear all machines: [Plugin.Subscribe], [Plugin.Publish].
//   - For scenes and shared machines: [Plugin.LoadScene], [Plugin.Shared].
//   - To rewind: [Plugin.Snapshot], [Plugin.Restore], [Plugin.Checksum].
//
// It also re-exports donburi's package of the same name, so that a file imports one ecs.
// A world's pause and time scale are donburi's: ECS.Pause and ECS.Time.SetTimeScale.
package ecs
