package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheSystemFindsTheHitsOfAllPairsInTheirOrderWithNoAllocation(t *testing.T) {
	scene := scatterBoxes(2000)
	hand, stance := hitsByHand(scene), hitsByStance(scene)
	for range 3 {
		hand.frame()
		stance.frame()
		require.NotEmpty(t, hand.hits)
		require.Equal(t, hand.hits, stance.hits)
	}
	assert.Zero(t, testing.AllocsPerRun(5, stance.frame))
}
