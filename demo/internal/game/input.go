package game

import "github.com/stance/stance/ecs"

// Buttons is a set of the game's buttons, whatever device they are on.
type Buttons uint16

// The buttons.
const (
	Left Buttons = 1 << iota
	Right
	Down
	Jump
	Attack
	Dash
	Confirm
	Pause
	Rewind
	Save
	Load
)

func (b Buttons) has(oneOf Buttons) bool { return b&oneOf != 0 }

// stick returns -1 for left, 1 for right and 0 for neither.
func (g *Game) stick() (x float64) {
	if !g.Flow().In("Play") {
		return 0
	}
	if g.held.has(Left) {
		x--
	}
	if g.held.has(Right) {
		x++
	}
	return x
}

// control turns presses into requests. The hero's are buffered: one that comes too
// early, as in the committed frames of a slash, is offered again for some ticks.
func (g *Game) control(*ecs.ECS) {
	pressed, flow, hero := g.pressed, g.Flow(), g.Machine(g.hero)
	g.pressed = 0

	switch {
	case flow.In("Paused"):
		if pressed.has(Pause|Confirm) && flow.Pop().Blocked() {
			flow.Change("Play") // nothing was pushed: Lens has jumped here
		}
	case !flow.In("Play"):
		if pressed.has(Confirm) {
			flow.Send("confirm")
		}
	case pressed.has(Pause):
		flow.Push("Paused")
	default:
		body.Get(g.hero).Dropping = g.held.has(Down)
		if pressed.has(Jump) {
			hero.Buffer("jump", 8)
		}
		if pressed.has(Dash) {
			hero.Buffer("dash", 8)
		}
		if pressed.has(Attack) {
			hero.Buffer("attack", 14)
		}
	}
}

// useQuickSave saves to memory, or loads from there, if a button asks for it.
func (g *Game) useQuickSave() {
	pressed := g.pressed
	g.pressed &^= Save | Load
	switch {
	case g.options.Crowd > 0:
	case pressed.has(Save) && (g.Flow().In("Play") || g.Flow().In("Paused")):
		g.report("saved", g.save())
	case pressed.has(Load) && g.quickSave != nil:
		g.report("loaded", g.load())
	}
}
