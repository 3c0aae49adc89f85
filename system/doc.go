// Package system has the parts of Stance's frame as plain donburi systems. The plugin's
// Update runs whichever of them the game has not, so most games never name this package.
//
//   - To choose where machines tick among a game's systems: [Tick].
//   - To run a frame without the plugin's Update: [Tick], then [Deliver], then [Animate].
//
// Each panics in a world that is not the current scene of a plugin.
package system
