package input

import (
	"slices"

	"github.com/stance/stance/component"
)

var directionNames = [...]string{"up", "down", "left", "right", "forward", "back"}

func directionNamed(name string, facingLeft bool) (direction Frame, ok bool) {
	i := slices.Index(directionNames[:], name)
	if i < 0 {
		return 0, false
	}
	return [...]Frame{Up, Down, Left, Right, Right.facing(facingLeft), Left.facing(facingLeft)}[i], true
}

// Holds reports whether a button of the controller's moves is held, or one of "up", "down", "left",
// "right", "forward" and "back". Those count their diagonals, and opposites cancel. It is
// false for any other name.
func (c *ControllerData) Holds(name string) bool {
	if direction, ok := directionNamed(name, c.FacingLeft); ok {
		return c.Held.cancelled().Has(direction)
	}
	i := slices.Index(c.Moves().buttons, name)
	return i >= 0 && c.Held.Has(Button(i))
}

// Declare gives a chart a condition for each name that [ControllerData.Holds] knows, so that an
// edge can say When("forward && !down"). For a chart file, pass it to the loader's Declare.
//
// The conditions ask the controller of the machine's entity. They are false for a machine that
// has none, as a shared one does.
func (m *Moves) Declare(b *component.Builder) {
	for _, name := range slices.Concat(directionNames[:], m.buttons) {
		b.Condition(name, func(machine *component.Machine) bool {
			entry := machine.Entry()
			return entry != nil && entry.HasComponent(Controller) && Controller.Get(entry).Holds(name)
		})
	}
}
