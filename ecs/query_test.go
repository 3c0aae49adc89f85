package ecs_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
)

func namesIn(game *ecs.Plugin, chart *component.Chart, state string) (names []string) {
	for e := range game.In(chart, state) {
		names = append(names, nameOf(e))
	}
	return names
}

func TestInYieldsEntitiesInOrUnderAStateAndIsSafeAgainstChanges(t *testing.T) {
	b, _, next, _ := abc()
	next.State("Inner")
	chart, game := b.MustBuild(), ecs.New()
	machines := map[string]*machine{}
	for _, name := range []string{"1", "2", "3", "4", "5"} {
		machines[name] = chart.Get(spawn(game.World(), name, chart))
		machines[name].Change("B")
	}
	machines["5"].Change("A")
	var seen []string
	for e := range game.In(chart, "B") {
		if seen = append(seen, nameOf(e)); len(seen) == 1 {
			machines["2"].Change("C")
			machines["3"].Entry().Remove()
			machines["5"].Change("B")
			chart.Get(spawn(game.World(), "new", chart)).Change("B")
			assert.Len(t, slices.Collect(game.In(chart, "Inner")), 4)
		}
	}
	assert.Equal(t, []string{"1", "4"}, seen)
	assert.Equal(t, []string{"1", "4", "5", "new"}, namesIn(game, chart, "B"))
	assert.Empty(t, namesIn(game, chart, "Nowhere"))
}

func TestInYieldsTheCarriersOfASharedMachine(t *testing.T) {
	b, _, _, _ := abc()
	chart, game := b.Scope(component.Global).MustBuild(), ecs.New()
	spawn(game.World(), "x", chart)
	spawn(game.World(), "y", chart)
	game.Shared(chart).Change("B")
	assert.Equal(t, []string{"x", "y"}, namesIn(game, chart, "B"))
	assert.Empty(t, namesIn(game, chart, "A"))
}

func TestOwnedComponentsChangeOnlyAtFixedPointsOfTheFrame(t *testing.T) {
	var j journal
	b, _, next, last := abc()
	has := func(where string, e *donburi.Entry) { j.add("%s %v", where, e.HasComponent(marker)) }
	next.Owns(marker).Update(func(m *machine) { has("update", m.Entry()) }).To(last).After(1)
	last.OnEntered(func(e *donburi.Entry, n component.Notice) { has("callback", e); n.Machine.Change("B") })
	chart, game := b.MustBuild(), ecs.Install(newScene())
	x := spawn(game.World(), "x", chart)
	game.ECS().AddSystem(func(*ecs.ECS) { has("later system", x) })
	label.Each(game.World(), func(e *donburi.Entry) { chart.Get(e).Change("B"); has("request", e) })
	frames(t, game, 1)
	has("end", x)
	assert.Equal(t, []string{"request false", "update true", "later system false", "callback false", "end true"}, j.take())
	x.RemoveComponent(chart)
	frames(t, game, 1)
	assert.False(t, x.HasComponent(marker))
}

func TestComponentThatTwoChartsOwnStaysWhileEitherDoes(t *testing.T) {
	b, a, _, _ := abc()
	a.Owns(marker)
	one, two, game := b.MustBuild(), b.MustBuild(), ecs.New()
	x := spawn(game.World(), "x", one, two)
	one.Get(x).Change("B")
	frames(t, game, 1)
	assert.True(t, x.HasComponent(marker))
	two.Get(x).Change("B")
	frames(t, game, 1)
	assert.False(t, x.HasComponent(marker))
}
