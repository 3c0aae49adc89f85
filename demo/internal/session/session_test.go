package session

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/demo/internal/versus"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/stancetest"
	"github.com/stance/stance/system/input"
)

func TestAPersonTakesASideFromTheComputerForGood(t *testing.T) {
	s := New(Options{})
	assert.Equal(t, []bool{false, true}, []bool{s.IsComputer(0), s.IsComputer(1)})
	require.NoError(t, s.Update([2]input.Frame{0, input.Button(0)}))
	stancetest.Run(t, 300, func() error { return s.Update([2]input.Frame{}) })
	assert.False(t, s.IsComputer(1))
	assert.Greater(t, s.Match.Fighters[1].Age(), 290, "it has stood still")
}

func TestAMatchWithLagEndsAsItDoesWithout(t *testing.T) {
	play := func(lag int) *Session {
		s, random := New(Options{Lag: lag}), rand.New(rand.NewPCG(1, 2))
		for range 120 {
			held := [2]input.Frame{input.Frame(1 + random.IntN(63)), input.Frame(1 + random.IntN(63))}
			stancetest.Run(t, 7, func() error { return s.Update(held) })
		}
		stancetest.Run(t, MaxLag+1, func() error { return s.Update([2]input.Frame{}) })
		return s
	}
	want := play(0).Match.World.Checksum()
	for _, lag := range []int{1, 8, MaxLag} {
		s := play(lag)
		rollbacks, _ := s.Rollbacks()
		assert.Positive(t, rollbacks)
		assert.Equal(t, want, s.Match.World.Checksum(), "lag %d", lag)
	}
}

func TestTheSyncTestFindsStateOutsideTheWorldWithAndWithoutLag(t *testing.T) {
	for _, lag := range []int{0, 3} {
		s, untracked := New(Options{Autoplay: true, SyncTest: true, Lag: lag}), 0.0
		s.Match.World.Plugin().ECS().AddSystem(func(*ecs.ECS) {
			untracked++
			versus.Position(s.Match.Fighters[0]).X = untracked
		})
		var err error
		for i := 0; i < 20 && err == nil; i++ {
			err = s.Update([2]input.Frame{})
		}
		assert.ErrorContains(t, err, "desync in frame", "lag %d", lag)
	}
}
