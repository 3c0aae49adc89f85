package versus

import (
	"math"
	"strings"

	"github.com/stance/stance/system/input"
)

var holds = map[string]input.Frame{
	"up": input.Up, "down": input.Down, "forward": input.Right, "back": input.Left, "P": input.Button(0), "K": input.Button(1),
}

// Computer returns a player that is a chart, to be asked once a frame. Like a person, it is
// outside the world and is never rolled back.
func (m *Match) Computer(player int, seed uint64) func() input.Frame {
	mind, f := m.load("computer").NewMachine(), m.Fighters[player]
	mind.Seed(seed)
	set(mind, "name", f.Chart().Name())
	return func() (held input.Frame) {
		rival, shot := m.Rival(f), m.shotOf(m.Rival(f))
		set(mind, "phase", m.Referee.Current().ID())
		set(mind, "me", f.Current().ID())
		set(mind, "rival", rival.Current().ID())
		set(mind, "distance", math.Abs(Position(rival).X-Position(f).X))
		set(mind, "threat", rival.HasTag("attack"))
		set(mind, "shot", shot != nil && math.Abs(Position(shot).X-Position(f).X) < 75)
		_ = mind.Tick() // it fails only in an endless loop, which leaves the machine in some state
		names, _ := mind.Meta("hold").(string)
		for name := range strings.FieldsSeq(names) {
			held |= holds[name]
		}
		if facing(f) < 0 {
			return held.Mirrored()
		}
		return held
	}
}
