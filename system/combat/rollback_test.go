package combat_test

import (
	"bytes"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/transform"
	"github.com/yohamta/donburi/filter"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs/rollback"
	"github.com/stance/stance/system/combat"
)

func (r *ring) track(chart *component.Chart) *rollback.World {
	world := rollback.Track(r.Plugin, chart, name, combat.Fighter, combat.Boxes, transform.Transform)
	world.NameSheet("boxer", r.sheet)
	return world
}

func TestHitsAreToldInOrderOfCreationWhateverWasMispredicted(t *testing.T) {
	r := newRing(t)
	world := r.track(boxerChart(nil))
	first := r.bullet("a", 0)
	r.bullet("b", 0)
	victim := r.crate("x", 0)
	r.crate("y", 0)
	var past rollback.Snapshot
	world.Snapshot(&past)
	first.Remove()
	victim.Remove()
	require.NoError(t, world.Restore(&past))

	r.run(1)
	assert.Equal(t, []string{"1 a>x", "1 a>y", "1 b>x", "1 b>y"}, r.log)
}

// brawl has four boxers jab and shoot at each other. Shots go when they hit, and the last hit of a
// frame decides a victim's payload, so a wrong order or a lost landing changes the checksum.
func brawl(t *testing.T, chart *component.Chart) (r *ring, world *rollback.World, step func(frame int) error) {
	r = newRing(t)
	world = r.track(chart)
	for i, x := range []float64{0, 4, 18, 22} {
		fighter(r.boxer(string(rune('a'+i)), x, chart)).Hitstop = i
	}
	r.OnHit = func(hit combat.Hit) {
		r.hits = append(r.hits, hit)
		if hit.Owner != hit.Attacker && r.World().Valid(hit.Attacker) {
			r.World().Remove(hit.Attacker)
		}
	}
	return r, world, func(frame int) error {
		i := 0
		for e := range world.Each(filter.Contains(chart)) {
			i++
			if frame%(11+3*i) == 0 {
				chart.Get(e).Send("jab")
			}
			if frame%(20*(1+i%2)) == 7 {
				combat.Fighter.SetValue(r.bullet("shot", 20*float64(i%2)), combat.OwnedBy(e))
			}
		}
		return r.Plugin.Update()
	}
}

func TestBrawlSavedInAnyFrameGoesOnAsItWouldHave(t *testing.T) {
	chart := boxerChart(nil)
	_, world, step := brawl(t, chart)
	_, loaded, stepLoaded := brawl(t, chart)
	for frame := range 100 {
		var save bytes.Buffer
		require.NoError(t, world.Save(&save))
		require.NoError(t, loaded.Load(&save))
		require.NoError(t, step(frame))
		require.NoError(t, stepLoaded(frame))
		require.Equal(t, world.Checksum(), loaded.Checksum(), "frame %d", frame)
	}
}

func TestVictimThatARollbackBringsBackIsNotHitTwice(t *testing.T) {
	r := newRing(t)
	world := r.track(boxerChart(nil))
	r.bullet("shot", 0)
	crate := r.crate("c", 0)
	r.run(1)
	var past rollback.Snapshot
	world.Snapshot(&past)
	crate.Remove()
	r.run(1)
	require.NoError(t, world.Restore(&past))
	r.run(1)
	assert.Equal(t, []string{"1 shot>c"}, r.log)
}

func TestHitSurvivesASaveOnceItsTypeIsRegistered(t *testing.T) {
	b := component.NewChart("dummy")
	b.State("Idle").To(b.State("Hurt").Animation("idle")).On(combat.EventHit)
	struck := func(chart *component.Chart) (*ring, *rollback.World) {
		r := newRing(t)
		world := r.track(chart)
		r.bullet("shot", 0)
		r.boxer("v", 0, chart)
		r.run(1)
		return r, world
	}
	var save bytes.Buffer
	_, world := struck(b.MustBuild())
	require.ErrorContains(t, world.Save(&save), "combat.Hit is not registered; call component.Payload")

	b = component.NewChart("dummy")
	b.State("Idle").To(b.State("Hurt").Animation("idle")).On(combat.EventHit)
	component.Payload[combat.Hit](b, "hit")
	chart := b.MustBuild()
	before, world := struck(chart)
	require.NoError(t, world.Save(&save))

	r := newRing(t)
	r.crate("takes an id", 0).Remove()
	require.NoError(t, r.track(chart).Load(&save))
	victim, found := donburi.NewQuery(filter.Contains(chart)).First(r.World())
	require.True(t, found)
	hit := chart.Get(victim).Data().(combat.Hit)
	assert.Equal(t, []string{"shot", "v"}, []string{r.nameOf(hit.Attacker), r.nameOf(hit.Victim)})
	assert.Equal(t, before.hits[0].Hurtbox, hit.Hurtbox)
}
