package combat_test

import (
	"log"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"
	dmath "github.com/yohamta/donburi/features/math"
	"github.com/yohamta/donburi/features/transform"

	"github.com/stance/stance/component"
	"github.com/stance/stance/system/combat"
)

func TestBlowWithTwoBoxesLandsOnceOnEachVictimForEachEntry(t *testing.T) {
	r, chart := newRing(t), boxerChart(nil)
	a := r.boxer("a", 0, chart)
	r.boxer("b", 14, chart)
	r.crate("c", 22)
	a.Send("jab")
	r.run(20)
	a.Send("jab")
	r.run(20)
	assert.Equal(t, []string{"4 a>b", "4 a>c", "24 a>b", "24 a>c"}, r.log)
}

func TestPayloadSaysWhoHitWhomAndWhere(t *testing.T) {
	r, chart := newRing(t), boxerChart(nil)
	a, b := r.boxer("a", 20, chart), r.boxer("b", 0, chart)
	a.Send("jab")
	r.run(4)

	hit := b.Data().(combat.Hit)
	assert.Equal(t, a.Entry().Entity(), hit.Attacker)
	assert.Equal(t, hit.Attacker, hit.Owner)
	assert.Equal(t, b.Entry().Entity(), hit.Victim)
	assert.Equal(t, "Jab: hitFist on hurtbox", hit.String())
	assert.Equal(t, -1.0, hit.Facing)
	assert.Equal(t, dmath.NewVec2(0, -22.5), hit.Point())
}

func TestTradeHurtsBothWhoeverWasCreatedFirst(t *testing.T) {
	r, chart := newRing(t), boxerChart(nil)
	a, b := r.boxer("a", 0, chart), r.boxer("b", 20, chart)
	fighter(a).Hitstop, fighter(b).Hitstop = 3, 7
	a.Send("jab")
	b.Send("jab")
	r.run(4)
	for _, m := range []*component.Machine{a, b} {
		assert.True(t, m.In("Hurt"))
		assert.Equal(t, "Jab", m.Data().(combat.Hit).State)
		assert.Equal(t, 7, m.FreezeLeft())
	}
}

func TestHitstopHoldsBothForTheSameFrames(t *testing.T) {
	r, chart := newRing(t), boxerChart(nil)
	b, a := r.boxer("b", 20, chart), r.boxer("a", 0, chart)
	fighter(a).Hitstop = 5
	a.Send("jab")
	r.run(4 + 5)
	assert.Equal(t, []int{4, 0}, []int{a.Age(), b.Age()})
	r.run(1)
	assert.Equal(t, []int{5, 1}, []int{a.Age(), b.Age()})
	assert.Len(t, r.log, 1)
}

func TestTeamsSayWhoCanHitWhom(t *testing.T) {
	play := func(hostile func(a, v combat.Team) bool) []string {
		r := newRing(t)
		r.Hostile = hostile
		for team, who := range []string{"0", "1", "2"} {
			combat.Fighter.Get(r.bullet(who, 0)).Team = combat.Team(team)
			combat.Fighter.Get(r.crate(who, 0)).Team = combat.Team(team)
		}
		r.run(2)
		return r.log
	}
	assert.Equal(t, []string{"1 0>0", "1 0>1", "1 0>2", "1 1>0", "1 1>2", "1 2>0", "1 2>1"}, play(nil))
	assert.Equal(t, []string{"1 2>1"}, play(func(a, v combat.Team) bool { return a == 2 && v == 1 }))
}

func TestProjectileSparesItsOwnerAndItsOwnersThingsAndFreezesAlone(t *testing.T) {
	r, chart := newRing(t), boxerChart(nil)
	a, b := r.boxer("a", 0, chart), r.boxer("b", 3, chart)
	shot, shield := r.bullet("shot", 0), r.crate("shield", 0)
	combat.Fighter.SetValue(shield, combat.OwnedBy(a.Entry()))
	combat.Fighter.SetValue(shot, combat.OwnedBy(shield))
	combat.Fighter.Get(shot).Hitstop = 4
	r.run(1)
	assert.Equal(t, []string{"1 shot>b"}, r.log)
	assert.Equal(t, a.Entry().Entity(), r.hits[0].Owner)
	assert.Equal(t, []int{0, 4}, []int{a.FreezeLeft(), b.FreezeLeft()})
}

func TestThingWithNoMachineHitsAgainByRehitOrOnceItsHitboxHasGone(t *testing.T) {
	r := newRing(t)
	spikes, fire := r.bullet("spikes", 0), r.bullet("fire", 0)
	r.crate("c", 0)
	combat.Fighter.Get(fire).Rehit = 4
	r.run(5)
	combat.Boxes.Get(spikes).Hit = nil
	r.run(1)
	combat.Boxes.Get(spikes).Hit = square
	r.run(1)
	combat.Fighter.Get(spikes).Rearm()
	r.run(2)
	assert.Equal(t, []string{"1 spikes>c", "1 fire>c", "5 fire>c", "7 spikes>c", "8 spikes>c", "9 fire>c"}, r.log)
}

func TestBlowPassesThroughTheInvulnerableAndLandsWhenThatEnds(t *testing.T) {
	r := newRing(t)
	chart := boxerChart(func(s boxer) { s.State("Roll").Tag(combat.TagInvulnerable).To(s.idle).After(6) })
	r.boxer("a", 0, chart).Send("jab")
	r.boxer("b", 20, chart).Change("Roll")
	r.run(20)
	assert.Equal(t, []string{"6 a>b"}, r.log)
}

func TestAttackerHearsWhetherItWasBlockedAndArmourTakesTheBlowInItsStride(t *testing.T) {
	var heard []string
	chart := boxerChart(func(s boxer) {
		s.State("Guard").Tag(combat.TagBlocking).Stay().On(combat.EventHit)
		s.State("Armour").Stay().On(combat.EventHit)
		for _, event := range []string{combat.EventLanded, combat.EventBlocked} {
			s.jab.Stay().On(event).Do(func(_ *component.Machine, t component.Transition) { heard = append(heard, t.Event) })
		}
	})
	for _, state := range []string{"Guard", "Armour"} {
		r := newRing(t)
		r.boxer("a", 0, chart).Send("jab")
		b := r.boxer("b", 20, chart)
		b.Change(state)
		r.run(12)
		assert.True(t, b.In(state))
		require.Len(t, r.hits, 1)
		assert.Equal(t, state == "Guard", r.hits[0].Blocked)
	}
	assert.Equal(t, []string{"blocked", "landed"}, heard)
}

func TestHasLandedOpensACancelOnlyAfterAHitEvenOneThatKills(t *testing.T) {
	chart := boxerChart(func(s boxer) { s.jab.To(s.State("Special")).On("special").IfFunc(combat.HasLanded) })
	r := newRing(t)
	a := r.boxer("a", 0, chart)
	a.Send("jab")
	r.run(5)
	assert.True(t, a.Send("special").Blocked())
	crate := r.crate("c", 20)
	r.run(1)
	crate.Remove()
	r.run(1)
	assert.True(t, a.Send("special").Succeeded())
	assert.False(t, combat.HasLanded(a))
	assert.False(t, combat.HasLanded(chart.NewMachine()))
}

func TestHandlersMayRemoveEitherEntityWhileHitsAreTold(t *testing.T) {
	chart := boxerChart(func(s boxer) {
		component.EnterWith(s.hurt, func(m *component.Machine, hit combat.Hit) {
			if world := m.World(); world.Valid(hit.Attacker) {
				world.Remove(hit.Attacker)
			}
		})
	})
	r := newRing(t)
	a, b, c := r.boxer("a", 0, chart), r.boxer("b", 20, chart), r.boxer("c", 29, chart)
	component.Sprite.Get(c.Entry()).FlipX = false
	a.Send("jab")
	b.Send("jab")
	r.run(8)
	assert.Equal(t, []string{"4 gone>b", "4 gone>c", "4 b>gone"}, r.log)
	assert.True(t, c.In("Hurt"))
}

func TestNothingIsHitWhileTheWorldIsPaused(t *testing.T) {
	r := newRing(t)
	r.bullet("shot", 0)
	r.crate("c", 0)
	r.ECS().Pause()
	r.run(2)
	r.ECS().Resume()
	r.run(2)
	assert.Equal(t, []string{"3 shot>c"}, r.log)
}

func TestBoxesFollowTheTransformAndOutliveAParent(t *testing.T) {
	r := newRing(t)
	parent, e := r.add("parent", 100), r.bullet("shot", 10)
	transform.AppendChild(parent, e, false)
	transform.Transform.Get(parent).LocalScale = dmath.NewVec2(2, 1)
	combat.Boxes.SetValue(e, combat.BoxesData{FlipX: true, Hit: []combat.Box{{Name: "tip", X: 1, Width: 3, Height: 2}, {Width: -1, Height: 1}}})
	corners := func() []dmath.Vec2 {
		boxes := combat.AppendBoxes(nil, e, combat.Hitbox)
		require.Len(t, boxes, 1)
		return []dmath.Vec2{boxes[0].Min, boxes[0].Max}
	}
	assert.Equal(t, []dmath.Vec2{{X: 102}, {X: 108, Y: 2}}, corners())
	parent.Remove()
	assert.Equal(t, []dmath.Vec2{{X: 6}, {X: 9, Y: 2}}, corners())
}

func TestBoxesThatAreNowhereOrOfNoSizeTouchNothing(t *testing.T) {
	r := newRing(t)
	r.crate("c", 0)
	r.bullet("lost", math.NaN())
	transform.Transform.Get(r.bullet("flat", 0)).LocalScale.X = 0
	r.run(1)
	assert.Empty(t, r.log)
}

func TestSwordThatFollowsItsOwnerFacesAsHeDoes(t *testing.T) {
	r := newRing(t)
	knight := r.boxer("knight", 20, boxerChart(nil)).Entry()
	sword := r.add("sword", 0, component.Sprite)
	transform.AppendChild(knight, sword, false)
	combat.Fighter.SetValue(sword, combat.OwnedBy(knight))
	sprite := component.NewSprite(r.sheet)
	sprite.FollowParent = true
	require.NoError(t, sprite.Play("flash"))
	component.Sprite.SetValue(sword, sprite)
	r.crate("c", 0)
	r.run(3)
	require.Equal(t, []string{"1 sword>c"}, r.log)
	assert.Equal(t, -1.0, r.hits[0].Facing)
}

func TestOwnedBySaysWhatTheOwnerLacks(t *testing.T) {
	world := donburi.NewWorld()
	assert.PanicsWithValue(t, "stance: combat: OwnedBy needs an owner that has the component combat.Fighter",
		func() { combat.OwnedBy(world.Entry(world.Create(name))) })
}

// logged returns what slog's default logger gets during the test.
func logged(t *testing.T) *strings.Builder {
	text, before := new(strings.Builder), log.Writer()
	log.SetOutput(text)
	t.Cleanup(func() { log.SetOutput(before) })
	return text
}

func TestChartsNeedNotMentionTheEvents(t *testing.T) {
	text, r := logged(t), newRing(t)
	b := component.NewChart("statue")
	b.State("Idle")
	r.boxer("a", 0, boxerChart(nil)).Send("jab")
	r.boxer("b", 20, b.MustBuild())
	r.run(4)
	assert.Len(t, r.hits, 1)
	assert.Empty(t, text.String())
}

func TestEntityTakesNoPartBeforeItsMachineHasStarted(t *testing.T) {
	r := newRing(t)
	b := component.NewChart("shot")
	b.State("Fly")
	shot := r.add("shot", 0, b.MustBuild(), combat.Boxes)
	combat.Boxes.Get(shot).Hit = square
	r.crate("c", 0)
	r.System.Update(r.ECS()) // as in a frame whose tick has made the shot
	r.run(3)
	assert.Equal(t, []string{"1 shot>c"}, r.log)
}
