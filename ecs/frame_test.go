package ecs_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/events"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/system"
)

func TestTickIsWhereInstallPutItOrElseLastAndNoticesFollowAllSystems(t *testing.T) {
	var j journal
	b, a, _, _ := abc()
	j.listen(a.Update(j.handler("tick")))
	chart := b.MustBuild()
	note := func(name string) ecs.System { return func(*ecs.ECS) { j.add("%s", name) } }

	existing := ecs.NewECS(donburi.NewWorld()).AddSystem(note("before"))
	spawn(existing.World, "x", chart)
	game := ecs.Install(existing)
	existing.AddSystem(note("after"))
	frames(t, game, 1)
	assert.Equal(t, []string{"before", "x tick", "after", "x +A"}, j.take())

	game = ecs.New()
	game.ECS().AddSystem(note("system"))
	spawn(game.World(), "x", chart)
	frames(t, game, 1)
	assert.Equal(t, []string{"system", "x tick", "x +A"}, j.take())
	game.ECS().AddSystem(system.Tick).AddSystem(note("late")).AddSystem(system.Tick)
	frames(t, game, 1)
	assert.Equal(t, []string{"system", "x tick", "late"}, j.take())
}

func TestFrameThatWasNotDeliveredPanicsAndSaysSo(t *testing.T) {
	for _, game := range []*ecs.Plugin{ecs.New(), ecs.Install(ecs.NewECS(donburi.NewWorld()))} {
		game.ECS().Update()
		const want = "stance: the last frame was not delivered; call the plugin's Update in place of ECS.Update"
		assert.PanicsWithValue(t, want, game.ECS().Update)
		assert.PanicsWithValue(t, want, func() { _ = game.Update() })
		frames(t, game, 2)
	}
}

func TestPlainSystemsMakeAWholeFrame(t *testing.T) {
	var j journal
	b, a, next, _ := abc()
	j.listen(next)
	a.To(next).After(2)
	e := ecs.NewECS(donburi.NewWorld())
	assert.Panics(t, func() { system.Tick(e) })
	game, chart := ecs.Install(e), b.MustBuild()
	e.AddSystem(system.Deliver).AddSystem(system.Animate)
	spawn(e.World, "x", chart)
	next.OnEntered(func(*entry, component.Notice) { j.add("reloaded") })
	require.NoError(t, game.Reload(chart, b.MustBuild()))
	e.Update()
	e.Update()
	assert.Equal(t, []string{"x +B", "reloaded"}, j.take())
}

func TestEnterSeesComponentsThatWereSetAfterCreate(t *testing.T) {
	var j journal
	b, a, _, _ := abc()
	a.Enter(inChange(j.handler("enters")))
	game := ecs.New()
	spawn(game.World(), "x", b.MustBuild())
	frames(t, game, 1)
	assert.Equal(t, []string{"x enters"}, j.take())
}

func TestNoticesComeInOrderAndCallbacksMakeFurtherRounds(t *testing.T) {
	var j journal
	b, a, second, third := abc()
	j.listen(a, second, third)
	third.OnEntered(func(_ *donburi.Entry, n component.Notice) { n.Machine.Change("A") })
	chart, game := b.MustBuild(), ecs.New()
	x, y := chart.Get(spawn(game.World(), "x", chart)), chart.Get(spawn(game.World(), "y", chart))
	frames(t, game, 1)
	j.take()
	x.Change("B")
	x.Change("C")
	y.Change("B")
	assert.Empty(t, j)
	frames(t, game, 1)
	assert.Equal(t, []string{"x -A", "x +B", "x -B", "x +C", "y -A", "y +B", "x -C", "x +A"}, j.take())
}

func TestSubscribersComeAndGoMidDelivery(t *testing.T) {
	var j journal
	b, _, _, _ := abc()
	chart, game := b.MustBuild(), ecs.New()
	x := chart.Get(spawn(game.World(), "x", chart))
	spawn(game.World(), "y", chart)
	var cancelFirst, cancelSecond func()
	cancelFirst = game.Subscribe(func(*donburi.Entry, component.Notice) {
		j.add("first")
		cancelFirst()
		cancelSecond()
		x.Subscribe(j.hear)
	})
	cancelSecond = game.Subscribe(func(*donburi.Entry, component.Notice) { j.add("second") })
	x.Change("B")
	frames(t, game, 1)
	cancelFirst()
	assert.Equal(t, []string{"first", "x -A", "x +B"}, j.take())
}

func TestNoticesCanBeHadAsDonburiEvents(t *testing.T) {
	var j journal
	b, _, _, _ := abc()
	game, notices := ecs.New(), events.NewEventType[component.Notice]()
	notices.Subscribe(game.World(), func(w donburi.World, n component.Notice) { j.hear(w.Entry(n.Entity), n) })
	game.Publish(notices)
	spawn(game.World(), "x", b.MustBuild())
	frames(t, game, 1)
	events.ProcessAllEvents(game.World())
	assert.Equal(t, []string{"x +A"}, j.take())
}

func TestEndlessDeliveryIsCutOffAndOthersAreStillHeard(t *testing.T) {
	for name, changes := range map[string][]string{"one for one": {"C"}, "doubling": {"C", "B", "C"}} {
		var j journal
		b, a, second, third := abc()
		j.listen(a)
		second.OnEntered(func(_ *donburi.Entry, n component.Notice) {
			for _, to := range changes {
				n.Machine.Change(to)
			}
		})
		third.OnEntered(func(_ *donburi.Entry, n component.Notice) { n.Machine.Change("B") })
		chart, game := b.MustBuild(), ecs.New()
		x := spawn(game.World(), "x", chart)
		spawn(game.World(), "y", chart)
		chart.Get(x).Change("B")
		err := game.Update()
		require.ErrorIs(t, err, component.ErrEndlessLoop, name)
		assert.ErrorContains(t, err, x.Entity().String())
		assert.Regexp(t, "B → C → B|C → B → C", err.Error())
		assert.Contains(t, j.take(), "y +A")
		chart.Get(x).Change("A")
		frames(t, game, 1)
		assert.Equal(t, []string{"x +A"}, j.take())
	}
}

func TestCallbacksThatSpawnForEverAreCutOff(t *testing.T) {
	b, a, _, _ := abc()
	chart, game := b.Chart(), ecs.New()
	a.OnEntered(func(*donburi.Entry, component.Notice) { chart.Get(spawn(game.World(), "x", chart)).Start() })
	spawn(game.World(), "x", b.MustBuild())
	require.ErrorIs(t, game.Update(), component.ErrEndlessLoop)
	frames(t, game, 1)
}

func TestWorldsPauseAndScaleHoldAllButUnpausableCharts(t *testing.T) {
	b, a, next, _ := abc()
	a.To(next).After(12)
	plain := b.MustBuild()
	menu := b.Unpausable().MustBuild()
	game := ecs.New()
	e := spawn(game.World(), "x", plain, menu)
	ages := func() []int { return []int{plain.Get(e).Age(), menu.Get(e).Age(), int(game.TickCount())} }
	frames(t, game, 1)
	game.ECS().Pause()
	frames(t, game, 3)
	assert.Equal(t, []int{1, 4, 1}, ages())
	game.ECS().Resume()
	game.ECS().Time.SetTimeScale(0.5)
	frames(t, game, 4)
	assert.Equal(t, []int{3, 8, 3}, ages())
	game.ECS().Time.SetTimeScale(3)
	frames(t, game, 3)
	assert.Equal(t, []int{0, 11, 12}, ages())
	assert.True(t, plain.Get(e).In("B"))
}

func TestMachineChangedByAnotherGetsExactlyItsTicks(t *testing.T) {
	var j journal
	b, a, hurt, done := abc()
	hurt.Update(func(m *machine) { j.add("%s %d", nameOf(m.Entry()), m.Age()) }).To(done).After(2)
	var victims []*machine
	a.Update(func(m *machine) {
		if nameOf(m.Entry()) == "attacker" && m.Age() == 1 {
			for _, v := range victims {
				v.Change("B")
			}
		}
	})
	chart, game := b.MustBuild(), ecs.New()
	victims = append(victims, chart.Get(spawn(game.World(), "early", chart)))
	spawn(game.World(), "attacker", chart)
	victims = append(victims, chart.Get(spawn(game.World(), "late", chart)))
	frames(t, game, 6)
	assert.Equal(t, []string{"late 0", "early 0", "late 1", "early 1"}, j.take())
	assert.Equal(t, []int{2, 3}, []int{victims[0].Age(), victims[1].Age()})
}

func TestLongTimersOutlastTurnsOfTheWheel(t *testing.T) {
	b, a, next, _ := abc()
	a.To(next).After(1300)
	chart, game := b.MustBuild(), ecs.New()
	m := chart.Get(spawn(game.World(), "x", chart))
	frames(t, game, 1299)
	assert.Equal(t, 1299, m.AgeOf("A"))
	frames(t, game, 1)
	assert.True(t, m.In("B"))
}

func TestInputGoesRoundUntilClaimedAndDrawFollowsTheRenderers(t *testing.T) {
	var j journal
	type screen struct{}
	b, a, _, _ := abc()
	a.Input(func(m *machine, input any) bool { return input == nameOf(m.Entry()) })
	a.UnhandledInput(func(m *machine, _ any) { j.handler("unhandled")(m) })
	component.DrawWith(a, func(m *machine, _ *screen) { j.handler("draws")(m) })
	chart, game := b.MustBuild(), ecs.New()
	game.ECS().AddRenderer(ecs.LayerDefault, func(*ecs.ECS, *screen) { j.add("renderer") })
	spawn(game.World(), "x", chart)
	y := chart.Get(spawn(game.World(), "y", chart))
	assert.True(t, game.Input("y"))
	assert.False(t, game.Input("z"))
	y.Pause()
	assert.False(t, game.Input("y"))
	game.Draw(&screen{})
	assert.Equal(t, []string{"x unhandled", "y unhandled", "x unhandled", "renderer", "x draws", "y draws"}, j.take())
}

func TestPanicsReachTheCallerAndThePluginGoesOn(t *testing.T) {
	var j journal
	b, a, next, _ := abc()
	armed := map[string]bool{"update": true, "callback": true}
	boom := func(where string) {
		if armed[where] {
			armed[where] = false
			panic(where)
		}
	}
	a.Update(func(*machine) { boom("update") }).To(next).After(2)
	next.OnEntered(func(*donburi.Entry, component.Notice) { boom("callback") }).OnEntered(j.hear)
	chart, game := b.MustBuild(), ecs.New()
	chart.Get(spawn(game.World(), "x", chart)).Start()
	chart.Get(spawn(game.World(), "y", chart)).Start()
	assert.PanicsWithValue(t, "update", func() { _ = game.Update() })
	assert.PanicsWithValue(t, "callback", func() { _ = game.Update() })
	frames(t, game, 1)
	assert.Equal(t, []string{"y +B"}, j.take())
}

func TestCrowdTicksOnceInOrderWhileHandlersWakeRemoveAndSpawn(t *testing.T) {
	const n = 20_000 // enough for the pass to read ahead
	game, number := ecs.New(), donburi.NewComponentType[int]()
	world := game.World()
	var chart *component.Chart
	var entries []*entry
	var ticked []int
	meddling := false

	b, awake, asleep, _ := abc()
	awake.Update(func(m *machine) {
		i := number.GetValue(m.Entry())
		if ticked = append(ticked, i); !meddling {
			return
		}
		switch i % 100 {
		case 0:
			entries[i+1].Remove()
			chart.Get(entries[i+2]).Change("B")
			chart.Get(entries[i+40]).Change("A")
		case 50:
			world.CreateMany(200, chart, number) // which moves the roster
		}
	})
	awake.To(asleep).On("sleep")
	chart = b.MustBuild()
	for i, entity := range world.CreateMany(n, chart, number) {
		entries = append(entries, world.Entry(entity))
		if number.SetValue(entries[i], i); i%100 == 40 {
			chart.Get(entries[i]).Send("sleep")
		}
	}
	allBut := func(remainders ...int) (numbers []int) {
		for i := range n {
			if !slices.Contains(remainders, i%100) {
				numbers = append(numbers, i)
			}
		}
		return numbers
	}

	frames(t, game, 1)
	assert.Equal(t, allBut(40), ticked)
	ticked, meddling = nil, true
	frames(t, game, 1)
	assert.Equal(t, allBut(1, 2), ticked)
}
