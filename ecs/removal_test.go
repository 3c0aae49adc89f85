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

func TestRemovingAnEntityExitsItByForceWhileItCanBeRead(t *testing.T) {
	var j, wide journal
	b, a, _, _ := abc()
	var inner component.Result
	j.listen(a.Exit(func(m *machine, tr transition) {
		inner = m.Change("B")
		j.add("%s exits: %v %v", nameOf(m.Entry()), tr.Cause, tr.Forced)
	}))
	chart, game := b.MustBuild(), ecs.New()
	game.Subscribe(wide.hear)
	e := spawn(game.World(), "x", chart)
	m := chart.Get(e)
	m.Subscribe(j.hear)
	m.Lock("busy")
	e.Remove()
	spawn(game.World(), "heir") // takes over the entry
	frames(t, game, 1)
	assert.Equal(t, []string{"x exits: removed true"}, j.take())
	assert.Equal(t, []string{"nobody +A", "nobody -A"}, wide.take())
	assert.Equal(t, []component.Reason{component.Gone, component.Gone}, []component.Reason{inner.Reason, m.Start().Reason})
	assert.Nil(t, m.Entry())
	m.Despawn()
	frames(t, game, 1)
	assert.True(t, e.Valid(), "the heir is untouched")
}

func TestDespawnExitsThenDeliversThenRemoves(t *testing.T) {
	var j journal
	b, a, _, _ := abc()
	j.listen(a.Update(func(m *machine) { m.Despawn(); m.Despawn() }).Exit(inChange((*machine).Despawn)))
	first, second, game := b.MustBuild(), b.MustBuild(), ecs.New()
	entity := spawn(game.World(), "x", first, second).Entity()
	frames(t, game, 1)
	assert.Equal(t, []string{"x +A", "x +A", "x -A", "x -A"}, j.take())
	assert.False(t, game.World().Valid(entity))
}

func TestHandlerMayRemoveItsOwnEntityInsideAChange(t *testing.T) {
	for where, want := range map[string][]string{
		"exit":  {"exit A", "exit A again"},
		"do":    {"exit A", "exit A again"},
		"enter": {"exit A", "exit A again", "enter B", "exit B"},
	} {
		var j journal
		b, a, next, _ := abc()
		step := func(line, place string) func(*machine, transition) {
			return func(m *machine, _ transition) {
				if line != "" {
					j.add("%s", line)
				}
				if place == where {
					m.Entry().Remove()
				}
			}
		}
		a.Exit(step("exit A", "exit")).Exit(step("exit A again", "")).To(next).On("go").Do(step("", "do"))
		next.Enter(step("enter B", "enter")).Exit(step("exit B", "")).State("Inner").Enter(step("enter Inner", ""))
		chart, game := b.MustBuild(), ecs.New()
		m := chart.Get(spawn(game.World(), "x", chart))
		m.Send("go")
		frames(t, game, 1)
		assert.Equal(t, want, j.take(), where)
		assert.Nil(t, m.Current())
	}
}

func TestExitInOneRegionThatRemovesItsEntityRunsOnce(t *testing.T) {
	var j journal
	b := component.NewChart("regions")
	both := b.Parallel("P")
	legs := both.State("Legs")
	legs.State("Stand").Exit(inChange(j.handler("Stand"))).Exit(inChange(removeOwn))
	legs.State("Walk")
	both.State("Arms").Exit(inChange(j.handler("Arms")))
	chart, game := b.MustBuild(), ecs.New()
	assert.Equal(t, component.Gone, chart.Get(spawn(game.World(), "x", chart)).Change("Walk").Reason)
	assert.Equal(t, []string{"x Stand", "x Arms"}, j.take())
}

func TestExitThatRemovesAnEntityBeingRemovedPanicsBeforeDamage(t *testing.T) {
	b, a, _, _ := abc()
	a.Exit(inChange(func(m *machine) { m.Entry().Remove() }))
	chart, game := b.MustBuild(), ecs.New()
	x, y := spawn(game.World(), "x", chart), spawn(game.World(), "y", chart)
	frames(t, game, 1)
	assert.Contains(t, panicOf(x.Remove), "call Despawn")
	frames(t, game, 1)
	x.Remove()
	assert.Equal(t, "y", nameOf(y))
	assert.NotEqual(t, game.World().Create(label), game.World().Create(label))
}

func TestGetInTheGamesOwnOnRemoveDoesNotReviveAMachine(t *testing.T) {
	var j journal
	b, a, _, _ := abc()
	a.Exit(inChange(j.handler("exits")))
	chart, game := b.MustBuild(), ecs.New()
	game.World().OnRemove(func(w donburi.World, e donburi.Entity) { j.add("%v", chart.Get(w.Entry(e)).Start().Reason) })
	x, y := spawn(game.World(), "x", chart), spawn(game.World(), "y")
	frames(t, game, 1)
	y.AddComponent(chart)
	x.Remove()
	y.Remove()
	frames(t, game, 2)
	assert.Equal(t, []string{"x exits", "Gone", "Gone"}, j.take())
}

func TestPanicInARemovalInsideAChangeLeavesAllMachinesLegal(t *testing.T) {
	b, _, next, _ := abc()
	next.Enter(inChange(removeOwn)).State("Inner")
	other, start, _, _ := abc()
	start.Exit(inChange(func(*machine) { panic("boom") }))
	first, second, game := b.MustBuild(), other.MustBuild(), ecs.New()
	e := spawn(game.World(), "x", first, second)
	frames(t, game, 1)
	m := first.Get(e)
	assert.Panics(t, func() { m.Change("B") })
	require.NoError(t, stancetest.Legal(m))
	require.NoError(t, stancetest.Legal(second.Get(e)))
	frames(t, game, 1)
}

func TestDespawnsAreNotHeldUpByLoopsOrLongChains(t *testing.T) {
	b, a, looping, _ := abc()
	var chain []*machine
	a.OnExited(func(_ *entry, n component.Notice) {
		if n.Cause == component.CauseRemoved && len(chain) > 0 {
			chain[0].Despawn()
			chain = chain[1:]
		}
	})
	looping.OnEntered(func(_ *entry, n component.Notice) { n.Machine.Reenter() })
	chart, game := b.MustBuild(), ecs.New()
	chart.Get(spawn(game.World(), "loop", chart)).Change("B")
	before := game.World().Len()
	for range 600 {
		chain = append(chain, chart.Get(spawn(game.World(), "link", chart)))
	}
	chain[0].Despawn()
	chain = chain[1:]
	require.ErrorIs(t, game.Update(), component.ErrEndlessLoop)
	assert.Equal(t, before, game.World().Len())
}

func TestMachineRemovedAtTheStartOfItsTickGetsNoUpdate(t *testing.T) {
	b, a, next, _ := abc()
	var j journal
	a.Update(j.handler("update"))
	next.Enter(inChange(func(m *machine) { m.Entry().Remove() }))
	chart, game := b.MustBuild(), ecs.New()
	chart.Get(spawn(game.World(), "x", chart)).Queue("B")
	frames(t, game, 1)
	assert.Empty(t, j.take())
}
