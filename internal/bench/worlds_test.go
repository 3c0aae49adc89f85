package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestBothWorldsAreRestored(t *testing.T) {
	assert.NoError(t, worldByHand(100).check())
	assert.NoError(t, worldByStance(100).check())
}
