package game

import (
	"os/exec"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/math"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/stancetest"
	"github.com/stance/stance/system/input"
)

func newGame(t *testing.T, options Options) *Game {
	t.Helper()
	g, err := New(options)
	require.NoError(t, err)
	return g
}

// alone returns a game in play whose hero has the arena to itself.
func alone(t *testing.T) (*Game, *component.Machine) {
	t.Helper()
	g := newGame(t, Options{SkipTitle: true})
	g.Waves().Stop()
	for e, kind := range g.Actors() {
		if kind == Turret {
			e.Remove()
		}
	}
	hold(t, g, 0, 2)
	return g, g.Machine(g.hero)
}

func hold(t *testing.T, g *Game, buttons input.Frame, frames int) {
	t.Helper()
	stancetest.Run(t, frames, func() error { return g.Update(buttons) })
}

func press(t *testing.T, g *Game, buttons input.Frame) {
	t.Helper()
	hold(t, g, buttons, 1)
	hold(t, g, 0, 1)
}

func autoplay(t *testing.T, g *Game, frames int) {
	t.Helper()
	stancetest.Run(t, frames, func() error { return g.Update(g.Autoplay()) })
}

// shootHero runs a frame with a bullet on the hero, flying left for -1 and right for 1.
func shootHero(t *testing.T, g *Game, side float64) {
	t.Helper()
	g.spawnBullet(Position(g.hero).Add(math.NewVec2(0, -12)), side)
	hold(t, g, 0, 1)
}

func spawnAhead(g *Game, kind Kind, gap float64) *donburi.Entry {
	return g.spawnEnemy(kind, Position(g.hero).Add(math.NewVec2(gap, 0)))
}

func count(g *Game, wanted Kind) (n int) {
	for _, kind := range g.Actors() {
		if kind == wanted {
			n++
		}
	}
	return n
}

func TestTheLogicDoesNotImportEbitengine(t *testing.T) {
	deps, err := exec.Command("go", "list", "-deps", ".").Output()
	require.NoError(t, err)
	assert.NotContains(t, string(deps), "hajimehoshi/ebiten")
}

func TestPauseIsPushedHoldsTheWorldAndIsPopped(t *testing.T) {
	g := newGame(t, Options{})
	hold(t, g, 0, 1)
	trace := stancetest.Record(g.Flow())
	press(t, g, Confirm)
	hold(t, g, 0, 110)
	require.Positive(t, count(g, Bullet))

	press(t, g, Pause)
	before := actorsOf(t, g)
	hold(t, g, input.Right|Attack, 30)
	assert.Equal(t, before, actorsOf(t, g))
	assert.Len(t, g.Flow().AppendStack(nil), 1)

	press(t, g, Pause)
	assert.NotEqual(t, before, actorsOf(t, g))
	assert.Greater(t, g.Round.Ticks, 110, "the round goes on")
	trace.Expect(t, "-Title", "+Play", "-Play", "+Paused", "-Paused", "+Play")
}

func TestDeathLeadsToGameOverAndThenANewRound(t *testing.T) {
	g, hero := alone(t)
	require.NoError(t, hero.Set("hp", 0))
	hold(t, g, 0, 110)
	require.True(t, g.Flow().In("GameOver"))

	press(t, g, Confirm)
	assert.True(t, g.Flow().In("Play"))
	assert.Equal(t, MaxHealth, g.Machine(g.hero).Int("hp"))
	assert.Equal(t, 1, g.Waves().Int("wave"))
}

func TestAutoplayThatIsKeptAliveClearsAllWavesInOneToThreeMinutes(t *testing.T) {
	g := newGame(t, Options{SkipTitle: true})
	for g.Flow().In("Play") && g.Round.Ticks < 3*3600 {
		require.NoError(t, g.Machine(g.hero).Set("hp", MaxHealth))
		autoplay(t, g, 1)
	}
	assert.Equal(t, "Victory", g.Flow().Current().Name(), "in wave %d", g.Waves().Int("wave"))
	assert.Greater(t, g.Round.Ticks, 3600)
	assert.Zero(t, count(g, Turret))
}

func TestACrowdSparsAndKeepsItsSize(t *testing.T) {
	g := newGame(t, Options{SkipTitle: true, Crowd: 401})
	seen := map[string]bool{}
	g.plugin.Subscribe(func(_ *donburi.Entry, n component.Notice) { seen[n.State.ID()] = true })
	autoplay(t, g, 600)
	assert.Equal(t, 401, count(g, Imp)+count(g, Brute))
	assert.Subset(t, seen, map[string]bool{"patrol": true, "chase": true, "attack": true, "hurt": true})
}

func BenchmarkAFrameWithACrowdOf10000(b *testing.B) {
	g, err := New(Options{SkipTitle: true, Crowd: 10_000})
	require.NoError(b, err)
	frame := func() error { return g.Update(0) }
	stancetest.Run(b, 200, frame)
	b.ReportAllocs()
	for b.Loop() {
		stancetest.Run(b, 1, frame)
	}
}

func TestTheSpaceThatStartsOrResumesDoesNotJump(t *testing.T) {
	g := newGame(t, Options{})
	for range 2 {
		hold(t, g, Confirm|Jump, 3)
		require.True(t, g.Flow().In("Play"))
		assert.True(t, g.Machine(g.hero).In("Idle"))
		press(t, g, Pause)
	}
}

func TestTheSyncTestPassesThroughScenesRewindsAndLoadsAndFindsUntrackedState(t *testing.T) {
	g := newGame(t, Options{SyncTest: true})
	for _, button := range []input.Frame{Confirm, Save, Rewind, Pause, Pause, Load} {
		press(t, g, button)
		autoplay(t, g, 60)
	}

	untracked := 0
	g.plugin.ECS().AddSystem(func(*ecs.ECS) {
		untracked++
		g.Round.Score = untracked
	})
	g.worldChanged()
	assert.ErrorContains(t, g.Update(0), "Score")
}
