package ecs_test

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
)

// cycle begins a chart that goes from A to B and back on timers, and writes all that it does in j.
func cycle(j *journal, name string) *component.Builder {
	b := component.NewChart(name)
	first, second := b.State("A").Owns(marker), b.State("B")
	first.To(second).After(3)
	second.To(first).After(2)
	for _, s := range []*state{first, second} {
		s.Enter(inChange(j.handler(name + " enters"))).Exit(inChange(j.handler(name + " exits")))
	}
	first.Update(func(m *machine) { j.add("%s %s %d", nameOf(m.Entry()), name, m.Age()) })
	j.listen(first, second)
	return b
}

func TestCoveredSceneGoesOnAsIfItHadNeverBeenCovered(t *testing.T) {
	play := func(coverAt int) journal {
		var j journal
		local, scene := cycle(&j, "local").MustBuild(), cycle(&j, "scene").Scope(component.Scene).MustBuild()
		unpausable, game := cycle(&j, "unpausable").Unpausable().MustBuild(), ecs.New()
		game.ECS().AddSystem(func(*ecs.ECS) { j.add("system") })
		game.ECS().Time.SetTimeScale(0.75)
		spawn(game.World(), "x", local, scene, unpausable)
		local.Get(spawn(game.World(), "frozen", local)).Freeze(4)
		for frame := range 12 {
			if frame == coverAt {
				game.PushScene(newScene())
				frames(t, game, 7)
				game.PushScene(newScene())
				game.LoadScene(newScene())
				frames(t, game, 600)
				game.PopScene()
				game.PopScene()
			}
			frames(t, game, 1)
		}
		return j
	}
	for coverAt := range 12 {
		assert.Equal(t, play(-1), play(coverAt), "covered before frame %d", coverAt)
	}
}

func TestGlobalMachineRunsOnOverAPushAndKeepsItsPlace(t *testing.T) {
	var j journal
	b, a, next, _ := abc()
	next.Owns(marker)
	a.To(next).After(5)
	b.Root().Update(j.handler("ticks"))
	local, global, game := b.MustBuild(), b.Scope(component.Global).MustBuild(), ecs.New()
	spawn(game.World(), "first", local)
	carrier := spawn(game.World(), "carrier", global)
	spawn(game.World(), "last", local)
	music := game.Shared(global)
	frames(t, game, 2)
	order := j.take()[:3]
	menu := newScene()
	game.PushScene(menu)
	assert.Same(t, music, global.Get(spawn(menu.World, "button", global)))
	frames(t, game, 4)
	assert.Equal(t, slices.Repeat([]string{"nobody ticks"}, 4), j.take())
	assert.Same(t, music, global.Get(carrier))
	game.PopScene()
	frames(t, game, 1)
	assert.Equal(t, order, j.take())
	assert.Equal(t, 2, music.AgeOf("B"))
	assert.True(t, carrier.HasComponent(marker))
}

func TestGlobalMachineFirstMetInAPushedSceneOutlivesIt(t *testing.T) {
	b, _, _, _ := abc()
	global, game := b.Scope(component.Global).MustBuild(), ecs.New()
	game.PushScene(newScene())
	game.Shared(global).Change("B")
	frames(t, game, 2)
	game.PopScene()
	frames(t, game, 1)
	assert.Equal(t, 3, game.Shared(global).AgeOf("B"))
}

func TestPushAndPopInsideAFrameWaitForTheDeliveryAndAPoppedSceneStartsAnew(t *testing.T) {
	var j, wide journal
	b, a, _, _ := abc()
	chart, game, menu := b.Chart(), ecs.New(), newScene()
	level := game.ECS()
	a.Exit(inChange(j.handler("exits"))).Update(func(m *machine) {
		j.add("%s %d", nameOf(m.Entry()), m.Age())
		if m.World() == level.World {
			game.PushScene(menu)
			assert.Same(t, level, game.ECS())
		} else if m.Age() == 1 {
			game.PopScene()
		}
	})
	director := b.MustBuild()
	spawn(level.World, "hero", chart)
	spawn(menu.World, "button", director)
	game.Subscribe(wide.hear)
	frames(t, game, 6)
	assert.Equal(t, []string{"hero 0", "button 0", "button 1", "button exits", "hero 1", "button 0", "button 1", "button exits"}, j.take())
	assert.Equal(t, []string{"hero +A", "button +A", "nobody -A", "button +A", "nobody -A"}, wide.take())
	assert.Equal(t, []*ecs.ECS{level}, slices.Collect(game.Scenes()))
	assert.Nil(t, ecs.Of(menu.World))
}

func TestEachSceneOnTheStackHasItsOwnMachineOfScopeScene(t *testing.T) {
	b, _, _, _ := abc()
	chart, game := b.Scope(component.Scene).MustBuild(), ecs.New()
	below := game.Shared(chart)
	below.Change("B")
	game.PushScene(newScene())
	above := game.Shared(chart)
	frames(t, game, 1)
	assert.Equal(t, []string{"B", "A"}, []string{below.Current().Name(), above.Current().Name()})
	game.PopScene()
	assert.Same(t, below, game.Shared(chart))
	assert.Equal(t, component.Gone, above.Change("C").Reason)
}

func TestCoveredSceneTakesRequestsSavesReloadsAndDrawsButNoInput(t *testing.T) {
	var j journal
	b, a, next, _ := abc()
	j.listen(next.Owns(marker))
	b.Root().Input(func(*machine, any) bool { return true })
	component.DrawWith(next, func(m *machine, _ *int) { j.add("%s is drawn", nameOf(m.Entry())) })
	chart, game := b.MustBuild(), ecs.New()
	level, hero, imp := game.ECS(), spawn(game.World(), "hero", chart), spawn(game.World(), "imp", chart)
	frames(t, game, 1)
	game.PushScene(newScene())
	m := chart.Get(hero)
	save, err := json.Marshal(m)
	require.NoError(t, err)
	assert.True(t, m.Change("B").Succeeded())
	chart.Get(imp).Despawn()
	frames(t, game, 1)
	game.Draw(new(int))
	game.DrawScene(level, new(int))
	assert.Equal(t, []string{"hero +B", "hero is drawn"}, j.take())
	assert.Equal(t, []bool{true, false, false, false}, []bool{hero.HasComponent(marker), imp.Valid(), game.Input("key"), m.Input("key")})
	assert.Contains(t, m.Explain().String(), "covered")
	assert.Same(t, game, ecs.Of(level.World))

	require.NoError(t, json.Unmarshal(save, m))
	a.To(b.State("New")).On("go")
	require.NoError(t, game.Reload(chart, b.MustBuild()))
	frames(t, game, 1)
	game.PushScene(newScene())
	assert.True(t, m.Send("go").Succeeded())
	assert.True(t, chart.Get(spawn(game.World(), "late", chart)).Send("go").Succeeded())
}

func TestSceneCannotBeOnTheStackTwice(t *testing.T) {
	game, menu := ecs.New(), newScene()
	level := game.ECS()
	game.PopScene()
	game.PushScene(menu)
	assert.Contains(t, panicOf(func() { game.PushScene(level) }), "on the stack already")
	assert.Contains(t, panicOf(func() { game.LoadScene(level) }), "call PopScene")
	menu.AddSystem(func(*ecs.ECS) { // restarts the level
		game.PopScene()
		game.LoadScene(level)
	})
	frames(t, game, 2)
	assert.Equal(t, []*ecs.ECS{level}, slices.Collect(game.Scenes()))
}
