package rollback_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"

	"github.com/stance/stance/ecs/rollback"
)

func TestAHistoryRewindsACrowdFrameByFrameAsFarAsItReaches(t *testing.T) {
	p, w := tracked(number)
	history := rollback.NewHistory(w, 3)
	var past [][]int
	for n := range 250 {
		numbered(p, n, []donburi.IComponentType{label, links}[n%2])
		if n%50 == 49 {
			history.Record()
			past = append(past, numbers(w))
			require.True(t, slices.IsSorted(numbers(w)))
			entriesOf(w)[n/3].Remove()
		}
	}
	for _, frame := range []int{4, 3, 2, 2} {
		require.NoError(t, history.Rewind())
		assert.Equal(t, past[frame], numbers(w))
	}
	assert.Zero(t, history.Len())
}

func TestAHistoryForgetsWhatAnotherRestoreHasUndone(t *testing.T) {
	p, w := tracked(number)
	e, history := numbered(p, 0), rollback.NewHistory(w, 10)
	play := func(values ...int) *rollback.Snapshot {
		for _, value := range values {
			history.Record()
			number.SetValue(e, value)
		}
		return snapshotOf(w)
	}
	early, late := play(1, 2), play(3, 4)
	require.NoError(t, w.Restore(early))
	assert.Equal(t, 2, history.Len())
	require.NoError(t, w.Restore(late))
	assert.Equal(t, 4, history.Len())

	require.NoError(t, w.Restore(early))
	play(30, 40)
	var seen []int
	for history.Len() > 0 {
		require.NoError(t, history.Rewind())
		seen = append(seen, number.GetValue(e))
	}
	assert.Equal(t, []int{30, 2, 1, 0}, seen)
}
