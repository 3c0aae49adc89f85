package canvas_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/stance/stance/ecs/lens/internal/canvas"
	"github.com/stance/stance/internal/geom"
)

func TestZoomingKeepsThePointUnderTheMouse(t *testing.T) {
	c := canvas.Camera{View: geom.R(100, 40, 600, 400), Center: geom.Pt(30, -20), Zoom: 1}
	mouse := geom.Pt(150, 300)
	held := c.ToCanvas(mouse)
	c.ZoomAt(mouse, 1.7)
	assert.InDelta(t, 0, c.ToScreen(held).Sub(mouse).Len(), 1e-9)
	assert.InDelta(t, 1.7, c.Zoom, 1e-9)
}

func TestFramingShowsAllOfARectangle(t *testing.T) {
	c, all := canvas.Camera{View: geom.R(100, 40, 600, 400)}, geom.R(-900, 50, 4000, 700)
	c.Frame(all)
	assert.True(t, c.View.Holds(c.RectToScreen(all)))
	assert.Greater(t, c.RectToScreen(all).W, 500.0)
}
