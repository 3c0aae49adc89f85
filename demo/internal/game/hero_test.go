package game

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi/features/math"

	"github.com/stance/stance/component"
	"github.com/stance/stance/stancetest"
	"github.com/stance/stance/system/combat"
	"github.com/stance/stance/system/input"
)

func TestABulletKnocksTheHeroBackForTwelveTicks(t *testing.T) {
	for _, side := range []float64{-1, 1} {
		g, hero := alone(t)
		want, knockback := *Position(g.hero), math.NewVec2(6*side, -3)
		shootHero(t, g, side)
		assert.Equal(t, knockback, Knockback(hero.Data().(combat.Hit)))
		assert.Equal(t, 1, count(g, Effect), "sparks")

		for age := range 12 {
			require.Equal(t, "Hurt", hero.Current().Name())
			require.Equal(t, age, hero.Age())
			hold(t, g, 0, 1)
			want, knockback = want.Add(knockback), knockback.MulScalar(0.95)
			assert.InDelta(t, 0, want.Distance(*Position(g.hero)), 1e-9)
		}
		assert.Equal(t, "Idle", hero.Current().Name())
	}
}

func TestASecondHitRestartsHurtAndItsClipWithTheNewKnockback(t *testing.T) {
	g, hero := alone(t)
	shootHero(t, g, 1)
	hold(t, g, 0, 5)
	require.Positive(t, component.Sprite.Get(g.hero).ClipFrame())

	trace := stancetest.Record(hero)
	shootHero(t, g, -1)
	trace.Expect(t, "-Alive/Action/Hurt", "+Alive/Action/Hurt")
	assert.Equal(t, math.NewVec2(-6, -3), body.Get(g.hero).Velocity)
	assert.Zero(t, component.Sprite.Get(g.hero).ClipFrame())
	assert.Equal(t, MaxHealth-1, hero.Int("hp"))

	hold(t, g, 0, 11)
	assert.True(t, hero.In("Hurt"))
	hold(t, g, 0, 1)
	assert.True(t, hero.In("Idle"))
}

func TestTheHeroIsInvulnerableForAWhileAfterHitstun(t *testing.T) {
	g, hero := alone(t)
	shootHero(t, g, 1)
	hold(t, g, 0, 12+25)
	timer, _ := hero.DelayOf("Invulnerable")
	assert.Equal(t, 50, timer.Remaining)
	shootHero(t, g, 1)
	assert.False(t, hero.In("Hurt"))

	hold(t, g, 0, 50)
	assert.Nil(t, component.Sprite.Get(g.hero).Tint)
	shootHero(t, g, 1)
	assert.True(t, hero.In("Hurt"))
}

func TestEarlyPressesAreBufferedIntoAComboThatKillsAnImp(t *testing.T) {
	g, hero := alone(t)
	imp := g.Machine(spawnAhead(g, Imp, 24))
	trace := stancetest.Record(hero)
	press(t, g, Attack)
	for _, slash := range []string{"Slash1", "Slash2"} {
		require.True(t, hero.In(slash) && hero.IsLocked())
		press(t, g, Attack)
		for hero.In(slash) {
			hold(t, g, 0, 1)
		}
	}
	hold(t, g, 0, 20)
	entered := slices.DeleteFunc(trace.Lines(), func(line string) bool { return !strings.HasPrefix(line, "+Alive/Action/Combo/") })
	assert.Len(t, entered, 3)
	assert.True(t, imp.In("dead"))
	assert.Equal(t, 3*10+100, g.Round.Score)
}

func TestABlowLandsOnceAndStopsBothFighters(t *testing.T) {
	g, hero := alone(t)
	imp := g.Machine(spawnAhead(g, Imp, 24))
	press(t, g, Attack)
	hold(t, g, 0, 2)
	assert.Equal(t, []int{4, 4}, []int{hero.FreezeLeft(), imp.FreezeLeft()})
	hold(t, g, 0, 20)
	assert.Equal(t, 3, imp.Int("hp"))
}

func TestCommittedFramesRefuseAJumpButNotDeath(t *testing.T) {
	g, hero := alone(t)
	press(t, g, Attack)
	refusal := hero.Send("jump")
	assert.Equal(t, component.ExitLocked, refusal.Reason)
	assert.Equal(t, "committed", refusal.Detail)

	require.NoError(t, hero.Set("hp", 0))
	assert.True(t, hero.In("Dead"))
}

func TestADashPassesThroughBulletsAndNeedsARest(t *testing.T) {
	g, hero := alone(t)
	press(t, g, Dash)
	shootHero(t, g, -1)
	assert.True(t, hero.In("Dash"))
	hold(t, g, 0, 12)
	assert.True(t, hero.Send("dash").Blocked())
	hold(t, g, 0, 30)
	assert.True(t, hero.Send("dash").Succeeded())
}

func TestALongJumpReachesAPlatformAndDownDropsThroughIt(t *testing.T) {
	g, _ := alone(t)
	ledge := Platforms()[0]
	Position(g.hero).X = ledge.Left + 20
	press(t, g, Jump)
	hold(t, g, 0, 60)
	assert.EqualValues(t, GroundY, Position(g.hero).Y, "a tap is too low")
	hold(t, g, Jump, 60)
	assert.Equal(t, ledge.Y, Position(g.hero).Y)
	hold(t, g, input.Down, 40)
	assert.EqualValues(t, GroundY, Position(g.hero).Y)
}

func TestAParriedBulletJamsItsTurret(t *testing.T) {
	g, hero := alone(t)
	turret := g.spawn(Turret, "", math.NewVec2(Width-12, GroundY))
	face(turret, -1)
	hold(t, g, 0, 145)
	press(t, g, Attack)
	hold(t, g, 0, 60)
	assert.Equal(t, MaxHealth, hero.Int("hp"))
	assert.True(t, g.Machine(turret).In("jammed"))
}

func TestAutoplayIsHitTwiceInARowWithin600Ticks(t *testing.T) {
	g := newGame(t, Options{SkipTitle: true})
	trace := stancetest.Record(g.Machine(g.hero))
	autoplay(t, g, 600)
	assert.Contains(t, strings.Join(trace.Lines(), " "), "-Alive/Action/Hurt +Alive/Action/Hurt")
}
