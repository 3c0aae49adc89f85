package ecs_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/stancetest"
)

func TestReloadKeepsStatesByIDWithAgesAndProps(t *testing.T) {
	b, _, next, last := abc()
	next.To(last).After(100)
	chart, game, other := b.Prop("hp", 3).Prop("speed", 1).MustBuild(), ecs.New(), ecs.New()
	e, untouched := spawn(game.World(), "x", chart), chart.Get(spawn(other.World(), "y", chart))
	m := chart.Get(e)
	m.Change("B", component.Data("kept"))
	m.Lock("busy")
	require.NoError(t, m.Set("hp", 7))
	frames(t, game, 4)
	assert.Equal(t, []string{"x"}, namesIn(game, chart, "B"))

	edited := component.NewChart("test").Prop("speed", 2).Prop("hp", 3)
	end := edited.State("C")
	edited.State("Renamed").ID("B").To(end).After(6)
	trace := stancetest.Record(m)
	require.NoError(t, game.Reload(chart, edited.MustBuild()))
	frames(t, game, 1)
	trace.Expect(t)
	assert.Equal(t, []any{"Renamed", 5, 7, 2, "kept", true}, []any{m.Current().Name(), m.Age(), m.Int("hp"), m.Int("speed"), m.Data(), m.IsLocked()})
	assert.Equal(t, []string{"x"}, namesIn(game, chart, "Renamed"))
	m.Unlock("busy")
	frames(t, game, 1)
	trace.Expect(t, "-Renamed", "+C")
	assert.Equal(t, "C", chart.Get(spawn(game.World(), "new", chart)).Reenter().To.Name())
	assert.Equal(t, "B", untouched.Change("B").To.Name())
}

func TestReloadSendsAStateThatIsGoneToItsParentsStart(t *testing.T) {
	var j journal
	b, a, _, _ := abc()
	a.State("One")
	a.State("Two").Owns(marker).Exit(inChange(j.handler("leaves Two")))
	chart, game := b.MustBuild(), ecs.New()
	e := spawn(game.World(), "x", chart)
	chart.Get(e).Change("Two")
	frames(t, game, 3)

	edited, a, _, _ := abc()
	a.State("One").Enter(func(_ *machine, tr transition) { j.add("enters One by %v", tr.Cause) })
	require.NoError(t, game.Reload(chart, edited.MustBuild()))
	frames(t, game, 1)
	assert.Equal(t, []string{"x leaves Two", "enters One by reload"}, j.take())
	assert.Equal(t, []int{4, 1}, []int{chart.Get(e).AgeOf("A"), chart.Get(e).AgeOf("One")})
	assert.False(t, e.HasComponent(marker))
}

func TestReloadFollowsAStateIntoANewParent(t *testing.T) {
	b, _, _, _ := abc()
	chart, game := b.MustBuild(), ecs.New()
	m := chart.Get(spawn(game.World(), "x", chart))
	m.Change("B")
	var old ecs.Snapshot
	frames(t, game, 2)
	game.Snapshot(&old)
	edited := component.NewChart("test")
	both := edited.Parallel("P")
	both.State("Main").State("B").ID("B")
	both.State("Side")
	trace := stancetest.Record(m)
	require.NoError(t, game.Reload(chart, edited.MustBuild()))
	frames(t, game, 1)
	trace.Expect(t, "+P", "+P/Main", "+P/Side")
	assert.Equal(t, 3, m.AgeOf("B"))

	require.NoError(t, game.Restore(&old))
	trace.Expect(t)
	assert.NoError(t, stancetest.Legal(m))
	assert.Equal(t, 2, m.AgeOf("B"))
	assert.ErrorContains(t, game.Reload(chart, edited.Scope(component.Global).MustBuild()), "cannot change its scope")
}

func TestRestoreBringsBackOrderClockSharedMachinesAndOwnedComponents(t *testing.T) {
	var j journal
	b, a, next, _ := abc()
	a.Update(j.handler("ticks")).Owns(marker).To(next).After(3)
	chart := b.MustBuild()
	shared, game := b.Scope(component.Global).MustBuild(), ecs.New()
	x, y := spawn(game.World(), "x", chart), spawn(game.World(), "y", chart)
	frames(t, game, 2)
	var before ecs.Snapshot
	assert.ErrorContains(t, game.Restore(&before), "empty")
	game.Snapshot(&before)
	sum, gone := game.Checksum(), x.Entity()

	x.Remove()
	game.Shared(shared).Change("C")
	frames(t, game, 5)
	game.ECS().Pause()
	assert.NotEqual(t, sum, game.Checksum())
	again := spawn(game.World(), "x", chart)
	require.NoError(t, game.RestoreMapped(&before, map[donburi.Entity]donburi.Entity{gone: again.Entity()}))
	assert.Equal(t, sum, game.Checksum())
	assert.Equal(t, int64(2), game.TickCount())
	assert.Nil(t, game.Shared(shared).Current())

	j.take()
	chart.Get(y).Pause()
	frames(t, game, 1)
	assert.Equal(t, []string{"x ticks", "nobody ticks"}, j.take())
	assert.Equal(t, []bool{false, true}, []bool{again.HasComponent(marker), y.HasComponent(marker)})
	assert.ErrorContains(t, ecs.New().Restore(&before), "another world")
}

func TestRestoreBringsBackWhatStatesOwnBeforeAnySystemLooks(t *testing.T) {
	var j journal
	inner, one, two, _ := abc()
	one.To(two.Exit(inChange(j.handler("exits")))).After(2)
	owned := inner.MustBuild()
	b, a, next, _ := abc()
	a.Owns(marker, owned).To(next).After(8)
	game := ecs.New()
	e := spawn(game.World(), "x", b.MustBuild())
	var empty, owning ecs.Snapshot
	game.Snapshot(&empty)
	frames(t, game, 5)
	game.Snapshot(&owning)
	frames(t, game, 10)
	j.take()
	require.NoError(t, game.Restore(&owning))
	assert.True(t, e.HasComponent(marker) && owned.Get(e).In("B"))
	require.NoError(t, game.Restore(&empty))
	assert.False(t, e.HasComponent(marker) || e.HasComponent(owned))
	frames(t, game, 1)
	assert.Empty(t, j.take(), "a restore runs no handler")
}

func TestMachineThatIsGoneCanBeReadAfterAReload(t *testing.T) {
	b, _, _, _ := abc()
	chart, game := b.MustBuild(), ecs.New()
	m := chart.Get(spawn(game.World(), "x", chart))
	m.Change("C")
	m.Entry().Remove()
	smaller := component.NewChart("test")
	smaller.State("A")
	require.NoError(t, game.Reload(chart, smaller.MustBuild()))
	frames(t, game, 1)
	assert.Nil(t, m.Previous())
}

func TestRegionThatHasBecomeAHistoryIsLeftByAReloadAndRefusedByALoad(t *testing.T) {
	build := func(history bool) *component.Chart {
		b := component.NewChart("guard")
		duty := b.Parallel("Duty")
		walk := duty.State("Walk")
		if history {
			duty.History("Resume").StartAt(walk)
		} else {
			duty.State("Resume").To(walk).After(9)
		}
		b.State("Rest")
		return b.MustBuild()
	}
	chart, game := build(false), ecs.New()
	m := chart.Get(spawn(game.World(), "x", chart))
	m.Push("Rest")
	m.Change("Duty")
	m.LockState("Resume", "busy")
	save, err := m.MarshalJSON()
	require.NoError(t, err)
	assert.ErrorContains(t, build(true).NewMachine().UnmarshalJSON(save), "Duty/Resume")

	require.NoError(t, game.Reload(chart, build(true)))
	frames(t, game, 10)
	assert.False(t, m.IsLocked())
	assert.True(t, m.Change("Rest").Succeeded())
	assert.Equal(t, "Duty/Walk", m.Pop().To.Path())
}

func TestReloadRetimesCooldownsAndHoldsAndTakesTheNewMeta(t *testing.T) {
	build := func(ticks int) *component.Chart {
		b, a, next, _ := abc()
		a.Meta("ticks", ticks).Stay().On("dash").Cooldown(ticks)
		a.To(next).When("true").HeldFor(ticks)
		return b.MustBuild()
	}
	chart, game := build(50), ecs.New()
	m := chart.Get(spawn(game.World(), "x", chart))
	m.Send("dash")
	frames(t, game, 4)
	require.NoError(t, game.Reload(chart, build(10)))
	frames(t, game, 1)
	cooldown, _ := m.CooldownOf("dash")
	hold, _ := m.DelayOf("A")
	assert.Equal(t, []any{5, 5, 10}, []any{cooldown.Remaining, hold.Remaining, m.Meta("ticks")})
	frames(t, game, 5)
	assert.True(t, m.In("B"))
}
