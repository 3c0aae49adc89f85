package input_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/system/input"
)

var cases = []struct {
	command, script string
	matches         int
}{
	{"P", "P*30", 1},
	{"P", "P 5 3P", 2},
	{"]P[", "P*30", 0},
	{"]P[", "P*30 5*30", 1},
	{"P K", "P 5*11 K", 1},
	{"P K", "P 5*12 K", 0},
	{"P K", "PK", 0},

	{"2K", "2*99 2K", 1},
	{"2K", "2K", 1},
	{"2K", "1K 5 3K", 2},
	{"2K", "2 5 K", 0},
	{"2K", "K 2K", 0},
	{"6P", "3P", 0},
	{"5P", "P 5 6P", 1},
	{"2]P[", "P 2P 2", 1},
	{"8", "8 9 8 5 7", 2},

	{"236P", "2 3 6 6P", 1},
	{"236P", "2 3 6P", 1},
	{"236P", "2*99 3 6 5 P", 1},
	{"236P", "2 3*12 6*12 6P", 1},
	{"236P", "2 3*13 6 6P", 0},
	{"236P", "2 3 6*13 6P", 0},
	{"236P", "2 5*11 3 6P", 1},
	{"236P", "2 5*12 3 6P", 0},
	{"236P", "2 1 3 5 9 6P", 1},
	{"236P", "2 6P", 0},
	{"236P", "6 3 2P", 0},
	{"236P", "2 3P 6P", 0},
	{"236P", "2 3 6P 6 6P", 1},
	{"236P", "2 3 6P 2 3 6P", 2},
	{"236P", "2 3*10 6*2 5*9 6 P", 1},
	{"623P", "6*99 2 3P", 1},
	{"623P", "6 3 2 3 6P", 1},
	{"236236P", "2 3 6 2 3 6P", 1},
	{"236236P", "2 3 6P", 0},

	{"66", "6 5 6", 1},
	{"66", "6*30", 0},
	{"66", "6*30 5 6", 0},
	{"66", "6 5*11 6", 1},
	{"66", "6 5*12 6", 0},
	{"66", "6 3 6", 0},
	{"66", "6 6P 6", 0},
	{"66", "6 5 6 5 6", 1},
	{"66", "6 5 6 5 6 5 6", 2},
	{"22P", "2 5 2P", 1},

	{"P+K", "PK*9", 1},
	{"P+K", "K*2 PK", 1},
	{"P+K", "K*3 PK", 0},
	{"P+K", "P PK P PK", 1},
	{"P P+K", "P PK", 0},
	{"P P+K", "P 5*3 P PK", 1},
	{"236P+K", "2 3P 6PK", 1},

	{"[4]6P", "4*45 6P", 1},
	{"[4]6P", "4*44 6P", 0},
	{"[4]6P", "4*15 1*15 7K*15 6 6P", 1},
	{"[4]6P", "4*30 5 4*30 6P", 0},
	{"[4]6P", "4*5000 5*11 6P", 1},
	{"[4]6P", "4*45 5*12 6P", 0},
	{"[4]6P", "4*45 6P 4 6P", 1},
	{"[2]8K", "1*45 7K", 1},
	{"[2]K", "2*45 2K 2 2K", 1},
	{"[P]", "P*44", 0},
	{"[P]", "P*200", 1},
	{"[P]]P[", "P*45 5", 1},
	{"[P]]P[", "P*44 5", 0},

	{"6P", "46P", 0},
	{"5P", "4628P", 1},
	{"[4]6P", "4*45 46 6P", 1},
	{"[4]6P", "46*45 6P", 0},
}

func TestCommandsMatchAsDocumentedOnBothSides(t *testing.T) {
	for _, c := range cases {
		assert.Len(t, newRig(t, movesOf(c.command)).play(c.script).matched(), c.matches, "%s after %s", c.command, c.script)

		mirrored := newRig(t, movesOf(c.command))
		mirrored.controller().FacingLeft = true
		for _, f := range frames(c.script) {
			mirrored.hold(f.Mirrored())
		}
		assert.Len(t, mirrored.matched(), c.matches, "%s after %s, facing left", c.command, c.script)
	}
}

func TestTurningRoundIsNoInput(t *testing.T) {
	r := newRig(t, movesOf("[4]6P", "6", "236P", "214P")).play("4*50")
	r.controller().FacingLeft = true
	assert.Empty(t, r.play("4 4P 5*20").matched())

	r.play("2 3")
	r.controller().FacingLeft = false
	assert.Equal(t, []string{"236P"}, r.play("6P").matched(), "the facing at the last step counts")
}

func TestOneMotionGivesAnEventOnceByPressOrRelease(t *testing.T) {
	moves := input.MustMoves(buttons, input.Move{Event: "fireball", Command: "236P"}, input.Move{Event: "fireball", Command: "236]P["})
	assert.Len(t, newRig(t, moves).play("2 3 6P 6").matched(), 1)
	assert.Len(t, newRig(t, moves).play("P 2P 3P 6P 6").matched(), 1)
}

func TestAMotionCanBeginALongerOne(t *testing.T) {
	r := newRig(t, movesOf("236236P", "236P")).play("2 3 6P 2 3 6P")
	assert.Equal(t, []string{"236P", "236236P", "236P"}, r.matched())
}

func TestWindowsCanBeSetForAllMovesOrForSome(t *testing.T) {
	usual := movesOf("66", "44", "P+K", "[2]8")
	strict, err := usual.WithWindows(input.Windows{Step: 3, Chord: input.SameTick, Charge: 10})
	require.NoError(t, err)
	strict, err = strict.WithWindows(input.Windows{Step: 30}, "44")
	require.NoError(t, err)

	const script = "6 5*3 6 4 5*20 4 P PK 2*10 8"
	assert.Equal(t, []string{"44", "[2]8"}, newRig(t, strict).play(script).matched())
	assert.Equal(t, []string{"66", "P+K"}, newRig(t, usual).play(script).matched())
}

func TestAChargeOutlastsTheHistory(t *testing.T) {
	r := newRig(t, movesOf("[4]6P"))
	for range 200 {
		r.play("4K 1")
	}
	assert.Len(t, r.play("6P").matched(), 1)
}

func TestSetMovesKeepsWhatIsHeld(t *testing.T) {
	r := newRig(t, movesOf("S", "K")).play("4K*45")
	r.controller().SetMoves(movesOf("[4]6P", "K"))
	assert.Equal(t, []string{"[4]6P"}, r.play("6PK").matched())
}

func TestTheZeroControllerReadsAndMatchesNothing(t *testing.T) {
	r := newRig(t, nil)
	input.Controller.SetValue(r.entry, input.ControllerData{})
	assert.Empty(t, r.play("6P*3").matched())
	assert.Equal(t, []input.Span{{Held: input.Right | input.Button(0), Age: 2, Ticks: 3}}, r.controller().AppendSpans(nil))
	assert.True(t, r.controller().Holds("forward"))
}
