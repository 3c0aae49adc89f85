// Package device reads keys and gamepads into an [input.Frame] for each player. It is apart from
// package input so that a server or a test does without Ebitengine.
//
//   - To begin: [NewPlayers], with [Bindings] of [Key], [Pad], [LeftStick] and [RightStick].
//   - In each of the game's updates: [Players.Update], then [Players.Held].
//   - For a screen of options: [Players.Pressed], [Players.Bind], [Players.Bindings], [Players.SetDeadZone].
//   - To keep the player's choices: [Players.Save], [Players.Load].
//   - To know who has which gamepad: [Players.Gamepad], [Players.SetGamepad], [Players.UsesGamepad].
//   - To leave the keyboard to a text field: [Players.MuteKeys].
//
// All of it belongs to the goroutine of the game's Update.
package device
