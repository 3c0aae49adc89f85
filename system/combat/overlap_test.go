package combat

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestBroadPhaseFindsWhatTheAllPairsLoopFindsInTheSameOrder(t *testing.T) {
	// Few places make boxes touch and coincide; the others are as far out as a float goes.
	edge := rapid.OneOf(
		rapid.Map(rapid.IntRange(-20, 20), func(n int) float64 { return float64(n) }),
		rapid.Float64(),
		rapid.SampledFrom([]float64{math.Inf(-1), math.Inf(1), math.MaxFloat64}))
	boxes := func(t *rapid.T) (list []rect) {
		for range rapid.IntRange(0, 80).Draw(t, "count") {
			e := rapid.SliceOfN(edge, 4, 4).Draw(t, "edges")
			if e[0] != e[2] && e[1] != e[3] {
				team := Team(rapid.IntRange(0, 2).Draw(t, "team"))
				list = append(list, rect{min(e[0], e[2]), min(e[1], e[3]), max(e[0], e[2]), max(e[1], e[3]), uint32(len(list)), team})
			}
		}
		return list
	}
	rapid.Check(t, func(t *rapid.T) {
		hits, hurts := boxes(t), boxes(t)
		want := appendAllPairs([]pair{}, hits, hurts, differentTeams)
		assert.Equal(t, want, overlaps([]pair{}, hits, hurts, differentTeams))
	})
}

// layouts place a box in a world of n, so that each meets about as many others whatever n is.
var layouts = []struct {
	name  string
	place func(r *rand.Rand, i, n int) (x, y, size float64)
}{
	{"field", func(r *rand.Rand, _, n int) (x, y, size float64) {
		side := 64 * math.Sqrt(float64(n))
		return r.Float64() * side, r.Float64() * side, 8 + 24*r.Float64()
	}},
	{"tower", func(r *rand.Rand, _, n int) (x, y, size float64) { // the worst for a sweep along x
		return r.Float64() * 16, r.Float64() * 128 * float64(n), 8 + 24*r.Float64()
	}},
	{"giants", func(r *rand.Rand, i, n int) (x, y, size float64) { // the worst for a grid
		side := 64 * math.Sqrt(float64(n))
		switch i {
		case 0:
			return 0, 0, side / 2
		case 1:
			return 1e12, -1e12, 8
		}
		return r.Float64() * side, r.Float64() * side, 2 + 30*r.Float64()
	}},
}

// scatter returns n boxes, half of each kind.
func scatter(n int, place func(r *rand.Rand, i, n int) (x, y, size float64)) (hits, hurts []rect) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, list := range []*[]rect{&hits, &hurts} {
		for i := range n / 2 {
			x, y, size := place(r, i, n)
			*list = append(*list, rect{x, y, x + size, y + size, uint32(i), 0})
		}
	}
	return hits, hurts
}

func TestBroadPhaseAgreesOnCrowdsAndAllocatesNothing(t *testing.T) {
	for _, layout := range layouts {
		hits, hurts := scatter(2000, layout.place)
		want := appendAllPairs(nil, hits, hurts, differentTeams)
		require.NotEmpty(t, want)
		var got []pair
		assert.Zero(t, testing.AllocsPerRun(3, func() { got = overlaps(got, hits, hurts, differentTeams) }), layout.name)
		assert.Equal(t, want, got, layout.name)
	}
}

func BenchmarkOverlaps(b *testing.B) {
	for _, layout := range layouts {
		for _, n := range []int{200, 2000, 20000} {
			hits, hurts := scatter(n, layout.place)
			want := appendAllPairs(nil, hits, hurts, differentTeams)
			run := func(name string, find func(buffer []pair, hits, hurts []rect, hostile hostility) []pair) {
				b.Run(fmt.Sprintf("%s/%d/%s", layout.name, n, name), func(b *testing.B) {
					got, ownHits, ownHurts := slices.Clone(want), slices.Clone(hits), slices.Clone(hurts)
					b.ReportAllocs()
					for b.Loop() {
						// Each frame begins from boxes in no useful order.
						copy(ownHits, hits)
						copy(ownHurts, hurts)
						got = find(got[:0], ownHits, ownHurts, differentTeams)
					}
					require.Equal(b, want, got)
					b.ReportMetric(float64(len(got)), "hits")
				})
			}
			run("broad", overlaps)
			run("allpairs", appendAllPairs)
		}
	}
}
