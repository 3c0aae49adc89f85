package component_test

import (
	"bytes"
	"encoding/json"
	"math"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestDurationsConvertAtTheChartsRate(t *testing.T) {
	b, first, second, _ := abc()
	first.To(second).AfterDuration(time.Second / 2)
	m, _ := started(t, b.TPS(30))
	chart := m.Chart()
	assert.Equal(t, []int{30, 1, 1, 0}, []int{chart.Ticks(time.Second), chart.Ticks(time.Second / 30), chart.Ticks(1), chart.Ticks(0)})
	assert.Equal(t, 2*time.Second, chart.Duration(60))
	tick(t, m, 14)
	assert.True(t, m.In("A"))
	tick(t, m, 1)
	assert.True(t, m.In("B"))
}

func TestAfterGivesExactlyThatManyUpdatesHoweverTheStateIsEntered(t *testing.T) {
	ways := map[string]func(a, b *state){
		"by a timer":     func(a, b *state) { a.To(b).After(1) },
		"by a condition": func(a, b *state) { a.To(b).WhenFunc(always) },
		"by Update":      func(a, _ *state) { a.Update(func(m *machine) { m.Change("B") }) },
		"by a queue":     func(a, _ *state) { a.Enter(inChange(func(m *machine) { m.Queue("B") })) },
		"at the start":   func(a, b *state) { a.To(b).Always() },
	}
	for name, way := range ways {
		chart, a, b, c := abc()
		var ages []int
		way(a, b.Update(func(m *machine) { ages = append(ages, m.Age()) }))
		b.To(c).After(4)
		m, _ := started(t, chart)
		tick(t, m, 9)
		assert.Equal(t, []int{0, 1, 2, 3}, ages, name)
	}
}

func TestAgeInAHandlerIsThatOfItsStateUntilItExits(t *testing.T) {
	chart, a, _, _ := abc()
	var ages []int
	a.State("One").To(a.State("Two")).After(2)
	a.Update(func(m *machine) {
		if ages = append(ages, m.Age()); m.Age() == 3 {
			m.Change("B")
			ages = append(ages, m.Age())
		}
	})
	m, _ := started(t, chart)
	tick(t, m, 3)
	assert.Equal(t, []int{1, 3, 0}, []int{m.Age(), m.AgeOf("A"), m.AgeOf("B")})
	tick(t, m, 1)
	assert.Equal(t, []int{0, 1, 2, 3, 0}, ages)
	assert.Zero(t, m.Age(), "B has not had its first tick")
}

func TestPauseAndFreezeHoldAgesAndTimersButNotRequests(t *testing.T) {
	chart, _, b, c := abc()
	b.To(c).After(5)
	m, _ := started(t, chart)
	m.Pause()
	assert.True(t, m.Change("B").Succeeded())
	tick(t, m, 20)
	m.Resume()
	tick(t, m, 2)
	m.Freeze(4)
	m.Freeze(2)
	tick(t, m, 4)
	assert.Equal(t, []int{2, 0}, []int{m.Age(), m.FreezeLeft()})
	tick(t, m, 2)
	assert.Equal(t, 4, m.AgeOf("B"))
	tick(t, m, 1)
	assert.True(t, m.In("C"))
}

func TestFreezeFromUpdateSkipsExactlyTheNextTicks(t *testing.T) {
	chart, a, _, _ := abc()
	var frames []int
	frame := 0
	a.Update(func(m *machine) {
		if frames = append(frames, frame); m.Age() == 1 {
			m.Freeze(3)
		}
	})
	m, _ := started(t, chart)
	for ; frame < 7; frame++ {
		tick(t, m, 1)
	}
	assert.Equal(t, []int{0, 1, 5, 6}, frames)
	assert.Equal(t, 4, m.Age())
}

func TestTimeScaleRunsWholeTicksWithNoDrift(t *testing.T) {
	for scale, want := range map[float64]int{0: 0, 0.1: 300, 1.0 / 3: 1000, 2.5: 7500} {
		chart, a, _, _ := abc()
		updates := 0
		a.Update(func(*machine) { updates++ })
		m, _ := started(t, chart)
		m.SetTimeScale(scale)
		tick(t, m, 3000)
		assert.Equal(t, []int{want, want}, []int{updates, m.Age()})
		m.SetTimeScale(1)
		tick(t, m, 5)
		assert.Equal(t, want+5, m.Age())
		assert.PanicsWithValue(t, "stance: time scale NaN is not between 0 and 1000", func() { m.SetTimeScale(math.NaN()) })
	}
}

func TestFreezeFromTheEnterOfAQueuedChangeCountsFromTheNextTick(t *testing.T) {
	chart, _, b, _ := abc()
	updates := 0
	b.Enter(inChange(func(m *machine) { m.Freeze(3) })).Update(func(*machine) { updates++ })
	m, _ := started(t, chart)
	m.Queue("B")
	tick(t, m, 1)
	assert.Equal(t, []int{1, 3}, []int{updates, m.FreezeLeft()})
	tick(t, m, 3)
	assert.Equal(t, []int{1, 1}, []int{updates, m.Age()})
}

func TestAVeryOldAgeStopsAtWhatEveryPlatformHolds(t *testing.T) {
	chart, a, b, _ := abc()
	a.LockFor(5).To(b).When("n * n == 10_000_000_000 && -n * n < -0xFFFFFFFF && n * n % 7 == 4")
	m, _ := started(t, chart.Prop("n", 0))
	tick(t, m, 1)
	save, err := json.Marshal(m)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(bytes.ReplaceAll(save, []byte(`"age":1`), []byte(`"age":3000000000`)), m))
	assert.Equal(t, []int{math.MaxInt32, math.MaxInt32}, []int{m.Age(), m.Explain().States[0].Age})
	require.NoError(t, m.Set("n", 100_000))
	tick(t, m, 1)
	assert.True(t, m.In("B"), "an expression has 64 bits, and the lock is long over")
}
