package machine

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestBuffersAreAQueueWithNoTwoAlikeInBoundedMemory(t *testing.T) {
	var buffers Buffers
	var want []Buffered
	dice := rand.New(rand.NewPCG(1, 1))
	for turn := 1; turn < 2000; turn++ {
		b := Buffered{Event: dice.IntN(3), Later: [][]string{nil, nil, {"a"}, {"a", "b"}}[dice.IntN(4)], Tries: turn}
		isLike := func(other Buffered) bool { return other.Event == b.Event && slices.Equal(other.Later, b.Later) }
		switch n := dice.IntN(5); {
		case n == 0 && len(want) > 0:
			require.Equal(t, want[0], buffers.takeFirst())
			want = want[1:]
		case n == 1:
			buffers.remove(buffers.Like(&b))
			want = slices.DeleteFunc(want, isLike)
		default:
			buffers.Add(b)
			want = append(slices.DeleteFunc(want, isLike), b)
		}
		got := []Buffered{}
		for buffered := range buffers.All() {
			got = append(got, *buffered)
		}
		require.Equal(t, append([]Buffered{}, want...), got)
		require.Equal(t, len(want), buffers.Len())
		require.Less(t, len(buffers.queue), 20)
	}
}
