package canvas

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/stance/stance/internal/geom"
)

func TestASmallerViewKeepsAllOfAGraphThatWasAllInView(t *testing.T) {
	d, c, _ := jumper()
	c.Hold()
	c.Update(d.UI, geom.R(0, 30, 150, 120))
	assert.True(t, c.Visible().Holds(c.Layout.Bounds))
}

func TestASmallerViewLeavesTheCameraOnADetail(t *testing.T) {
	d, c, _ := jumper()
	c.Hold()
	c.Pan(geom.Pt(640, 0))
	before := c.Camera
	c.Update(d.UI, geom.R(0, 30, 150, 120))
	assert.Equal(t, before.Center, c.Center)
	assert.InDelta(t, before.Zoom, c.Zoom, 0)
}
