package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAllContendersEndWithTheSamePositions(t *testing.T) {
	for _, l := range []load{busy(300), resting(2400)} {
		_, err := contest(l, 10)
		require.NoError(t, err)
		assert.Less(t, warm(bySwitch(l), hurtTicks).positions()[0].Y, -20.0, "the work moves bodies")
	}
}

func TestEachChartStaysInStepWithItsTwin(t *testing.T) {
	for _, c := range twins {
		t.Run(c.name, func(t *testing.T) {
			hand, stance := c.byHand(240), c.byStance(240)
			seen := map[string]bool{}
			for range 400 {
				hand.frame()
				stance.frame()
				require.NoError(t, stance.differenceFrom(hand))
				seen[stance.state(stance.entries[0])] = true
			}
			assert.GreaterOrEqual(t, len(seen), 3, "the work changes states")
		})
	}
}

func TestRegionsStayInStepWithTheirTwin(t *testing.T) {
	hand, stance := warm(regionsByHand(10), 200), warm(regionsByStance(10), 200)
	require.NoError(t, stance.differenceFrom(hand))
	assert.NotEqual(t, stance.state(stance.entries[0]), stance.state(stance.entries[1]))
}

func TestFramesNeedsOneCase(t *testing.T) {
	require.NoError(t, playAlone("regions", 1))
	assert.ErrorContains(t, playAlone("enem", 1), "enemy-sprite")
}

func TestAPatternThatMatchesNoCaseIsAnError(t *testing.T) {
	assert.ErrorContains(t, printTables("dragon", true), `no case matches "dragon"`)
}

// BenchmarkFrame is for profiles. The command's table is the measure.
func BenchmarkFrame(b *testing.B) {
	for _, c := range []struct {
		name  string
		setUp func() func()
	}{
		{"switch", func() func() { return bySwitch(busy(10_000)).frame }},
		{"busy", func() func() { return byStance(busy(10_000)).frame }},
		{"switch100k", func() func() { return bySwitch(busy(100_000)).frame }},
		{"busy100k", func() func() { return warm(byStance(busy(100_000)), 15).frame }},
		{"resting", func() func() { return warm(byStance(resting(100_000)), 1).frame }},
		{"deep", func() func() { return deepFrame(10_000) }},
		{"sprites", func() func() { return spriteFrame(10_000) }},
		{"churn", func() func() { return churnWithChart(resting(100_000), 1000) }},
		{"rollback", func() func() { return rollback(1000)[1] }},
		{"sends", func() func() { return senders()[0] }},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			for frame := c.setUp(); b.Loop(); {
				frame()
			}
		})
	}
}
