package ecs_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
)

func newScene() *ecs.ECS { return ecs.NewECS(donburi.NewWorld()) }

func TestSharedMachineRunsOnceAndEachCarrierHears(t *testing.T) {
	var j, wide journal
	b, a, next, _ := abc()
	j.listen(a.Update(j.handler("ticks")), next)
	chart, game := b.Scope(component.Scene).MustBuild(), ecs.New()
	game.Subscribe(wide.hear)
	x := spawn(game.World(), "x", chart)
	spawn(game.World(), "y").AddComponent(chart)
	frames(t, game, 1)
	assert.Equal(t, []string{"nobody ticks", "x +A", "y +A"}, j.take())
	z := spawn(game.World(), "z", chart)
	assert.Same(t, game.Shared(chart), chart.Get(z))
	x.Remove()
	game.Shared(chart).Change("B")
	frames(t, game, 1)
	assert.Equal(t, []string{"y -A", "z -A", "y +B", "z +B"}, j.take())
	assert.Equal(t, []string{"nobody +A", "nobody -A", "nobody +B"}, wide.take())
	assert.Nil(t, ecs.New().Shared(chart).Current(), "two plugins share nothing")
	assert.Contains(t, panicOf(func() { game.Shared(b.Scope(component.Local).MustBuild()) }), "is Local")
}

func TestSharedMachineThatNothingCarriesIsHeardWithNoEntry(t *testing.T) {
	var j journal
	b, a, next, _ := abc()
	j.listen(a, next)
	chart, game := b.Scope(component.Global).MustBuild(), ecs.New()
	game.Shared(chart).Start()
	game.LoadScene(newScene())
	frames(t, game, 1)
	spawn(game.World(), "x", chart).Remove()
	game.Shared(chart).Change("B")
	frames(t, game, 1)
	assert.Equal(t, []string{"nobody +A"}, j.take(), "callbacks that have had entries never get nil")
}

func TestLoadSceneRestartsSceneMachinesAndKeepsGlobalOnesQuiet(t *testing.T) {
	var j journal
	b, a, next, _ := abc()
	j.listen(a, next)
	scene := b.Prop("alarm", 0).Scope(component.Scene).MustBuild()
	global, game := b.Scope(component.Global).MustBuild(), ecs.New()
	spawn(game.World(), "old", scene, global)
	for _, chart := range []*component.Chart{scene, global} {
		game.Shared(chart).Change("B")
		require.NoError(t, game.Shared(chart).Set("alarm", 3))
	}
	frames(t, game, 4)
	j.take()
	second := newScene()
	spawn(second.World, "s", scene)
	spawn(second.World, "g", global)
	game.LoadScene(second)
	frames(t, game, 1)
	assert.Equal(t, []string{"s +A"}, j.take())
	assert.Equal(t, []int{0, 3, 5}, []int{game.Shared(scene).Int("alarm"), game.Shared(global).Int("alarm"), game.Shared(global).AgeOf("B")})
}

func TestLeavingASceneExitsItsMachinesAndComingBackStartsThemAnew(t *testing.T) {
	var j journal
	b, a, _, _ := abc()
	j.listen(a.Exit(inChange(j.handler("exits"))).Owns(marker))
	chart, game := b.MustBuild(), ecs.Install(newScene())
	first, x := game.ECS(), spawn(game.World(), "x", chart)
	frames(t, game, 3)
	game.LoadScene(newScene())
	frames(t, game, 1)
	assert.Equal(t, []string{"x +A", "x exits"}, j.take())
	assert.Equal(t, component.Gone, chart.Get(x).Change("B").Reason)
	assert.False(t, x.HasComponent(marker))
	for range 2 {
		game.LoadScene(first)
		frames(t, game, 2)
		assert.Equal(t, 2, chart.Get(x).Age())
	}
	assert.Equal(t, []string{"x +A", "x exits", "x +A"}, j.take())
}

func TestGameMayLoadItsSaveFromInsideAFrame(t *testing.T) {
	b, _, _, _ := abc()
	local := b.MustBuild()
	scene, game := b.Scope(component.Scene).MustBuild(), ecs.New()
	old := local.Get(spawn(game.World(), "x", local))
	old.Change("C")
	save, err := old.MarshalJSON()
	require.NoError(t, err)
	var loaded, asked *machine
	game.ECS().AddSystem(func(e *ecs.ECS) {
		next := newScene()
		ecs.Of(e.World).LoadScene(next)
		loaded = local.Get(spawn(next.World, "x", local))
		require.NoError(t, loaded.UnmarshalJSON(save))
		require.NoError(t, game.Shared(scene).UnmarshalJSON(save))
		asked = local.Get(spawn(next.World, "y", local))
		assert.True(t, asked.Change("B").Pending())
	})
	frames(t, game, 3)
	assert.Equal(t, []int{2, 2, 2}, []int{asked.AgeOf("B"), loaded.AgeOf("C"), game.Shared(scene).AgeOf("C")})
	assert.Same(t, game, ecs.Of(loaded.World()))
	assert.Nil(t, ecs.Of(donburi.NewWorld()))
	_, err = old.MarshalJSON()
	assert.ErrorContains(t, err, "its scene is not loaded")
}

func TestLoadSceneInsideAFrameWaitsForTheDelivery(t *testing.T) {
	var j journal
	b, a, _, _ := abc()
	chart, game, next := b.Prop("hp", 1).Chart(), ecs.New(), newScene()
	j.listen(a.Exit(inChange(j.handler("exits"))).Update(func(m *machine) {
		if j.add("hp %d", m.Int("hp")); m.World() != next.World {
			game.LoadScene(next)
			require.NoError(t, chart.Get(spawn(next.World, "new", chart)).Set("hp", 9))
			assert.NotSame(t, next, game.ECS())
		}
	}))
	spawn(game.World(), "old", b.MustBuild())
	frames(t, game, 2)
	assert.Equal(t, []string{"hp 1", "old +A", "old exits", "hp 9", "new +A"}, j.take())
}

func TestPanicInAnExitDoesNotStopASceneFromLoading(t *testing.T) {
	var j journal
	b, a, _, _ := abc()
	a.Exit(inChange(j.handler("exits"))).Exit(inChange(func(*machine) { panic("boom") }))
	chart, game, next := b.MustBuild(), ecs.New(), newScene()
	spawn(game.World(), "x", chart)
	spawn(game.World(), "y", chart)
	frames(t, game, 1)
	assert.Panics(t, func() { game.LoadScene(next) })
	frames(t, game, 1)
	assert.Same(t, next, game.ECS())
	assert.Equal(t, []string{"x exits", "y exits"}, j.take())
}
