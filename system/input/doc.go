// Package input turns what a player holds into events for the machines of an entity: presses,
// releases, chords, motions, double taps and charges. It does not import Ebitengine.
//
//   - To list a fighter's commands: [NewMoves], [Move].
//   - To give them to an entity: [Controller], [NewController], and the system [Update].
//   - To say what is held: [Frame], [Button]. Package device reads frames from keys and gamepads.
//   - To let a chart ask what is held, as in When("forward"): [Moves.Declare].
//   - To ask in a handler: [ControllerData.Holds], [Frame.Axes].
//   - To change the timing: [Moves.WithWindows], [Moves.WaitForChords].
//   - To show recent input: [ControllerData.AppendSpans], [ControllerData.AppendMatches], [Moves.Notation].
//   - To save and roll back: list [Controller] in rollback.Track.
//
// Moves never change, so any number of goroutines may share them. A controller belongs to the
// goroutine of its world.
package input
