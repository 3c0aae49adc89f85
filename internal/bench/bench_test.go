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
