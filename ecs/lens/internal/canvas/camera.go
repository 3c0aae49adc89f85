package canvas

import (
	"github.com/stance/stance/internal/geom"
)

const (
	minZoom, maxZoom = 0.01, 3
	maxFitZoom       = 1.25
	fitMargin        = 22
)

// Camera maps the canvas to a rectangle of the screen.
type Camera struct {
	View   geom.Rect  // on the screen
	Center geom.Point // the point of the canvas in the middle of View
	Zoom   float64
}

// ToScreen returns where a point of the canvas is shown.
func (c Camera) ToScreen(p geom.Point) geom.Point {
	return p.Sub(c.Center).Mul(c.Zoom).Add(c.View.Center())
}

// ToCanvas returns the point of the canvas that is shown at p.
func (c Camera) ToCanvas(p geom.Point) geom.Point {
	return p.Sub(c.View.Center()).Mul(1 / c.Zoom).Add(c.Center)
}

// RectToScreen returns where a rectangle of the canvas is shown.
func (c Camera) RectToScreen(r geom.Rect) geom.Rect {
	at := c.ToScreen(r.Min())
	return geom.R(at.X, at.Y, r.W*c.Zoom, r.H*c.Zoom)
}

// Visible returns the part of the canvas that is in view.
func (c Camera) Visible() geom.Rect { return geom.Around(c.Center, c.View.W/c.Zoom, c.View.H/c.Zoom) }

// Pan moves the picture by d on the screen.
func (c *Camera) Pan(d geom.Point) { c.Center = c.Center.Sub(d.Mul(1 / c.Zoom)) }

// ZoomAt magnifies by factor, and keeps what is under the screen point p in place.
func (c *Camera) ZoomAt(p geom.Point, factor float64) {
	held := c.ToCanvas(p)
	c.Zoom = max(minZoom, min(c.Zoom*factor, maxZoom))
	c.Center = c.Center.Add(held.Sub(c.ToCanvas(p)))
}

// Frame shows all of r, as large as is comfortable.
func (c *Camera) Frame(r geom.Rect) {
	c.Center, c.Zoom = r.Center(), 1
	if room := c.View.Inset(fitMargin, fitMargin); !r.Empty() {
		c.Zoom = max(minZoom, min(room.W/r.W, room.H/r.H, maxFitZoom))
	}
}
