// The race detector makes sync.Pool drop items at random, so Ebitengine itself allocates under it.
//go:build !race

package render_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
)

func (s *scene) spawnCrowd(n int) {
	for i := range n {
		_, sprite := s.spawn([]string{"rg", "b"}[i%2])
		sprite.Layer, sprite.FlipX, sprite.Tint, sprite.Flash = i%7, i%2 == 0, green, float32(i%3)/2
	}
}

var filters = []ebiten.Filter{ebiten.FilterNearest, ebiten.FilterLinear}

func TestDrawingTenThousandSpritesAllocatesNothing(t *testing.T) {
	s := newScene(t)
	s.spawnCrowd(10_000)
	// Ebitengine drops a picture with no area, so only this package's work counts.
	s.Camera.Scale(0, 0)
	for _, s.Filter = range filters {
		assert.Zero(t, testing.AllocsPerRun(10, func() { s.Draw(s.game, s.screen) }))
	}
}

func TestSpritesOfOneSheetBatch(t *testing.T) {
	s := newScene(t)
	s.spawnCrowd(3_000)
	for _, s.Filter = range filters {
		s.pixel(0, 0)
		// Until a frame ends, Ebitengine allocates twice for each batch that it starts,
		// and otherwise only as its buffers grow.
		assert.Less(t, testing.AllocsPerRun(10, func() { s.Draw(s.game, s.screen) }), 10.0)
	}
}
