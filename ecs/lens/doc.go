// Package lens is a debugger that shows what a game's machines do, over the game, while it runs.
//
// [Attach] it to the plugin and run the game through [Lens.Wrap]; F1 then opens it. It needs no server, and
// works on the desktop and in a browser.
//
//   - To choose an entity from code or by a click on the game: [Lens.Select] and [Options].
//   - To keep the game from acting on input that is meant for Lens: [Lens.WantsMouse] and [Lens.WantsKeyboard].
//   - To edit a chart file: the Edit tab, for a chart that came from one, or [Edit] with no game.
//   - For the same explanation in a log or a test, with no window: component.Machine's Explain.
package lens
