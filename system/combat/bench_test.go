package combat_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/yohamta/donburi/features/transform"

	"github.com/stance/stance/component"
	"github.com/stance/stance/system/combat"
)

// crowd has that many boxes, half of them bullets and half boxers with a sprite and a machine.
// All that overlap have landed already.
func crowd(t testing.TB, boxes int) *ring {
	r, chart := newRing(t), boxerChart(nil)
	r.track(chart)
	random, side := rand.New(rand.NewPCG(1, 2)), 64*math.Sqrt(float64(boxes))
	for range boxes / 2 {
		transform.Transform.Get(r.boxer("boxer", random.Float64()*side, chart).Entry()).LocalPosition.Y = random.Float64() * side
		transform.Transform.Get(r.bullet("shot", random.Float64()*side)).LocalPosition.Y = random.Float64() * side
	}
	r.run(2)
	r.OnHit = nil
	return r
}

func TestFindingAllocatesNothingOnceWarm(t *testing.T) {
	r := crowd(t, 2000)
	assert.NotEmpty(t, r.log)
	r.boxer("puncher", -100, boxerChart(func(s boxer) { s.idle.Animation("flash") }))
	r.crate("bag", -80)
	r.run(2)
	assert.Zero(t, testing.AllocsPerRun(5, func() { r.System.Update(r.ECS()) }))
}

func TestHitsWithNoMachineToTellAllocateNothing(t *testing.T) {
	r := newRing(t)
	r.track(boxerChart(nil))
	hits := 0
	r.OnHit = func(combat.Hit) { hits++ }
	combat.Fighter.Get(r.bullet("fire", 0)).Rehit = 1
	r.crate("a", 0)
	e := r.crate("b", 0)
	var boxes []component.NamedSlice
	assert.Zero(t, testing.AllocsPerRun(5, func() {
		r.System.Update(r.ECS())
		boxes = combat.AppendBoxes(boxes[:0], e, combat.Hurtbox)
	}))
	assert.Equal(t, 2*6, hits)
}

func BenchmarkUpdate(b *testing.B) {
	for _, boxes := range []int{200, 2000, 20000} {
		b.Run(fmt.Sprint(boxes), func(b *testing.B) {
			r := crowd(b, boxes)
			b.ReportAllocs()
			for b.Loop() {
				r.System.Update(r.ECS())
			}
		})
	}
}
