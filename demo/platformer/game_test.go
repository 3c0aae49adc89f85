package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stance/stance/component"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi/features/math"
	"github.com/yohamta/donburi/features/transform"
)

var rest, right, jump = controls{}, controls{stick: 1}, controls{jump: true}

func play(t *testing.T, g *game, frames int, in controls) {
	t.Helper()
	g.controls = in
	for range frames {
		require.NoError(t, g.plugin.Update())
	}
}

func state(g *game) string   { return heroChart.Get(g.hero()).Current().Name() }
func feet(g *game) math.Vec2 { return transform.WorldPosition(g.hero()) }

func TestAJumpLandsOnThePlatformAbove(t *testing.T) {
	g := newGame()
	play(t, g, 50, right)
	assert.Equal(t, "Run", state(g))
	play(t, g, 1, jump)
	assert.Equal(t, "jump", component.Sprite.Get(g.hero()).Clip())
	play(t, g, 40, rest)
	assert.Equal(t, "Idle", state(g))
	assert.Equal(t, platforms[1].top, feet(g).Y)
}

func TestAJumpWorksJustAfterALedge(t *testing.T) {
	for wait, want := range map[int]string{coyoteTicks - 1: "Jump", coyoteTicks: "Drop"} {
		g := newGame()
		transform.SetWorldPosition(g.hero(), math.NewVec2(platforms[3].right+halfWidth-2, platforms[3].top))
		play(t, g, 2, right)
		require.Equal(t, "Coyote", state(g))
		play(t, g, wait, rest)
		play(t, g, 1, jump)
		assert.Equal(t, want, state(g), "after %d ticks", wait)
	}
}

func TestAJumpWaitsForALandingThatIsNear(t *testing.T) {
	for wait, want := range map[int]string{20: "Idle", 31: "Jump"} { // a jump lasts 35 ticks
		g := newGame()
		play(t, g, 1, jump)
		play(t, g, wait, rest)
		play(t, g, 1, jump)
		require.Equal(t, "Drop", state(g))
		play(t, g, 40-wait, rest)
		assert.Equal(t, want, state(g), "after %d ticks", wait)
	}
}

func TestACoinCountsOnceAndGoes(t *testing.T) {
	g := newGame()
	play(t, g, 50, right)
	assert.Equal(t, 1, playerComponent.Get(g.hero()).Coins)
	assert.Equal(t, len(coins)-1, allCoins.Count(g.level.World))
}

func TestAPauseHoldsTheHeroInTheAir(t *testing.T) {
	g := newGame()
	play(t, g, 1, jump)
	before := feet(g)
	g.togglePause()
	play(t, g, 60, right)
	assert.Equal(t, before, feet(g))
	g.togglePause()
	play(t, g, 1, rest)
	assert.Less(t, feet(g).Y, before.Y)
}

func TestANewGameGoesOnFromASaveMadeInAPause(t *testing.T) {
	path := filepath.Join(t.TempDir(), "stance", "save.json")
	first, second := newGame(), newGame()
	require.ErrorIs(t, second.load(path), os.ErrNotExist)
	play(t, first, 50, right)
	play(t, first, 1, jump)
	first.togglePause()
	require.NoError(t, first.save(path))
	first.togglePause()

	require.NoError(t, second.load(path))
	require.Same(t, second.menu, second.plugin.ECS())
	second.togglePause()
	assert.Equal(t, "Jump", state(second))
	assert.Equal(t, len(coins)-1, allCoins.Count(second.level.World))
	play(t, first, 40, right)
	play(t, second, 40, right)
	assert.Equal(t, feet(first), feet(second))
	assert.Equal(t, 2, playerComponent.Get(second.hero()).Coins)
}

func TestALoadBringsCoinsBackAndEndsAPause(t *testing.T) {
	path := filepath.Join(t.TempDir(), "save.json")
	g := newGame()
	require.NoError(t, g.save(path))
	play(t, g, 50, right)
	g.togglePause()
	require.NoError(t, g.load(path))
	assert.Equal(t, len(coins), allCoins.Count(g.level.World))
	play(t, g, 50, right)
	assert.Equal(t, 1, playerComponent.Get(g.hero()).Coins)
}
