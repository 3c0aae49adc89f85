package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// exportWith writes an export of four frames, of 50, 17, 17 and 100 ms. The middle
// two have a hitbox, and each tag has all four.
func exportWith(t *testing.T, tags ...string) string {
	var frames []string
	for i, ms := range []int{50, 17, 17, 100} {
		frames = append(frames, fmt.Sprintf(`{"filename":"a %d","frame":{"x":%[1]d,"y":0,"w":1,"h":1},"duration":%d}`, i, ms))
	}
	for i, tag := range tags {
		tags[i] = fmt.Sprintf(`{"name":%q,"from":0,"to":3}`, tag)
	}
	return tempFile(t, "a.json", fmt.Sprintf(`{"frames":[%s],"meta":{"frameTags":[%s],"slices":[{"name":"Hitbox","keys":[
		{"frame":1,"bounds":{"x":0,"y":0,"w":1,"h":1}},{"frame":3,"bounds":{"x":0,"y":0,"w":0,"h":0}}]}]}}`,
		strings.Join(frames, ","), strings.Join(tags, ",")))
}

func tempFile(t *testing.T, name, text string) string {
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
	return path
}

func printed(args ...string) string {
	var out bytes.Buffer
	run(args, &out, &out)
	return out.String()
}

func TestFramesPrintsStartupActiveAndRecoveryTicks(t *testing.T) {
	sheet := exportWith(t, "jab")
	row := func(args ...string) string {
		return strings.Join(strings.Fields(printed(append(args, sheet)...))[5:], " ")
	}
	assert.Equal(t, "jab 3 3 6 12", row("frames"))
	assert.Equal(t, "jab 3 2 6 11", row("frames", "-snap"))
	assert.Equal(t, "jab 6 5 12 23", row("frames", "-tps", "120"))
	assert.Equal(t, "jab - - - 12", row("frames", "-slice", "grab"))
	assert.Contains(t, printed("frames", exportWith(t)), "(all frames)")
	assert.Contains(t, printed("frames", "-tps", "0", sheet), "-tps is 0")
}

func TestCheckKnowsVariants(t *testing.T) {
	sheet := exportWith(t, "walkLeft", "walk-right", "downidle", "StandE", "run_0", "swordswing")
	check := func(state string, flags ...string) string {
		chart := tempFile(t, "a.chart.json", `{"version":1,"name":"a","start":"a","states":[`+state+`]}`)
		return printed(append([]string{"check", "-sheet", sheet, chart}, flags...)...)
	}
	for _, clip := range []string{"Walk", "idle", "stand", "run"} {
		assert.Empty(t, check(`{"id":"a","end":true,"name":"A","clip":"`+clip+`"}`), clip)
	}
	assert.Contains(t, check(`{"id":"a","end":true,"name":"A","clip":"wal"}`), `no clip "wal" (did you mean "walk"?)`)
	assert.Contains(t, check(`{"id":"a","end":true,"name":"A","clip":"leap"}`), "no clip \"leap\"\n")
	assert.Empty(t, check(`{"id":"a","end":true,"name":"A","clip":"swing"}`, "-variants", "sword"))
	assert.Contains(t, check(`{"id":"a","end":true,"name":"Walk"}`, "-variants", "left, right,up"), `no clip "Walk" in the variants ["up"]`)
	assert.Empty(t, check(`{"id":"a","end":true,"name":"Think"}`, "-variants", "left,right"))
}
