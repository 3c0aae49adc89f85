package rollback_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/ecs/rollback"
)

// arcade is a game that begins at its title. All its scenes but that one have names.
type arcade struct {
	*rollback.World
	plugin                    *ecs.Plugin
	title, level, menu, atlas *ecs.ECS
	flow, button              *component.Chart
	calls                     int // of handlers and subscribers
}

func newScene() *ecs.ECS { return ecs.NewECS(donburi.NewWorld()) }

func newArcade() *arcade {
	a := &arcade{plugin: ecs.New(), level: newScene(), menu: newScene(), atlas: newScene()}
	count := func(*component.Machine, component.Transition) { a.calls++ }
	chart := func(name string, scope component.Scope) *component.Chart {
		b := component.NewChart(name).Scope(scope)
		off, on := b.State("Off").Enter(count).Exit(count), b.State("On").Enter(count).Exit(count).Owns(links)
		off.To(on).After(2)
		on.To(off).After(3)
		return b.MustBuild()
	}
	a.title, a.flow, a.button = a.plugin.ECS(), chart("flow", component.Global), chart("button", component.Local)
	a.plugin.Subscribe(func(*donburi.Entry, component.Notice) { a.calls++ })
	a.World = rollback.Track(a.plugin, a.flow, chart("weather", component.Scene), number)
	a.NameScene("level", a.level)
	a.NameScene("menu", a.menu)
	a.NameScene("atlas", a.atlas)
	a.title.World.Create(chart("logo", component.Local))
	a.level.World.Create(number)
	a.menu.World.Create(a.button, label) // neither is listed
	a.atlas.World.Create(a.button)
	return a
}

// visit plays a little in each scene of a stack.
func (a *arcade) visit(t *testing.T, stack ...*ecs.ECS) *arcade {
	for level, scene := range stack {
		if level == 0 {
			a.plugin.LoadScene(scene)
		} else {
			a.plugin.PushScene(scene)
		}
		a.play(t, 4)
	}
	return a
}

func (a *arcade) play(t *testing.T, frames int) (sums []uint64) {
	for range frames {
		require.NoError(t, a.plugin.Update())
		sums = append(sums, a.Checksum())
	}
	return sums
}

func (a *arcade) assertStack(t *testing.T, want ...*ecs.ECS) {
	t.Helper()
	assert.True(t, slices.Equal(want, slices.Collect(a.plugin.Scenes())), "the stack of scenes")
}

func TestALoadStacksTheNamedScenesWithNoHandlerWhereverTheGameIs(t *testing.T) {
	for name, stack := range map[string]func(*arcade) []*ecs.ECS{
		"before its first frame": func(*arcade) []*ecs.ECS { return nil },
		"at the title":           func(a *arcade) []*ecs.ECS { return []*ecs.ECS{a.title} },
		"in the level":           func(a *arcade) []*ecs.ECS { return []*ecs.ECS{a.level} },
		"in another overlay":     func(a *arcade) []*ecs.ECS { return []*ecs.ECS{a.level, a.atlas} },
		"with the menu higher":   func(a *arcade) []*ecs.ECS { return []*ecs.ECS{a.level, a.atlas, a.menu} },
		"upside down":            func(a *arcade) []*ecs.ECS { return []*ecs.ECS{a.menu, a.level} },
	} {
		t.Run(name, func(t *testing.T) {
			first, a := newArcade(), newArcade()
			save := saveOf(t, first.visit(t, first.level, first.menu).World)
			assert.Contains(t, save, `{"name":"menu",`)
			a.visit(t, stack(a)...)
			before, sum, calls := snapshotOf(a.World), a.Checksum(), a.calls

			require.NoError(t, load(a.World, save))
			assert.Equal(t, calls, a.calls)
			a.assertStack(t, a.level, a.menu)
			assert.True(t, entriesOf(a.World)[0].HasComponent(label), "the menu keeps its own entity")
			assert.Equal(t, first.play(t, 10), a.play(t, 10))
			first.plugin.PopScene()
			a.plugin.PopScene()
			assert.Equal(t, first.play(t, 10), a.play(t, 10))

			require.NoError(t, a.Restore(before))
			assert.Equal(t, sum, a.Checksum())
		})
	}
}

func TestASystemMayLoadASaveOfOtherScenes(t *testing.T) {
	first, a := newArcade(), newArcade()
	save := saveOf(t, first.visit(t, first.level, first.menu).World)
	a.title.AddSystem(func(*ecs.ECS) { require.NoError(t, load(a.World, save)) })
	a.play(t, 1)
	a.assertStack(t, a.level, a.menu)
	assert.Equal(t, first.play(t, 10)[1:], a.play(t, 9), "the frame of the load ticks the loaded machines")
}

func TestARefusedSaveLeavesTheScenesAsTheyWere(t *testing.T) {
	first, a := newArcade(), newArcade()
	good, before := saveOf(t, first.visit(t, first.level, first.menu).World), saveOf(t, a.visit(t, a.title).World)
	for want, swap := range map[string][2]string{
		`scene 2: unknown scene "menus" (did you mean "menu"?); call NameScene, or map "scene:menus"`: {`"menu"`, `"menus"`},
		`scene 2: it would fill the same scene as one beneath it`:                                     {`"menu"`, `"level"`},
		`scene 1: entity 1: unknown component "Count"`:                                                {`"Number"`, `"Count"`},
	} {
		assert.ErrorContains(t, load(a.World, strings.Replace(good, swap[0], swap[1], 1)), want)
		a.assertStack(t, a.title)
		assert.Equal(t, before, saveOf(t, a.World))
	}
}

func TestASceneIsMappedByItsNameOrElseItsNumber(t *testing.T) {
	first, a := newArcade(), newArcade()
	save := saveOf(t, first.visit(t, first.level, first.menu, newScene()).World)

	require.NoError(t, a.LoadMapped(strings.NewReader(save), map[string]string{"scene:menu": "atlas", "scene:3": "menu"}))
	a.assertStack(t, a.level, a.atlas, a.menu)
	require.NoError(t, a.LoadMapped(strings.NewReader(save), map[string]string{"scene:menu": "", "scene:3": ""}))
	a.assertStack(t, a.level)
}

func TestANameThatIsGivenAgainMovesToTheNewScene(t *testing.T) {
	a, rebuilt := newArcade(), newScene()
	save := saveOf(t, a.visit(t, a.level, a.menu).World)
	a.NameScene("menu", rebuilt)
	require.NoError(t, load(a.World, save))
	a.assertStack(t, a.level, rebuilt)
}

func TestNameSceneRefusesWhatALoadCouldNotPush(t *testing.T) {
	_, w := tracked()
	assert.Contains(t, panicOf(func() { w.NameScene("menu", nil) }), `scene "menu" is nil`)
	assert.Contains(t, panicOf(func() { w.NameScene("", newScene()) }), "the name is empty")
	assert.Contains(t, panicOf(func() { w.NameScene("menu", ecs.New().ECS()) }), "already has a plugin")
}
