package world

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestStretchesCoverTheMembersInARangeOnceAndInOrder(t *testing.T) {
	const size = 200
	rapid.Check(t, func(t *rapid.T) {
		var set bitset
		var members []int
		odds := rapid.IntRange(0, 20).Draw(t, "odds")
		for place := range size {
			isMember := rapid.IntRange(0, odds).Draw(t, "member") != 1
			set.put(uint32(place), isMember)
			if isMember {
				members = append(members, place)
			}
		}
		require.Equal(t, members, slices.Collect(set.all()))

		start, end := rapid.Uint32Range(0, size).Draw(t, "start"), rapid.Uint32Range(0, size).Draw(t, "end")
		var visited []int
		for from, to := set.nextStretch(start, end); from < to; from, to = set.nextStretch(to, end) {
			require.LessOrEqual(t, int(to-from), stretch)
			for place := from; place < to; place++ {
				visited = append(visited, int(place))
			}
		}
		want := slices.DeleteFunc(members, func(place int) bool { return place < int(start) || place >= int(end) })
		require.True(t, slices.Equal(want, visited), "want %v, visited %v", want, visited)
	})
}
