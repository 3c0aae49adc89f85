package lens_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/ecs/lens"
	"github.com/stance/stance/internal/engine"
)

type body struct{ X, Y, VX, VY float64 }

// busyGame returns a plugin and its frame. Every machine has an Update, and one in 60 is hit in each frame.
func busyGame(b *testing.B, entities int) (*ecs.Plugin, func()) {
	bodies := donburi.NewComponentType[body]()
	builder := component.NewChart("fighter")
	idle := builder.State("Idle").Update(func(m *component.Machine) { bodies.Get(m.Entry()).X++ })
	hurt := builder.State("Hurt").Update(func(m *component.Machine) {
		v := bodies.Get(m.Entry())
		v.X, v.Y, v.VX, v.VY = v.X+v.VX, v.Y+v.VY, v.VX*0.95, v.VY*0.95
	}).Enter(func(m *component.Machine, _ component.Transition) {
		v := bodies.Get(m.Entry())
		v.VX, v.VY = 6, -3
	})
	builder.Root().To(hurt).On("hit")
	hurt.To(idle).After(12)
	chart, game := builder.MustBuild(), ecs.New()
	entries := make([]*donburi.Entry, entities)
	for i := range entries {
		entries[i] = game.World().Entry(game.World().Create(bodies, chart))
	}
	frame := 0
	return game, func() {
		for i := frame % 60; i < entities; i += 60 {
			chart.Get(entries[i]).Send("hit")
		}
		if frame++; game.Update() != nil {
			b.Fatal("the frame failed")
		}
	}
}

// BenchmarkClosed reports the time of a busy frame with a closed Lens over that with none. One world takes
// turns with and without, so that both meet the same memory and the same noise; the figure is the median ratio.
func BenchmarkClosed(b *testing.B) {
	for _, entities := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(entities), func(b *testing.B) {
			game, frame := busyGame(b, entities)
			lens.Attach(game, nil)
			rt := engine.Of(game.World())
			attached := rt.Observer
			timed := func(observer engine.Observer) float64 {
				rt.Observer = observer
				start := time.Now()
				for range 6 {
					frame()
				}
				return float64(time.Since(start))
			}
			for range 20 {
				timed(attached)
			}
			var ratios []float64
			for b.Loop() {
				ratios = append(ratios, timed(attached)/timed(nil))
			}
			slices.Sort(ratios)
			b.ReportMetric(ratios[len(ratios)/2], "closed/none")
		})
	}
}
