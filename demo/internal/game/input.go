package game

import (
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/system/input"
)

// ButtonNames are those of the buttons below, in order.
var ButtonNames = []string{"jump", "attack", "dash", "confirm", "pause", "rewind", "save", "load", "versus"}

// The buttons, whatever device they are on.
var (
	Jump    = input.Button(0)
	Attack  = input.Button(1)
	Dash    = input.Button(2)
	Confirm = input.Button(3)
	Pause   = input.Button(4)
	Rewind  = input.Button(5)
	Save    = input.Button(6)
	Load    = input.Button(7)
	Versus  = input.Button(8) // the window leaves the title screen for the other mode

	heroButtons = Jump | Attack | Dash
)

const directions = input.Up | input.Down | input.Left | input.Right

// heroMoves are buffered: a press that comes too early, as in the committed frames of a slash, is
// offered again for some ticks.
func heroMoves() (*input.Moves, error) {
	moves, err := input.MustMoves(ButtonNames[:3],
		input.Move{Event: "jump", Command: "jump"},
		input.Move{Event: "dash", Command: "dash"},
		input.Move{Event: "attack", Command: "attack"},
	).WithWindows(input.Windows{Buffer: 8})
	if err != nil {
		return nil, err
	}
	return moves.WithWindows(input.Windows{Buffer: 14}, "attack")
}

// controls is all that a frame takes from outside the world.
type controls struct {
	held    input.Frame
	pressed input.Frame // since the last frame that ran, which Lens may hold up
	spent   input.Frame // pressed on another screen, and still down: Space both confirms and jumps
}

func (c *controls) read(held input.Frame, playing bool) {
	pressed := held &^ c.held
	c.held, c.pressed, c.spent = held, c.pressed|pressed, c.spent&held
	if !playing {
		c.spent |= pressed & heroButtons
	}
}

// control works the screens, and gives the hero's controller what is held in play.
func (g *Game) control(*ecs.ECS) {
	pressed, flow, hero := g.controls.pressed, g.Flow(), input.Controller.Get(g.hero)
	g.controls.pressed = 0

	switch {
	case flow.In("Paused"):
		if pressed&(Pause|Confirm) != 0 && flow.Pop().Blocked() {
			flow.Change("Play") // nothing was pushed: Lens has jumped here
		}
	case !flow.In("Play"):
		hero.Held = 0
		if pressed.Has(Confirm) {
			flow.Send("confirm")
		}
	case pressed.Has(Pause):
		flow.Push("Paused")
	default:
		hero.Held = g.controls.held & (directions | heroButtons) &^ g.controls.spent
	}
}

// useQuickSave saves to memory, or loads from there, if a button asks for it.
func (g *Game) useQuickSave() {
	pressed := g.controls.pressed
	g.controls.pressed &^= Save | Load
	switch {
	case g.options.Crowd > 0:
	case pressed.Has(Save) && (g.Flow().In("Play") || g.Flow().In("Paused")):
		g.report("saved", g.save())
	case pressed.Has(Load) && g.quickSave != nil:
		g.report("loaded", g.load())
	}
}
