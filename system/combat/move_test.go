package combat_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/system"
	"github.com/stance/stance/system/combat"
)

func TestPayloadHasTheAttackingStatesMetaWithWhatItInherits(t *testing.T) {
	r := newRing(t)
	chart := boxerChart(func(s boxer) {
		s.Root().Meta("damage", 1).Meta(combat.MetaHitstop, 6)
		s.jab.Meta("damage", 12)
	})
	a, b := r.boxer("a", 0, chart), r.boxer("b", 20, chart)
	fighter(a).Hitstop = 2
	a.Send("jab")
	r.run(4)
	assert.Equal(t, combat.Meta{"damage": 12, "hitstop": 6}, b.Data().(combat.Hit).Meta)
	assert.Equal(t, []int{6, 6}, []int{a.FreezeLeft(), b.FreezeLeft()})
}

func TestMoveWithRehitLandsAgainByItsOwnTicks(t *testing.T) {
	r := newRing(t)
	r.boxer("a", 0, boxerChart(func(s boxer) { s.jab.Meta(combat.MetaRehit, 2).Meta(combat.MetaHitstop, 3) })).Send("jab")
	r.crate("c", 20)
	r.run(30)
	assert.Equal(t, []string{"4 a>c", "9 a>c", "14 a>c"}, r.log)
}

func TestMoveNamesItsEventAndWhomItMisses(t *testing.T) {
	for _, misses := range []any{"airborne", []string{"prone", "airborne"}, []any{"prone", "airborne"}} {
		chart := boxerChart(func(s boxer) {
			s.jab.Meta(combat.MetaEvent, "throw").Meta(combat.MetaMisses, misses)
			s.State("Jump").Tag("airborne").Animation("idle")
			s.Root().To(s.State("Thrown")).On("throw")
		})
		r := newRing(t)
		r.boxer("a", 0, chart).Send("jab")
		jumper, stander := r.boxer("jumper", 20, chart), r.boxer("stander", 20, chart)
		jumper.Change("Jump")
		r.run(12)
		assert.Equal(t, []string{"Jump", "Thrown"}, []string{jumper.Current().Name(), stander.Current().Name()})
	}
}

func TestMisspeltEventOfAMoveIsLogged(t *testing.T) {
	text, r := logged(t), newRing(t)
	chart := boxerChart(func(s boxer) { s.jab.Meta(combat.MetaEvent, "hti") })
	r.boxer("a", 0, chart).Send("jab")
	r.boxer("b", 20, chart)
	r.run(4)
	assert.Contains(t, text.String(), `unknown event "hti"`)
}

func TestStateThatIsEnteredInEveryFrameLandsOnEachVictimEachTime(t *testing.T) {
	r := newRing(t)
	a := r.boxer("a", 0, boxerChart(func(s boxer) { s.jab.Animation("flash") }))
	r.crate("c", 20)
	r.crate("d", 20)
	for range 3 {
		a.Send("jab")
		r.run(1)
	}
	r.run(2)
	assert.Equal(t, []string{"1 a>c", "1 a>d", "2 a>c", "2 a>d", "3 a>c", "3 a>d"}, r.log)
}

func TestChangesInAnotherRegionDoNotMakeABlowLandAgain(t *testing.T) {
	for _, bySprite := range []bool{true, false} {
		b := component.NewChart("knight")
		body := b.Parallel("Body")
		legs := body.State("Legs")
		left, right := legs.State("Left"), legs.State("Right")
		left.To(right).After(1)
		right.To(left).After(1)
		swing := body.State("Arms").State("Swing").Meta("damage", 3)

		r := newRing(t)
		if bySprite {
			swing.Animation("flash")
			r.boxer("a", 0, b.MustBuild())
		} else {
			combat.Boxes.Get(r.add("a", 20, b.MustBuild(), combat.Boxes)).Hit = square
		}
		r.crate("c", 20)
		r.run(6)
		require.Equal(t, []string{"1 a>c"}, r.log)
		assert.Equal(t, "Body/Arms/Swing", r.hits[0].State)
	}
}

func TestReloadGivesTheNextBlowItsNewMeta(t *testing.T) {
	withDamage := func(n int) *component.Chart { return boxerChart(func(s boxer) { s.jab.Meta("damage", n) }) }
	r, chart := newRing(t), withDamage(1)
	a := r.boxer("a", 0, chart)
	r.crate("c", 20)
	a.Send("jab")
	r.run(5)
	require.NoError(t, r.Reload(chart, withDamage(2)))
	r.run(15)
	a.Send("jab")
	r.run(5)
	require.Len(t, r.hits, 2)
	assert.Equal(t, []int{1, 2}, []int{r.hits[0].Meta.Int("damage"), r.hits[1].Meta.Int("damage")})
}

func TestMoveIsActiveAtTheSameAgesHoweverItWasBegun(t *testing.T) {
	send := func(m *component.Machine) { m.Send("jab") }
	buffer := func(m *component.Machine) { m.Buffer("jab", 3) }
	for how, begin := range map[string]func(*component.Machine){"Send": send, "Buffer": buffer} {
		for place, where := range []string{"before the tick", "after the tick", "after combat"} {
			game, hits := ecs.New(), new(combat.System)
			r := &ring{TB: t, Plugin: game, sheet: boxerSheet(t)}
			a := r.boxer("a", 0, boxerChart(func(s boxer) { s.jab.Meta(combat.MetaRehit, 1) }))
			r.crate("c", 20)
			control := func(*ecs.ECS) {
				if r.frame == 2 {
					begin(a)
				}
			}
			for _, s := range slices.Insert([]ecs.System{system.Tick, hits.Update}, place, control) {
				game.ECS().AddSystem(s)
			}
			var ages []int
			hits.OnHit = func(combat.Hit) { ages = append(ages, a.Age()) }
			r.run(20)
			assert.Equal(t, []int{4, 5, 6, 7, 8, 9}, ages, "%s %s", how, where)
		}
	}
}

func TestAttackThatAStateWithNoClipCutsShortKeepsOnlyItsHurtboxes(t *testing.T) {
	for _, cutAfter := range []int{2, 4} { // in the startup, and once it has landed
		r := newRing(t)
		a := r.boxer("a", 0, boxerChart(func(s boxer) {
			dizzy := s.State("Dizzy")
			dizzy.To(dizzy).After(1)
		}))
		r.crate("c", 20)
		a.Send("jab")
		r.run(cutAfter)
		before := len(r.hits)
		a.Change("Dizzy")
		r.run(2)

		_, showsFist := component.Sprite.Get(a.Entry()).Slice(a.Entry(), "hitFist")
		assert.True(t, showsFist)
		assert.Empty(t, combat.AppendBoxes(nil, a.Entry(), combat.Hitbox))
		assert.Len(t, combat.AppendBoxes(nil, a.Entry(), combat.Hurtbox), 1)
		r.run(10)
		assert.Len(t, r.hits, before)

		a.Send("jab")
		r.run(4)
		assert.Len(t, r.hits, before+1)
	}
}

func TestClipIsHarmlessInAStateWhoseOwnIsMissingUntilTheGamePlaysOne(t *testing.T) {
	logged(t)
	r := newRing(t)
	a := r.boxer("a", 0, boxerChart(func(s boxer) { s.State("Dizzy").Animation("missing") }))
	r.crate("c", 20)
	a.Send("jab")
	r.run(2)
	a.Change("Dizzy")
	r.run(4)
	require.NoError(t, component.Sprite.Get(a.Entry()).Play("flash"))
	r.run(4)
	assert.Equal(t, []string{"7 a>c"}, r.log)
}
