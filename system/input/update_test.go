package input_test

import (
	"fmt"
	"log"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/system/input"
)

var fighterEvents = []string{"236P", "P+K", "66", "P", "K"}

func fighter(t *testing.T) *taker { return newTaker(t, movesOf(fighterEvents...), fighterEvents...) }

func TestAPressIsTakenInItsOwnFrame(t *testing.T) {
	k := fighter(t)
	k.play("P")
	assert.Equal(t, []string{"P"}, k.taken)
}

func TestOnePressStartsOnlyItsBestMove(t *testing.T) {
	for script, want := range map[string][]string{
		"2 3 6P*20": {"236P"},
		"PK*20":     {"P+K"},
		"2 3 6PK*9": {"236P"},
		"6 5 6K*9":  {"66", "K"},
	} {
		k := fighter(t)
		k.play(script)
		assert.Equal(t, want, k.taken, script)
	}
}

func TestButtonsThatMakeNoChordAreTwoPresses(t *testing.T) {
	k := newTaker(t, movesOf("P", "K"), "P", "K")
	k.play("PK")
	assert.Equal(t, []string{"P", "K"}, k.taken)
}

func TestAMatchIsBufferedForItsWindow(t *testing.T) {
	patient, err := movesOf("P", "K").WithWindows(input.Windows{Buffer: 7}, "K")
	require.NoError(t, err)
	for busy, want := range map[int][]string{5: {"P", "K"}, 6: {"K"}, 7: nil} {
		k := newTaker(t, patient, "P", "K")
		k.machine.Change("Busy")
		k.play(fmt.Sprint("PK*", busy))
		k.machine.Change("Free")
		k.play("5*9")
		assert.Equal(t, want, k.taken, "busy for %d ticks", busy)
	}
}

func TestHitstopReadsAMotionAndKeepsItsBuffer(t *testing.T) {
	k := fighter(t)
	k.machine.Change("Busy")
	k.machine.Freeze(30)
	k.play("2 3 6P 5*27 5*5")
	assert.Empty(t, k.taken)
	k.machine.Change("Free")
	k.play("5")
	assert.Equal(t, []string{"236P"}, k.taken)
}

func TestPressesInAPauseAreLost(t *testing.T) {
	k := fighter(t)
	k.plugin.ECS().Pause()
	k.play("P")
	k.plugin.ECS().Resume()
	k.play("P*9")
	k.machine.Pause()
	k.play("K")
	k.machine.Resume()
	k.play("K*9")
	assert.Empty(t, k.taken)
}

func TestWaitingForChordsMakesASloppyChordOneMove(t *testing.T) {
	moves := movesOf("P+K+S", "P+K", "P", "K", "66").WaitForChords()
	for script, want := range map[string][]string{
		"P*2":          nil,
		"P*3":          {"P"},
		"P 5*2":        {"P"},
		"6 5 6":        {"66"},
		"P*2 PK*9":     {"P+K"},
		"P*3 PK*9":     {"P", "K"},
		"K PK PKS":     {"P+K+S"},
		"K PK PKS 5*9": {"P+K+S"},
	} {
		k := newTaker(t, moves, "P+K+S", "P+K", "P", "K", "66")
		k.play(script)
		assert.Equal(t, want, k.taken, script)
	}
}

func TestUpdateAllocatesNothing(t *testing.T) {
	k := fighter(t)
	k.machine.Change("Busy")
	script := frames("2 3 6P 6PK 5 6 5 6 K 5*9")
	assert.Zero(t, testing.AllocsPerRun(20, func() {
		for _, f := range script {
			k.hold(f)
		}
	}))
}

func BenchmarkUpdate(b *testing.B) {
	var list []input.Move
	for _, motion := range []string{"236236", "63214", "623", "236", "214", "[4]6", "[2]8", "22", "6", "2", ""} {
		for _, button := range buttons {
			list = append(list, input.Move{Event: motion + button, Command: motion + button})
		}
	}
	r := newRig(b, input.MustMoves(buttons, list...))
	script := frames("2*2 3*2 6*2 6P*3 5*6 1*9 2K*3 6 2 3S*3")
	for i := 0; b.Loop(); i++ {
		r.controller().Held = script[i%len(script)]
		input.Update(r.plugin.ECS())
	}
}

func TestASpecialThatTheStateCannotTakeFallsBackToTheNormal(t *testing.T) {
	k := new(taker)
	b := k.chart("fighter", "P")
	b.State("Elsewhere").Stay().On("236P")
	chart := b.MustBuild()
	k.rig = newRig(t, movesOf("236P", "P"), chart)
	k.play("2 3 6P*20")
	assert.Equal(t, []string{"P"}, k.taken)
}

func TestAChordTakesThePlaceOfItsFirstButtonsMoveIfThatStillWaits(t *testing.T) {
	k := fighter(t)
	k.machine.Change("Busy")
	k.play("P PK")
	k.machine.Change("Free")
	k.play("PK*9")
	assert.Equal(t, []string{"P+K"}, k.taken)
}

func TestEachMachineGetsItsOwnEventsAndOnlyOneThatNoneHasIsLogged(t *testing.T) {
	text, before := new(strings.Builder), log.Writer()
	log.SetOutput(text)
	defer log.SetOutput(before)

	k := new(taker)
	k.rig = newRig(t, movesOf("P", "K", "S"), k.chart("arms", "P").MustBuild(), k.chart("legs", "K").MustBuild())
	k.play("P K 5")
	assert.Equal(t, []string{"P", "K"}, k.taken)
	assert.Empty(t, text.String())
	k.play("S")
	assert.Contains(t, text.String(), `unknown event "S"`)
}
