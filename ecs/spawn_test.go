package ecs_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/system"
)

func TestMachineStartsByTheEndOfTheFrameThatMadeIt(t *testing.T) {
	for name, arrange := range map[string]func(game *ecs.Plugin, spawner *state, create func()){
		"by Update":   func(_ *ecs.Plugin, s *state, create func()) { s.Update(func(*machine) { create() }) },
		"by callback": func(_ *ecs.Plugin, s *state, create func()) { s.OnEntered(func(*entry, component.Notice) { create() }) },
		"by the Exit of a despawn": func(_ *ecs.Plugin, s *state, create func()) {
			s.Update((*machine).Despawn).Exit(inChange(func(*machine) { create() }))
		},
		"by a later system": func(game *ecs.Plugin, _ *state, create func()) {
			game.ECS().AddSystem(system.Tick).AddSystem(func(*ecs.ECS) { create() })
		},
		"in a paused world": func(game *ecs.Plugin, _ *state, create func()) {
			game.ECS().AddSystem(func(*ecs.ECS) { create() }).Pause()
		},
	} {
		for _, scope := range []component.Scope{component.Local, component.Scene} {
			for _, added := range []bool{false, true} {
				var j journal
				b, shielded, _, _ := abc()
				j.listen(shielded.Owns(marker).Update(func(m *machine) { j.add("update %d", m.Age()) }))
				chart, game := b.Scope(scope).MustBuild(), ecs.New()
				spawner, open, _, _ := abc()
				var imp *entry
				arrange(game, open, func() {
					switch {
					case imp != nil:
					case added:
						imp = spawn(game.World(), "imp")
						imp.AddComponent(chart)
					default:
						imp = spawn(game.World(), "imp", chart)
					}
				})
				spawn(game.World(), "spawner", spawner.MustBuild())
				frames(t, game, 1)
				assert.Equal(t, []string{"imp +A"}, j.take(), name)
				assert.True(t, imp.HasComponent(marker), name)
				game.ECS().Resume()
				frames(t, game, 1)
				assert.Equal(t, []string{"update 0"}, j.take(), name)
			}
		}
	}
}

func TestMachinesMadeBetweenFramesOrForANewSceneWaitForTheirTick(t *testing.T) {
	var j journal
	b, a, _, _ := abc()
	j.listen(a)
	chart, game := b.MustBuild(), ecs.New()
	game.ECS().Pause()
	spawn(game.World(), "added", marker).AddComponent(chart)
	frames(t, game, 1)
	spawn(game.World(), "created", chart)
	frames(t, game, 1)
	for _, change := range []func(*ecs.ECS){game.LoadScene, game.PushScene} {
		game.ECS().AddSystem(func(*ecs.ECS) {
			next := newScene()
			next.Pause()
			change(next)
			spawn(next.World, "loaded", chart)
		})
		frames(t, game, 1)
	}
	assert.Empty(t, j.take())
}

func TestChartThatIsReplacedInAFrameExitsBeforeItStartsAgain(t *testing.T) {
	var j journal
	b, a, _, _ := abc()
	a.Enter(inChange(j.handler("enters"))).Exit(inChange(j.handler("exits")))
	chart, game := b.MustBuild(), ecs.Install(newScene())
	x := spawn(game.World(), "x", chart)
	game.ECS().AddSystem(func(*ecs.ECS) {
		x.RemoveComponent(chart)
		x.AddComponent(chart)
	})
	frames(t, game, 1)
	assert.Equal(t, []string{"x enters", "x exits", "x enters"}, j.take())
}

func TestEntersThatSpawnForEverAreCutOff(t *testing.T) {
	b, a, _, _ := abc()
	chart, game := b.Chart(), ecs.New()
	a.Enter(inChange(func(m *machine) { spawn(m.World(), "next", chart) }))
	spawn(game.World(), "first", b.MustBuild())
	require.ErrorIs(t, game.Update(), component.ErrEndlessLoop)
	assert.Less(t, game.World().Len(), 1010)
}

func TestBareWorldIsAdoptedInOneLine(t *testing.T) {
	b, a, next, _ := abc()
	a.To(next).After(3)
	chart, world := b.MustBuild(), donburi.NewWorld()
	x := spawn(world, "x", chart)
	for range 3 {
		require.NoError(t, ecs.Adopt(world).Update())
	}
	assert.True(t, chart.Get(x).In("B"))
}

func TestPausableSystemStopsWithItsWorld(t *testing.T) {
	game, calls := ecs.New(), 0
	game.ECS().AddSystem(ecs.Pausable(func(*ecs.ECS) { calls++ }))
	frames(t, game, 2)
	game.ECS().Pause()
	frames(t, game, 5)
	game.ECS().Resume()
	frames(t, game, 1)
	assert.Equal(t, 3, calls)
}
