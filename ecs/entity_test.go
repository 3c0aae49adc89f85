package ecs_test

import (
	"fmt"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/filter"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
)

func TestChartIsAComponentLikeAnyOther(t *testing.T) {
	b, _, _, _ := abc()
	legs, arms, game := b.MustBuild(), b.MustBuild(), ecs.New()
	both := spawn(game.World(), "both", legs, arms)
	late := spawn(game.World(), "late")
	late.AddComponent(arms)
	game.World().CreateMany(2, arms)
	legs.Get(both).Change("B")
	frames(t, game, 1)
	assert.Equal(t, []string{"B", "A", "A"}, []string{legs.Get(both).Current().Name(), arms.Get(both).Current().Name(), arms.Get(late).Current().Name()})
	assert.Equal(t, 4, donburi.NewQuery(filter.Contains(arms)).Count(game.World()))
	assert.Len(t, donburi.GetComponents(both), 3)
	assert.ErrorContains(t, legs.Get(both).Tick(), "the plugin ticks this one")
	assert.Contains(t, panicOf(func() { legs.Get(late) }), `chart "test" is not on`)
}

func panicOf(f func()) (text string) {
	defer func() { text = fmt.Sprint(recover()) }()
	f()
	return ""
}

func TestChartInAWorldWithNoPluginSaysSo(t *testing.T) {
	b, _, _, _ := abc()
	chart := b.MustBuild()
	assert.Contains(t, panicOf(func() { chart.Get(spawn(donburi.NewWorld(), "x", chart)) }), "no plugin; call ecs.Install")
	assert.Contains(t, panicOf(func() { ecs.Install(ecs.New().ECS()) }), "already has a plugin")
}

func TestAddingAndRemovingOnlyTheChartIsNoticedByTheNextTick(t *testing.T) {
	var j journal
	b, a, _, _ := abc()
	j.listen(a.Exit(inChange(j.handler("exits"))))
	chart, game := b.MustBuild(), ecs.New()
	x, y, z := spawn(game.World(), "x", chart), spawn(game.World(), "y"), spawn(game.World(), "z", chart)
	frames(t, game, 1)
	j.take()
	old := chart.Get(x)
	x.RemoveComponent(chart)
	y.AddComponent(chart) // the count is as it was
	frames(t, game, 1)
	assert.Equal(t, []string{"x exits", "x -A", "y +A"}, j.take())
	assert.Equal(t, component.Gone, old.Change("B").Reason)

	y.RemoveComponent(chart)
	y.AddComponent(chart)
	z.RemoveComponent(chart)
	z.Remove()
	frames(t, game, 1)
	assert.Equal(t, []string{"z exits", "y exits", "y -A", "y +A"}, j.take())
}

func TestEachLiveMachineTicksOnceInOrderWhateverHandlersDo(t *testing.T) {
	var j journal
	b, a, _, _ := abc()
	chart, game := b.Chart(), ecs.New()
	entries := map[string]*donburi.Entry{}
	a.Update(j.handler("ticks")).Update(func(m *machine) {
		if nameOf(m.Entry()) == "2" {
			entries["1"].AddComponent(marker)
			entries["4"].Remove()
			chart.Get(spawn(game.World(), "new", chart)).Start()
			m.Entry().Remove()
		}
	})
	b.MustBuild()
	for _, name := range []string{"1", "2", "3", "4", "5"} {
		entries[name] = spawn(game.World(), name, chart)
	}
	frames(t, game, 2)
	assert.Equal(t, []string{"1 ticks", "2 ticks", "3 ticks", "5 ticks", "1 ticks", "3 ticks", "5 ticks", "new ticks"}, j.take())
	assert.Equal(t, 1, chart.Get(entries["4"]).Age(), "the new entity, which has that entry now")
}

func TestOrderOfCreationSurvivesChurn(t *testing.T) {
	var j journal
	b, a, _, _ := abc()
	a.Update(j.handler("ticks"))
	chart, game := b.MustBuild(), ecs.New()
	var want []string
	for i := range 1000 {
		if e := spawn(game.World(), fmt.Sprint(i), chart); i%10 != 0 {
			e.Remove()
		} else {
			want = append(want, fmt.Sprint(i, " ticks"))
		}
		frames(t, game, 1)
		require.Equal(t, want, j.take())
	}
}

func TestStaleEntityPassedToTheWorldDoesNotSpoilAMachine(t *testing.T) {
	b, a, _, _ := abc()
	var valid []bool
	look := func(m *machine) { valid = append(valid, m.Entry().Valid()) }
	a.Enter(inChange(look)).Update(look)
	chart, game := b.MustBuild(), ecs.New()
	stale := game.World().Create(chart, label)
	game.World().Remove(stale)
	m := chart.Get(spawn(game.World(), "x", chart))
	for _, act := range []func(){func() { m.Start() }, func() { frames(t, game, 1) }} {
		game.World().Entry(stale)
		act()
	}
	assert.Equal(t, []bool{true, true}, valid)
}

func TestCreateRunsNoHandlerSoEnterMayQuery(t *testing.T) {
	b, a, _, _ := abc()
	count := 0
	a.Enter(inChange(func(m *machine) { label.Each(m.World(), func(*donburi.Entry) { count++ }) }))
	chart, world := b.MustBuild(), donburi.NewWorld()
	world.OnCreate(func(w donburi.World, entity donburi.Entity) {
		if e := w.Entry(entity); e.HasComponent(chart) {
			chart.Get(e).Freeze(1)
		}
	})
	game := ecs.Install(ecs.NewECS(world))
	spawn(world, "x", chart)
	frames(t, game, 1)
	assert.Zero(t, count)
	frames(t, game, 1)
	assert.Equal(t, 1, count)
}

func TestPluginOutlivesAGameThatRemovesEveryEntity(t *testing.T) {
	b, _, _, _ := abc()
	chart, game := b.MustBuild(), ecs.Install(ecs.NewECS(donburi.NewWorld()))
	game.World().Remove(game.World().Archetypes()[0].Entities()[0])
	e := spawn(game.World(), "x")
	e.AddComponent(chart)
	chart.Get(e).Start()
	frames(t, game, 1)
	assert.Equal(t, 1, chart.Get(e).Age())
}

func TestWorldsOnSeparateGoroutinesShareAChart(t *testing.T) {
	b, a, next, _ := abc()
	a.To(next).On("go").If("hp > 0")
	next.To(a).After(2)
	chart := b.Prop("hp", 1).MustBuild()
	changes := make([]int, 3)
	var wg sync.WaitGroup
	for i := range changes {
		wg.Go(func() {
			game := ecs.New()
			game.Subscribe(func(*donburi.Entry, component.Notice) { changes[i]++ })
			for range 200 {
				chart.Get(spawn(game.World(), "x", chart)).Send("go")
				spawn(game.World(), "y", marker).AddComponent(chart)
				assert.NoError(t, game.Update())
			}
		})
	}
	wg.Wait()
	want := 200*4 + 199*2
	assert.Equal(t, []int{want, want, want}, changes)
}
