package input_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/system/input"
)

func TestABadCommandIsQuotedWithItsColumn(t *testing.T) {
	for command, want := range map[string]string{
		"":                      `column 1: it is empty; write a button or a direction, as in "236P"`,
		"236X":                  `column 4: there is no button "X"; the buttons are ["P" "K" "S"]`,
		"236p":                  `column 4: there is no button "p"; the buttons are ["P" "K" "S"]`,
		"206P":                  `column 2: 0 is no direction; they go from 1 to 9, and 5 is neutral`,
		"P+":                    `column 3: expected a button, but the command ends`,
		"P+6":                   `column 3: expected a button, but found "6"`,
		"P + P":                 `column 5: the chord has "P" twice`,
		"2+3":                   `column 3: expected a button after "+", but found "3"`,
		"+P":                    `column 1: expected a direction from 1 to 9, a button, "[" or "]", but found "+"`,
		"2↘6P":                  `column 2: expected a direction from 1 to 9, a button, "[" or "]", but found "↘"`,
		"[46P":                  `column 3: expected "]" to end the charge, but found "6"`,
		"[]6P":                  `column 2: expected a button, but found "]"`,
		"[5]P":                  `column 2: 5 is no direction, so it cannot be charged`,
		"6[4]6P":                `column 2: a charge must be the first step`,
		"]P":                    `column 3: expected "[" to end the release, but the command ends`,
		"]6[":                   `column 2: expected a button, but found "6"`,
		"55":                    `column 2: 5 is no direction, so it cannot be tapped twice`,
		strings.Repeat("P", 17): `column 17: a command has at most 16 steps`,
	} {
		_, err := input.NewMoves(buttons, input.Move{Event: "special", Command: command})
		assert.EqualError(t, err, fmt.Sprintf(`input: move "special": command %q, %s`, command, want))
	}
}

func TestEveryBadMoveIsReported(t *testing.T) {
	_, err := input.NewMoves(buttons, input.Move{Event: "a", Command: "X"}, input.Move{Event: "b", Command: "P"}, input.Move{Command: "K"})
	require.Error(t, err)
	lines := strings.Split(err.Error(), "\n")
	require.Len(t, lines, 2)
	assert.Contains(t, lines[0], `move "a"`)
	assert.Contains(t, lines[1], `move 3: command "K" has no event`)
}

func TestBadButtonsAndLongListsAreRefused(t *testing.T) {
	for want, names := range map[string][]string{
		`button "": a name is a letter`:             {""},
		`button "2P": a name is a letter`:           {"2P"},
		`button "P+K": a name is a letter`:          {"P+K"},
		`button "back" has the name of a direction`: {"back"},
		`two buttons named "P"`:                     {"P", "K", "P"},
		`29 buttons, and a frame has room for 28`:   make([]string, 29),
	} {
		_, err := input.NewMoves(names)
		assert.ErrorContains(t, err, want)
	}
	_, err := input.NewMoves(buttons, slices.Repeat([]input.Move{{Event: "a", Command: "P"}}, 1001)...)
	assert.ErrorContains(t, err, "1001 moves, and the limit is 1000")
	assert.Panics(t, func() { input.Button(28) })
	assert.Panics(t, func() { input.Button(-1) })
	assert.Equal(t, input.Frame(1<<31), input.Button(27))
}

func TestTheLongestButtonNameIsRead(t *testing.T) {
	moves := input.MustMoves([]string{"L", "P", "LP"}, input.Move{Event: "light", Command: "LP"}, input.Move{Event: "both", Command: "L P"})
	assert.Equal(t, []string{"both", "light"}, newRig(t, moves).play("P K S").matched())
}

func TestACommandMayBeSpacedAsMoveListsDo(t *testing.T) {
	for _, command := range []string{"236P+K", "2 3 6 P + K", " 2, 3, 6+P+K "} {
		assert.Len(t, newRig(t, movesOf(command)).play("2 3 6PK").matched(), 1, command)
	}
}

func TestBadWindowsAreRefused(t *testing.T) {
	_, err := movesOf("P").WithWindows(input.Windows{Step: -1, Charge: 3601})
	assert.EqualError(t, err, "input: the Step window is -1 ticks, not between 1 and 3600\ninput: the Charge window is 3601 ticks, not between 1 and 3600")
	_, err = movesOf("P").WithWindows(input.Windows{Buffer: 9}, "jab")
	assert.EqualError(t, err, `input: WithWindows: no move has the event "jab"`)
}

func FuzzCommand(f *testing.F) {
	for _, command := range []string{"236P", "[4]6P+K", "2]P[", "66", "5", "[P+K]"} {
		f.Add(command)
	}
	f.Fuzz(func(t *testing.T, command string) {
		moves, err := input.NewMoves(buttons, input.Move{Event: "a", Command: command})
		if err != nil {
			assert.Regexp(t, `^input: move "a": command ".*", column \d+: `, err.Error())
			return
		}
		newRig(t, moves).play("4PK*50 5 2 3 6P 6PK 5 6")
	})
}
