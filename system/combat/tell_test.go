package combat_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/system/combat"
)

func safeWhileHurt(s boxer) { s.hurt.Tag(combat.TagInvulnerable) }

func TestSecondBlowOfAFramePassesThroughAVictimThatTheFirstPutOutOfReach(t *testing.T) {
	for _, spare := range []func(boxer){
		safeWhileHurt,
		func(s boxer) { s.hurt.Tag("reeling"); s.jab.Meta(combat.MetaMisses, "reeling") },
	} {
		r, chart := newRing(t), boxerChart(spare)
		a, b, victim := r.boxer("a", 0, chart), r.boxer("b", 0, chart), r.boxer("v", 20, chart)
		fighter(a).Hitstop, fighter(b).Hitstop = 2, 9
		a.Send("jab")
		b.Send("jab")
		r.run(4)
		assert.Equal(t, []string{"4 a>v"}, r.log)
		assert.Equal(t, []int{2, 0, 2}, []int{a.FreezeLeft(), b.FreezeLeft(), victim.FreezeLeft()})
		assert.Equal(t, []bool{true, false}, []bool{combat.HasLanded(a), combat.HasLanded(b)})
	}
}

func TestBlowThatPassedThroughLandsWhenTheTagGoes(t *testing.T) {
	r := newRing(t)
	r.bullet("a", 0)
	r.bullet("b", 0)
	r.boxer("v", 0, boxerChart(safeWhileHurt))
	r.run(30)
	assert.Equal(t, []string{"1 a>v", "11 b>v"}, r.log)
}

func TestRehitThatPassedThroughDoesNotStartItsWaitAgain(t *testing.T) {
	r := newRing(t)
	shot := r.bullet("shot", 100)
	combat.Fighter.Get(r.bullet("fire", 0)).Rehit = 15
	r.boxer("v", 0, boxerChart(safeWhileHurt))
	r.run(15)
	combat.Boxes.Get(shot).Hit = []combat.Box{{X: -102, Y: -24, Width: 4, Height: 4}}
	r.run(15)
	assert.Equal(t, []string{"1 fire>v", "16 shot>v", "26 fire>v"}, r.log)
}

func TestVictimThatStaysOpenTakesEveryBlowOfAFrame(t *testing.T) {
	r := newRing(t)
	r.bullet("a", 0)
	combat.Fighter.Get(r.bullet("b", 0)).Hitstop = 5
	victim := r.boxer("v", 0, boxerChart(nil))
	r.run(1)
	assert.Equal(t, []string{"1 a>v", "1 b>v"}, r.log)
	assert.Equal(t, 5, victim.FreezeLeft())
}

func TestTradeHurtsBothThoughTheFirstBlowMakesBothInvulnerable(t *testing.T) {
	var a *component.Machine
	chart := boxerChart(func(s boxer) {
		safeWhileHurt(s)
		s.State("Won").Tag(combat.TagInvulnerable)
		s.hurt.Enter(func(m *component.Machine, _ component.Transition) {
			if m != a {
				assert.True(t, a.Change("Won").Succeeded())
			}
		})
	})
	r := newRing(t)
	a = r.boxer("a", 0, chart)
	b := r.boxer("b", 20, chart)
	a.Send("jab")
	b.Send("jab")
	r.run(4)
	assert.Equal(t, []string{"4 a>b", "4 b>a"}, r.log)
	assert.True(t, a.In("Hurt") && b.In("Hurt"))
}

func TestSecondBlowOutlivesAVictimOrAnAttackerThatTheFirstRemoved(t *testing.T) {
	for removed, want := range map[string][]string{"v": {"1 a>gone", "1 b>gone"}, "b": {"1 a>v"}} {
		r, entries := newRing(t), map[string]*donburi.Entry{}
		r.bullet("a", 0)
		entries["b"] = r.bullet("b", 0)
		combat.Fighter.Get(entries["b"]).Hitstop = 3
		entries["v"] = r.boxer("v", 0, boxerChart(func(s boxer) {
			safeWhileHurt(s)
			s.hurt.Enter(func(*component.Machine, component.Transition) { entries[removed].Remove() })
		})).Entry()
		r.run(1)
		assert.Equal(t, want, r.log)
	}
}
