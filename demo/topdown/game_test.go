package main

import (
	"testing"

	"github.com/stance/stance/component"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/math"
)

func play(t *testing.T, g *game, ticks int, stick math.Vec2, attack bool) {
	t.Helper()
	for i := range ticks {
		require.NoError(t, g.step(stick, attack && i == 0))
	}
}

func TestTheSwordKillsInTwoBlowsAndOnlyAhead(t *testing.T) {
	for _, way := range []math.Vec2{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}} {
		g := newGame()
		play(t, g, 3, way, false)
		chart, sheet, at := g.slimeChart(), slimeSheet(), position(g.hero)
		ahead := g.spawn(chart, sheet, 2, at.Add(way.MulScalar(16)))
		behind := g.spawn(chart, sheet, 2, at.Sub(way.MulScalar(16)))
		behind.Start()
		behind.Pause()
		victim := ahead.Entry().Entity()

		play(t, g, 30, math.Vec2{}, true)
		require.Equal(t, 1, ahead.Int("hp"), way)
		assert.Greater(t, position(ahead).Distance(at), 30.0, "knocked back %v", way)

		place(ahead.Entry(), at.Add(way.MulScalar(16)))
		play(t, g, 70, math.Vec2{}, true)
		assert.False(t, g.World().Valid(victim), way)
		assert.Equal(t, 2, behind.Int("hp"), way)
	}
}

func TestSlimesKillAHeroWhoStandsStillAndRestBetweenLunges(t *testing.T) {
	g := newGame()
	lunges := map[donburi.Entity][]int64{}
	g.Subscribe(func(e *donburi.Entry, n component.Notice) {
		if n.Entered && n.State.Name() == "Crouch" {
			lunges[e.Entity()] = append(lunges[e.Entity()], g.TickCount())
		}
	})
	play(t, g, 3600, math.Vec2{}, false)

	assert.True(t, g.hero.In("Dead"))
	assert.Zero(t, g.hero.Int("hp"))
	require.Len(t, lunges, 3)
	for _, ticks := range lunges {
		for i := 1; i < len(ticks); i++ {
			assert.GreaterOrEqual(t, ticks[i]-ticks[i-1], int64(180))
		}
	}
}
