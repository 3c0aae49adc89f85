package ecs_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi/features/transform"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
)

func panicsOnBad(m *machine, _ transition) {
	if nameOf(m.Entry()) == "bad" {
		panic("a bug in the game")
	}
}

func TestExitThatPanicsKeepsNoOtherMachineFromItsOwn(t *testing.T) {
	for name, end := range map[string]func(game *ecs.Plugin, chart *component.Chart, bad, good *entry){
		"Despawn": func(_ *ecs.Plugin, chart *component.Chart, bad, good *entry) {
			chart.Get(bad).Despawn()
			chart.Get(good).Despawn()
		},
		"a parent's Despawn": func(_ *ecs.Plugin, chart *component.Chart, bad, good *entry) {
			transform.AppendChild(bad, good, false)
			chart.Get(bad).Despawn()
		},
		"RemoveComponent": func(_ *ecs.Plugin, chart *component.Chart, bad, good *entry) {
			bad.RemoveComponent(chart)
			good.RemoveComponent(chart)
		},
		"RemoveComponent after a Remove": func(_ *ecs.Plugin, chart *component.Chart, bad, good *entry) {
			defer good.RemoveComponent(chart)
			bad.Remove()
		},
		"LoadScene after a RemoveComponent": func(game *ecs.Plugin, chart *component.Chart, bad, _ *entry) {
			bad.RemoveComponent(chart)
			game.LoadScene(newScene())
		},
		"PopScene": func(game *ecs.Plugin, _ *component.Chart, _, _ *entry) { game.PopScene() },
		"Reload": func(game *ecs.Plugin, chart *component.Chart, _, _ *entry) {
			next := component.NewChart("test")
			next.State("Other")
			require.NoError(t, game.Reload(chart, next.MustBuild()))
		},
	} {
		var j journal
		b, a, _, _ := abc()
		a.Owns(marker).Exit(inChange(j.handler("exits"))).Exit(panicsOnBad)
		chart, game := b.MustBuild(), ecs.New()
		game.PushScene(newScene())
		bad, good := spawn(game.World(), "bad", chart, transform.Transform), spawn(game.World(), "good", chart, transform.Transform)
		frames(t, game, 1)
		assert.Panics(t, func() {
			end(game, chart, bad, good)
			_ = game.Update()
		}, name)
		frames(t, game, 1)
		assert.Equal(t, []string{"bad exits", "good exits"}, j.take(), name)
		assert.False(t, good.Valid() && good.HasComponent(marker), name)
		assert.False(t, bad.Valid() && bad.HasComponent(marker), name)
	}
}

func TestRemovalThatAPanicCutShortIsFinishedByTheNextTick(t *testing.T) {
	var j journal
	b, a, _, _ := abc()
	a.Exit(panicsOnBad)
	other, start, _, _ := abc()
	start.Update(j.handler("ticks")).Exit(inChange(j.handler("exits")))
	game := ecs.New()
	bad := spawn(game.World(), "bad", b.MustBuild(), other.MustBuild())
	frames(t, game, 1)
	assert.Panics(t, bad.Remove)
	frames(t, game, 1)
	assert.Equal(t, []string{"bad ticks", "bad exits"}, j.take())
	assert.False(t, bad.Valid())
}

func TestEnterThatPanicsInAReloadLosesNoOtherEnterQueueOrReload(t *testing.T) {
	var j journal
	build := func(name, first string) *component.Chart {
		b := component.NewChart(name)
		b.State(first).Enter(inChange(j.handler("enters " + first))).Enter(func(m *machine, tr transition) {
			if first == "New" {
				panicsOnBad(m, tr)
			}
		})
		b.State("Run")
		return b.MustBuild()
	}
	imp, bat, game := build("imp", "Old"), build("bat", "Old"), ecs.New()
	bad, good := imp.Get(spawn(game.World(), "bad", imp)), imp.Get(spawn(game.World(), "good", imp))
	spawn(game.World(), "bat", bat)
	frames(t, game, 1)
	j.take()
	bad.Queue("Run")
	good.Queue("Run")
	require.NoError(t, game.Reload(imp, build("imp", "New")))
	require.NoError(t, game.Reload(bat, build("bat", "New")))
	assert.Panics(t, func() { _ = game.Update() })
	frames(t, game, 1)
	assert.Equal(t, []string{"bad enters New", "good enters New", "bat enters New"}, j.take())
	assert.True(t, bad.In("Run") && good.In("Run"))
}

func TestOwnedTagGoesWithAChartThatIsRemovedJustBeforeTheSceneIsLeft(t *testing.T) {
	for _, scope := range []component.Scope{component.Local, component.Scene, component.Global} {
		b, a, _, _ := abc()
		a.Owns(marker)
		chart, game, next := b.Scope(scope).MustBuild(), ecs.New(), newScene()
		x := spawn(game.World(), "x", chart)
		frames(t, game, 1)
		next.World.CreateMany(3, chart) // one has the id of x
		x.RemoveComponent(chart)
		game.LoadScene(next)
		frames(t, game, 1)
		assert.False(t, x.HasComponent(marker), scope)
	}
}
