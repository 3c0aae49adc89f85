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
