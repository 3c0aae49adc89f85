package reference_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/internal/seeded"
)

// fastPaths are the files that only make the engine quicker, with the loop that chooses among them.
var fastPaths = []string{
	"engine/machine/direct.go", "engine/machine/quickstep.go", "engine/machine/poll.go", "engine/machine/nearby.go",
	"engine/machine/fire.go", "engine/machine/pass.go", "engine/machine/tick.go", "engine/machine/keyed.go", "engine/machine/spots.go",
	"engine/plan/", "engine/timers/wheel.go", "expression/condition.go",
}

// outOfReach has the functions in those files that serve what the interpreter leaves out.
var outOfReach = map[string]string{
	"Active":   "sprites",
	"mendLast": "panics",
	"widen":    "panics and endless loops",
	"Clear":    "scenes",
}

// A comparison says nothing of a path that no game takes, so this plays the games again with coverage on.
func TestRandomGamesTakeEachFastPath(t *testing.T) {
	if !seeded.IsLong() {
		t.Skip("it builds the engine again; set STANCE_LONG=1")
	}
	profile := filepath.Join(t.TempDir(), "cover.out")
	goTool(t, "test", "-run", "^TestEngine", "-coverpkg", "../engine/...,../expression", "-coverprofile", profile, ".")

	found := map[string]bool{}
	for _, line := range strings.Split(goTool(t, "tool", "cover", "-func", profile), "\n") {
		i := slices.IndexFunc(fastPaths, func(path string) bool { return strings.Contains(line, "/internal/"+path) })
		if i < 0 {
			continue
		}
		found[fastPaths[i]] = true
		fields := strings.Fields(line)
		function, share := fields[1], fields[2]
		t.Logf("%6s of %s in %s", share, function, fastPaths[i])
		if outOfReach[function] == "" {
			assert.NotEqual(t, "0.0%", share, "no game calls %s in %s", function, fastPaths[i])
		}
	}
	assert.Len(t, found, len(fastPaths), "a file in fastPaths is gone")
}

// goTool runs the go command for the games of a plain test run.
func goTool(t *testing.T, args ...string) string {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "STANCE_LONG=")
	out, err := cmd.CombinedOutput()
	require.NoError(t, err, "%s", out)
	return string(out)
}
