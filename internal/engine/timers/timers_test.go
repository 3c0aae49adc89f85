package timers_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/internal/engine/timers"
)

func TestAWheelRingsAsAMapOfAlarmsWould(t *testing.T) {
	var wheel timers.Wheel
	alarms, dice := map[uint32]uint32{}, rand.New(rand.NewPCG(1, 1))
	rings := 0
	for now := uint32(math.MaxUint32 - 2000); now != 2000; now++ { // across the wrap of the clock
		switch sleeper := dice.Uint32N(300); {
		case dice.IntN(1000) == 0:
			wheel.Clear()
			clear(alarms)
		case dice.IntN(4) == 0:
			wheel.Cancel(sleeper)
			delete(alarms, sleeper)
		default:
			alarms[sleeper] = now + dice.Uint32N(2*timers.Buckets)
			wheel.Set(sleeper, alarms[sleeper])
		}
		var want, got []uint32
		for sleeper, due := range alarms {
			if due%timers.Buckets == now%timers.Buckets { // One that is more than a turn away rings early.
				want = append(want, sleeper)
				delete(alarms, sleeper)
			}
		}
		wheel.Ring(now, func(sleeper uint32) { got = append(got, sleeper) })
		require.ElementsMatch(t, want, got, "at %d", now)
		rings += len(got)
	}
	assert.Greater(t, rings, 500)
}

func TestTimesCompareAcrossTheWrapOfTheClock(t *testing.T) {
	assert.True(t, timers.Reached(math.MaxUint32, 1))
	assert.True(t, timers.Reached(7, 7))
	assert.False(t, timers.Reached(1, math.MaxUint32))
	assert.EqualValues(t, 3, timers.Age(math.MaxUint32, 2))
	assert.Zero(t, timers.Age(0, math.MaxUint32), "it was entered during the tick that is under way")
}

func TestAScaleGivesWholeTicksWithNoDrift(t *testing.T) {
	const frames = 21_000
	for scale, want := range map[float64]int{0: 0, 0.001: 21, 0.1: 2100, 1.0 / 3: 7000, 1.0 / 7: 3000, 2.5: 52_500} {
		var credit timers.Scale
		ticks := 0
		for range frames {
			ticks += timers.Spend(&credit, timers.ScaleOf(scale))
		}
		assert.Equal(t, want, ticks, scale)
		assert.Zero(t, credit, scale)
	}
}

func TestAScaleOutOfRangePanics(t *testing.T) {
	for _, scale := range []float64{-0.5, timers.MaxScale + 1, math.NaN()} {
		assert.Panics(t, func() { timers.ScaleOf(scale) }, scale)
	}
}
