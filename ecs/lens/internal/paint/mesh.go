package paint

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/stance/stance/internal/geom"
)

// Polygon fills a convex shape whose corners run clockwise on screen.
func (p *Painter) Polygon(corners geom.Path, c Color) {
	n, base := uint32(len(corners)), p.start()
	for i, corner := range corners {
		at, out := corner.Mul(p.Scale), miter(corners, i, true).Mul(0.5)
		p.vertex(at.Sub(out), c)
		p.vertex(at.Add(out), c.Fade(0))
	}
	for i := range n {
		a, b := base+2*i, base+2*((i+1)%n)
		p.quad(a, a+1, b, b+1)
		if i > 0 && i < n-1 {
			p.indices = append(p.indices, base, a, b)
		}
	}
}

// stroke draws a line as three strips: a solid core, and a fading border on each side.
func (p *Painter) stroke(path geom.Path, width float64, c Color, closed bool) {
	n, base := uint32(len(path)), p.start()
	if n < 2 {
		return
	}
	width *= p.Scale
	c = c.Fade(width)
	core := max(0, width-1) / 2
	for i, point := range path {
		at, out := point.Mul(p.Scale), miter(path, i, closed)
		p.vertex(at.Add(out.Mul(core+1)), c.Fade(0))
		p.vertex(at.Add(out.Mul(core)), c)
		p.vertex(at.Sub(out.Mul(core)), c)
		p.vertex(at.Sub(out.Mul(core+1)), c.Fade(0))
	}
	for i := range n {
		if i == n-1 && !closed {
			break
		}
		a, b := base+4*i, base+4*((i+1)%n)
		for strip := range uint32(3) {
			p.quad(a+strip, a+strip+1, b+strip, b+strip+1)
		}
	}
}

// miter returns the step from point i that moves both its segments one unit to their left.
func miter(path geom.Path, i int, closed bool) geom.Point {
	n := len(path)
	before, after := path[i].Sub(path[(i+n-1)%n]).Unit(), path[(i+1)%n].Sub(path[i]).Unit()
	if !closed && i == 0 {
		before = after
	} else if !closed && i == n-1 {
		after = before
	}
	mean := before.Add(after).Mul(0.5)
	return mean.Normal().Mul(1 / max(mean.Dot(mean), 0.25))
}

// outline returns the border of r, set on whole pixels and moved inwards by inset, clockwise.
// The path is good until the next call.
func (p *Painter) outline(r geom.Rect, radius, inset float64) geom.Path {
	px := p.Pixels(geom.R(r.X, r.Y, 0, 0)).Min
	r = geom.R(float64(px.X)/p.Scale, float64(px.Y)/p.Scale,
		math.Round(r.W*p.Scale)/p.Scale, math.Round(r.H*p.Scale)/p.Scale).Inset(inset, inset)
	radius = max(0, min(radius-inset, r.W/2-0.01, r.H/2-0.01))
	steps := min(8, int(math.Sqrt(radius*p.Scale)*1.5))
	in := r.Inset(radius, radius)
	p.points = p.points[:0]
	for quarter, center := range [4]geom.Point{in.Min(), {X: in.X + in.W, Y: in.Y}, in.Max(), {X: in.X, Y: in.Y + in.H}} {
		for step := 0; step <= steps; step++ {
			turn := 0.5
			if steps > 0 {
				turn = float64(step) / float64(steps)
			}
			sin, cos := math.Sincos((float64(quarter) + 2 + turn) * math.Pi / 2)
			p.points = append(p.points, center.Add(geom.Pt(cos, sin).Mul(radius)))
		}
	}
	return p.points
}

// start returns the number that the next vertex will get, first making room if many are held back.
func (p *Painter) start() uint32 {
	if len(p.vertices) > 1<<15 {
		p.Flush()
	}
	return uint32(len(p.vertices))
}

func (p *Painter) vertex(at geom.Point, c Color) {
	p.vertices = append(p.vertices, ebiten.Vertex{
		DstX: float32(at.X), DstY: float32(at.Y), SrcX: 1.5, SrcY: 1.5,
		ColorR: float32(c>>24) / 255, ColorG: float32(c>>16&0xff) / 255,
		ColorB: float32(c>>8&0xff) / 255, ColorA: float32(c&0xff) / 255,
	})
}

func (p *Painter) quad(a, b, c, d uint32) { p.indices = append(p.indices, a, b, c, b, d, c) }
