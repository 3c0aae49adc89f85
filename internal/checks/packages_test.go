package checks_test

import (
	"bytes"
	"encoding/json"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	root   = "../.."
	module = "github.com/stance/stance/"
)

type listed struct {
	ImportPath, Name, Export string
	Imports, Deps            []string
}

// list runs go list at the root of the repository.
func list(t *testing.T, args ...string) (packages []listed) {
	cmd := exec.Command("go", append([]string{"list", "-json=ImportPath,Name,Export,Imports,Deps"}, args...)...)
	cmd.Dir = root
	out, err := cmd.Output()
	require.NoError(t, err)
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var p listed
		require.NoError(t, decoder.Decode(&p))
		packages = append(packages, p)
	}
	return packages
}

func under(path string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return strings.HasPrefix(path+"/", module+folder+"/") })
}

func TestImportsRunOneWay(t *testing.T) {
	// A package may import only what comes before it.
	order := []string{"component", "system", "ecs"}
	for _, p := range list(t, "./...") {
		rank := slices.Index(order, strings.TrimPrefix(p.ImportPath, module))
		for _, dep := range p.Deps {
			if rank >= 0 && strings.HasPrefix(dep, module) && !under(dep, "internal") {
				assert.Contains(t, order[:rank], strings.TrimPrefix(dep, module), "%s imports %s", p.ImportPath, dep)
			}
			assert.False(t, under(dep, "demo", "cmd") && !under(p.ImportPath, "demo", "cmd"), "%s imports %s", p.ImportPath, dep)
		}
		for _, dep := range p.Imports {
			assert.False(t, under(p.ImportPath, "demo") && under(dep, "internal"), "%s imports %s", p.ImportPath, dep)
		}
	}
}

func TestTheEnginesPackagesImportOneWay(t *testing.T) {
	mayImport := map[string][]string{
		"chart": {}, "timers": {}, "plan": {"chart"}, "machine": {"chart", "plan", "timers"},
		"savefile": {"chart", "timers", "machine"}, "explain": {"chart", "plan", "machine"},
		"world": {"chart", "plan", "timers", "machine", "savefile"},
	}
	const engine = module + "internal/engine/"
	packages := list(t, "./internal/engine/...")
	assert.Len(t, packages, len(mayImport))
	for _, p := range packages {
		name := strings.TrimPrefix(p.ImportPath, engine)
		for _, dep := range p.Imports {
			if other, inEngine := strings.CutPrefix(dep, engine); inEngine {
				assert.Contains(t, mayImport[name], other, "%s imports %s", name, other)
			}
			assert.False(t, strings.HasPrefix(dep, module) && !under(dep, "internal"), "%s imports %s", name, dep)
			assert.False(t, strings.Contains(dep, "/donburi") && name != "machine" && name != "world", "%s imports %s", name, dep)
			assert.False(t, dep == "encoding/json" && name != "savefile", "%s imports %s", name, dep)
		}
	}
}

func TestGameLogicDoesNotImportEbitengine(t *testing.T) {
	drawing := 0
	for _, p := range list(t, "./...") {
		if slices.Contains(p.Deps, "github.com/hajimehoshi/ebiten/v2") {
			drawing++
			assert.True(t, under(p.ImportPath, "system/render", "system/input/device", "ecs/lens", "demo", "cmd", "docs/first"), p.ImportPath)
		}
	}
	assert.Positive(t, drawing)
}

func TestCombatIsOptionalAndUsesOnlyThePublicAPI(t *testing.T) {
	for _, p := range list(t, "./...") {
		for _, dep := range p.Imports {
			assert.False(t, under(p.ImportPath, "system/combat") && under(dep, "internal"), "%s imports %s", p.ImportPath, dep)
			if under(dep, "system/combat") {
				assert.True(t, under(p.ImportPath, "system/render/boxes", "ecs/lens", "demo", "docs", "internal/bench"), "%s imports %s", p.ImportPath, dep)
			}
		}
	}
}

func TestInputIsOptionalAndUsesOnlyThePublicAPI(t *testing.T) {
	for _, p := range list(t, "./...") {
		for _, dep := range p.Imports {
			assert.False(t, under(p.ImportPath, "system/input") && under(dep, "internal", "ecs"), "%s imports %s", p.ImportPath, dep)
			if under(dep, "system/input") {
				assert.True(t, under(p.ImportPath, "system/input", "ecs/lens", "demo", "docs", "internal/bench"), "%s imports %s", p.ImportPath, dep)
			}
		}
	}
}
