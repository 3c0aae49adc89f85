package input_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/assets/chartfile"
	"github.com/stance/stance/component"
	"github.com/stance/stance/system/input"
)

func walker(moves *input.Moves) *component.Chart {
	b := component.NewChart("walker")
	moves.Declare(b)
	idle, walk := b.State("Idle"), b.State("Walk")
	idle.To(walk).When("forward && !down && !K")
	walk.To(idle).When("!forward")
	return b.MustBuild()
}

func TestAChartAsksWhatIsHeldInCodeAndInAFile(t *testing.T) {
	moves := movesOf()
	loaded, err := chartfile.NewLoader(os.DirFS("testdata"), "walker.chart.json").Declare(moves.Declare).Load()
	require.NoError(t, err)
	for _, chart := range []*component.Chart{walker(moves), loaded} {
		assert.Empty(t, chart.Warnings())
		r := newRig(t, moves, chart)
		after := func(script string) string { return chart.Get(r.play(script).entry).Current().Name() }
		assert.Equal(t, "Idle", after("4 3 46 6K"))
		assert.Equal(t, "Walk", after("6"))
		r.controller().FacingLeft = true
		assert.Equal(t, "Idle", after("6"))
		assert.Equal(t, "Walk", after("7"))
	}
}

func TestAMachineWithNoControllerHoldsNothing(t *testing.T) {
	chart := walker(movesOf())
	r := newRig(t, nil)
	bare, free := chart.Get(r.plugin.World().Entry(r.plugin.World().Create(chart))), chart.NewMachine()
	r.play("6")
	require.NoError(t, free.Tick())
	assert.True(t, bare.In("Idle"))
	assert.True(t, free.In("Idle"))
}

func TestHoldsKnowsDirectionsAndButtons(t *testing.T) {
	c := input.NewController(movesOf())
	c.Held, c.FacingLeft = input.Down|input.Right|input.Button(1), true
	var held []string
	for _, name := range []string{"up", "down", "left", "right", "forward", "back", "P", "K", "S", "other"} {
		if c.Holds(name) {
			held = append(held, name)
		}
	}
	assert.Equal(t, []string{"down", "right", "back", "K"}, held)
}

func TestOppositesCancelOnTheAxesAndInNotation(t *testing.T) {
	f := input.Left | input.Right | input.Up | input.Button(0) | input.Button(2) | input.Button(9)
	x, y := f.Axes()
	assert.Equal(t, [2]int{0, -1}, [2]int{x, y})
	assert.Equal(t, "8P+S", movesOf().Notation(f))
	assert.Equal(t, "5", movesOf().Notation(0))
}
