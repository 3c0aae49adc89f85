package debugger

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"

	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/system/input"
)

// newPlayer is newGuards with a controller on the selected guard, whose P hits.
func newPlayer(t *testing.T) (g guards, press func(held input.Frame, frames int)) {
	g = newGuards(t)
	moves, err := input.NewMoves([]string{"P"}, input.Move{Event: "hit", Command: "P"})
	require.NoError(t, err)
	entry, controller := g.game.World().Entry(g.entities[0]), input.NewController(moves)
	donburi.Add(entry, input.Controller, &controller)
	g.game.ECS().AddSystem(input.Update)
	g.Select(g.entities[0])
	return g, func(held input.Frame, frames int) {
		input.Controller.Get(entry).Held = held
		g.run(frames)
	}
}

func TestInputKeepsItsTicksThroughAPauseOfTheWorld(t *testing.T) {
	g, press := newPlayer(t)
	press(input.Down, 3)
	press(input.Down|input.Button(0), 2)
	g.game.ECS().Pause()
	press(0, 100)
	g.game.ECS().Resume()
	press(0, 20)
	in := g.readInputs()
	assert.Equal(t, []hold{{from: 6, to: 26}, {from: 5, to: 6, y: 1, buttons: "P"}, {from: 2, to: 4, y: 1}}, in.holds)
	assert.Equal(t, []match{{input.Move{Event: "hit", Command: "P"}, 5, "taken at tick 5: Idle → Hurt", paint.Live}}, in.matches)
}

func TestInputKeepsItsTicksThroughAMenuThatDoesNotUpdateThePlugin(t *testing.T) {
	g, press := newPlayer(t)
	press(input.Button(0), 2)
	for range 30 {
		g.catchUp()
	}
	press(0, 5)
	assert.Equal(t, []match{{input.Move{Event: "hit", Command: "P"}, 2, "taken at tick 2: Idle → Hurt", paint.Live}}, g.readInputs().matches)
}

func TestAPressThatAnotherReplacesSaysSo(t *testing.T) {
	g, press := newPlayer(t)
	g.machine(0).Lock("busy")
	press(input.Button(0), 1)
	press(0, 1)
	press(input.Button(0), 20)
	matches := g.readInputs().matches
	require.Len(t, matches, 2)
	assert.Equal(t, `ran out; at its last try, lock "busy" holds Idle`, matches[0].outcome)
	assert.Equal(t, "not taken before it matched again at tick 4", matches[1].outcome)
}

func TestAButtonNamedAfterItsEventIsNamedOnce(t *testing.T) {
	assert.Equal(t, "jump", match{Move: input.Move{Event: "jump", Command: "jump"}}.text())
	assert.Equal(t, "2P  jab", match{Move: input.Move{Event: "jab", Command: "2P"}}.text())
}
