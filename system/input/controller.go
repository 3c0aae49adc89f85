package input

import "github.com/yohamta/donburi"

// Controller is the component that reads commands for the machines of its entity.
var Controller = donburi.NewComponentType[ControllerData]().SetName("InputController")

// ControllerData is what a player holds now and has held lately. A copy of it is a snapshot, and it
// marshals to JSON with its moves. The zero value has no moves.
type ControllerData struct {
	// Held is what the player holds. The game sets it before [Update], and it stays until set again.
	Held Frame
	// FacingLeft mirrors commands, and "forward" and "back". A command is judged by the facing at
	// its last step, so to turn round is no input.
	FacingLeft bool

	history history
	// source says which moves these are. moves is the same compiled: since a load leaves a
	// shared field as it was, it counts only while its own source is equal.
	source string
	moves  *Moves `rollback:"shared"`
}

var noMoves = new(Moves)

// NewController returns a controller that holds nothing. With nil it has no moves.
func NewController(moves *Moves) ControllerData {
	var c ControllerData
	c.SetMoves(moves)
	return c
}

// SetMoves gives the controller other moves, as for another weapon. It keeps what has been held,
// so a charge goes on and a held button is no new press. Other moves forget the matches.
func (c *ControllerData) SetMoves(moves *Moves) {
	if moves == nil {
		moves = noMoves
	}
	if moves.source != c.source {
		c.history.Matches = [maxMatches]match{}
	}
	c.source, c.moves = moves.source, moves
}

// Moves returns the controller's moves, which are never nil. After a load they are those that were saved.
func (c *ControllerData) Moves() *Moves {
	if c.moves == nil || c.moves.source != c.source {
		c.moves = mustDecodeMoves(c.source)
	}
	c.source = c.moves.source // equal strings compare at once if they share their bytes
	return c.moves
}
