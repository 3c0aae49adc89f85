package rollback_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"

	"github.com/stance/stance/ecs/rollback"
)

func TestARewinderRewindsACrowdFrameByFrameAsFarAsItReaches(t *testing.T) {
	p, w := tracked(number)
	rewinder := rollback.NewRewinder(w, 3)
	var past [][]int
	for n := range 250 {
		numbered(p, n, []donburi.IComponentType{label, links}[n%2])
		if n%50 == 49 {
			rewinder.Keep()
			past = append(past, numbers(w))
			require.True(t, slices.IsSorted(numbers(w)))
			entriesOf(w)[n/3].Remove()
		}
	}
	for _, frame := range []int{4, 3, 2, 2} {
		require.NoError(t, rewinder.Rewind())
		assert.Equal(t, past[frame], numbers(w))
	}
	assert.Zero(t, rewinder.Len())
}

func TestARewinderForgetsWhatAnotherRestoreHasUndone(t *testing.T) {
	p, w := tracked(number)
	e, rewinder := numbered(p, 0), rollback.NewRewinder(w, 10)
	play := func(values ...int) *rollback.Snapshot {
		for _, value := range values {
			rewinder.Keep()
			number.SetValue(e, value)
		}
		return snapshotOf(w)
	}
	early, late := play(1, 2), play(3, 4)
	require.NoError(t, w.Restore(early))
	assert.Equal(t, 2, rewinder.Len())
	require.NoError(t, w.Restore(late))
	assert.Equal(t, 4, rewinder.Len())

	require.NoError(t, w.Restore(early))
	play(30, 40)
	var seen []int
	for rewinder.Len() > 0 {
		require.NoError(t, rewinder.Rewind())
		seen = append(seen, number.GetValue(e))
	}
	assert.Equal(t, []int{30, 2, 1, 0}, seen)
}
