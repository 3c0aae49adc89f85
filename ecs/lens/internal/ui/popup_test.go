package ui

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/stance/stance/internal/geom"
)

func TestAClickPutsATipAwayUntilTheMouseMoves(t *testing.T) {
	u := New()
	u.Size, u.Scale = geom.Pt(400, 400), 1
	u.clip = u.Screen()
	showsAfterARest := func() bool {
		u.strokes, u.tip.since = [layers][]stroke{}, time.Now().Add(-time.Second)
		u.tip.wanted, u.tip.shown = "Add a prop", "Add a prop"
		u.showTip()
		return len(u.strokes[u.layer]) > 0
	}
	assert.True(t, showsAfterARest())
	u.Left.Released = true
	assert.False(t, showsAfterARest())
	u.Left.Released = false
	assert.False(t, showsAfterARest())
	u.Mouse = geom.Pt(2*slop, 0)
	assert.True(t, showsAfterARest())
}
