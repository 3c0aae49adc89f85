package lens_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/ecs/lens"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/engine/world"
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

// BenchmarkClosed reports the time of a busy frame with a closed Lens over that with none. One world runs a
// frame of each kind in shuffled order, so that all meet the same memory and noise; the figure is the median
// ratio. A second frame with no Lens is the control, which shows the error of the method.
func BenchmarkClosed(b *testing.B) {
	for _, entities := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(entities), func(b *testing.B) {
			game, frame := busyGame(b, entities)
			lens.Attach(game, nil)
			for range 120 {
				frame()
			}
			rt, random := world.Of(game.World()), rand.New(rand.NewPCG(1, 1))
			observers := [3]machine.Observer{rt.Observer(), nil, nil}
			var closed, control []float64
			for b.Loop() {
				var took [3]float64
				for _, i := range random.Perm(3) {
					rt.Observe(observers[i], false)
					start := time.Now()
					frame()
					took[i] = float64(time.Since(start))
				}
				closed, control = append(closed, took[0]/took[2]), append(control, took[1]/took[2])
			}
			slices.Sort(closed)
			slices.Sort(control)
			b.ReportMetric(closed[len(closed)/2], "closed/none")
			b.ReportMetric(control[len(control)/2], "none/none")
		})
	}
}
