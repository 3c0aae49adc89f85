package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/demo/internal/window"
)

func TestHeadlessPrintsOneLineForEachTransitionFromAnyFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	var out strings.Builder
	require.NoError(t, run(flags{headless: true, Options: window.Options{Ticks: 600}}, &out))

	assert.Contains(t, out.String(), "tick 148 hero#1: Idle -> Hurt (hit {X:6 Y:-3})\n")
	assert.Contains(t, out.String(), "tick 151 hero#1: Hurt -> Hurt (hit {X:-6 Y:-3})\n")
	assert.Contains(t, out.String(), "tick 163 hero#1: Hurt -> Idle (auto)\n")
	seen := map[string]bool{}
	for line := range strings.Lines(out.String()) {
		assert.Regexp(t, `^tick \d+ \S+: \S+ -> \w+ \(.+\)\n$`, line)
		assert.False(t, seen[line], line)
		seen[line] = true
	}
}

func TestVersusRunsHeadlessWithLagAndUnderTheSyncTest(t *testing.T) {
	traceOf := func(lag int, syncTest bool) string {
		var out strings.Builder
		options := window.Options{Versus: true, Ticks: 900, SyncTest: syncTest}
		require.NoError(t, run(flags{headless: true, lag: lag, Options: options}, &out))
		return out.String()
	}
	for _, lag := range []int{0, 5} {
		trace := traceOf(lag, false)
		assert.Regexp(t, `(?m)^tick \d+ (ember|frost): \w+ -> Hurt \(`, trace)
		assert.Equal(t, 1, strings.Count(trace, "referee: Ready -> Fight"), "a frame that runs again is told once")
		assert.Equal(t, trace, traceOf(lag, true))
	}
}

func TestWatchFindsTheAssetsFromInsideACheckoutAndSaysWhenItCannot(t *testing.T) {
	folder, err := findAssets()
	require.NoError(t, err)
	assert.FileExists(t, filepath.Join(folder, "turret.chart.json"))

	t.Chdir(t.TempDir())
	assert.ErrorContains(t, run(flags{headless: true, watch: true}, os.Stdout), "run the demo inside a checkout")
}

func TestFlagsThatMakeNoSenseAreRefusedByName(t *testing.T) {
	for want, f := range map[string]flags{
		"-ticks is -1":     {Options: window.Options{Ticks: -1}},
		"-crowd is -1":     {crowd: -1},
		"-crowd is 100001": {crowd: maxCrowd + 1},
		"-headless draws":  {headless: true, Options: window.Options{Screenshot: "a.png"}},
		"-gif cannot":      {crowd: 1, Options: window.Options{GIF: "a.gif", Ticks: 9}},
		"-lag is -1":       {lag: -1},
		"-lag is 61":       {lag: 61},
		"-crowd is for":    {crowd: 1, Options: window.Options{Versus: true}},
		"-watch cannot":    {watch: true, Options: window.Options{SyncTest: true}},
		"-gif needs":       {Options: window.Options{GIF: "a.gif"}},
	} {
		assert.ErrorContains(t, f.check(nil), want)
	}
	assert.ErrorContains(t, flags{}.check([]string{"play"}), `"play"`)
}
