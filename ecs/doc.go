// Package ecs has the plugin that runs a world's machines.
//
//   - To begin: [New], [Install] in a game that has an ECS, or [Adopt] in one with a bare world.
//   - Each frame: [Plugin.Update] in place of the ECS's own, and [Plugin.Draw].
//   - To find entities by state: [Plugin.In].
//   - To hear all machines: [Plugin.Subscribe], [Plugin.Publish].
//   - For scenes and shared machines: [Plugin.LoadScene], [Plugin.PushScene], [Plugin.PopScene], [Plugin.DrawScene], [Plugin.Shared].
//   - To rewind: [Plugin.Snapshot], [Plugin.Restore], [Plugin.Checksum].
//
// It also re-exports donburi's package of the same name, so that a file imports one ecs.
// A world's pause and time scale are donburi's: ECS.Pause and ECS.Time.SetTimeScale.
// [Pausable] makes a system stop with the pause.
package ecs
