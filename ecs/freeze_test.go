package ecs_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/stance/stance/ecs"
)

func TestFreezeFromAHandlerHoldsAllInTheSameFramesWhateverTheirOrder(t *testing.T) {
	for name, c := range map[string]struct {
		before, ticks int // of a freeze between frames 0 and 1, and of the handler's in frame 1
		want          []int
	}{
		"a hitstop":        {0, 3, []int{0, 1, 5, 6}},
		"a longer freeze":  {2, 3, []int{0, 5, 6}},
		"a shorter freeze": {4, 1, []int{0, 5, 6}},
		"a thaw":           {4, 0, []int{0, 2, 3, 4, 5, 6}},
	} {
		for _, handler := range []string{"Update", "Enter"} {
			b, a, next, _ := abc()
			frame, updated := 0, map[*machine][]int{}
			var first, middle, last *machine
			freezeOthers := func(m *machine) {
				if m == middle && frame == 1 {
					first.Freeze(c.ticks)
					last.Freeze(c.ticks)
					assert.Equal(t, first.FreezeLeft(), last.FreezeLeft(), name)
				}
			}
			a.Update(func(m *machine) { updated[m] = append(updated[m], frame) }).Update(freezeOthers)
			next.Enter(inChange(freezeOthers))
			chart, game := b.MustBuild(), ecs.New()
			first, middle, last = chart.Get(spawn(game.World(), "", chart)), chart.Get(spawn(game.World(), "", chart)), chart.Get(spawn(game.World(), "", chart))
			frames(t, game, 1)
			first.Freeze(c.before)
			last.Freeze(c.before)
			if handler == "Enter" {
				middle.Queue("B")
			}
			for frame = 1; frame < 7; frame++ {
				frames(t, game, 1)
			}
			assert.Equal(t, c.want, updated[first], "%s from %s", name, handler)
			assert.Equal(t, c.want, updated[last], "%s from %s", name, handler)
		}
	}
}
