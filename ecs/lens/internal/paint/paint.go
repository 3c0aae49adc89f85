// Package paint draws Lens's shapes and text, sharp at any scale.
//
// Shapes are triangles with a feathered border one pixel wide. Unlike antialiased vector paths, which are each
// rendered to a stencil as large as their bounds, a whole chart of them is one cheap draw call.
package paint

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/stance/stance/internal/geom"
)

// Painter draws on one image at a time, in units of Scale pixels.
type Painter struct {
	*Fonts
	Scale float64

	whole, dst *ebiten.Image
	white      *ebiten.Image
	vertices   []ebiten.Vertex
	indices    []uint32
	points     geom.Path
}

// New returns a painter with fonts of its own.
func New() *Painter { return &Painter{Fonts: NewFonts(), Scale: 1} }

// Begin starts drawing on dst. End with Flush.
func (p *Painter) Begin(dst *ebiten.Image, scale float64) {
	if p.white == nil {
		white := ebiten.NewImage(3, 3)
		white.Fill(Color(0xffffffff))
		p.white = white.SubImage(image.Rect(1, 1, 2, 2)).(*ebiten.Image)
	}
	p.whole, p.dst, p.Scale = dst, dst, scale
}

// Pixels returns r in whole pixels.
func (p *Painter) Pixels(r geom.Rect) image.Rectangle {
	at := func(v float64) int { return int(math.Round(v * p.Scale)) }
	return image.Rect(at(r.X), at(r.Y), at(r.X+r.W), at(r.Y+r.H))
}

// Clip confines all that is drawn from now on to r.
func (p *Painter) Clip(r geom.Rect) {
	p.Flush()
	p.dst = p.whole.SubImage(p.Pixels(r)).(*ebiten.Image)
}

// Flush draws the shapes held back so far, and returns the clipped image for drawing on directly.
func (p *Painter) Flush() *ebiten.Image {
	if len(p.indices) > 0 {
		p.dst.DrawTriangles32(p.vertices, p.indices, p.white, nil)
		p.vertices, p.indices = p.vertices[:0], p.indices[:0]
	}
	return p.dst
}

// Image draws img stretched over r.
func (p *Painter) Image(img *ebiten.Image, r geom.Rect) {
	px, size := p.Pixels(r), img.Bounds().Size()
	op := &ebiten.DrawImageOptions{Filter: ebiten.FilterPixelated}
	if px.Dx() < size.X {
		op.Filter = ebiten.FilterLinear
	}
	op.GeoM.Scale(float64(px.Dx())/float64(size.X), float64(px.Dy())/float64(size.Y))
	op.GeoM.Translate(float64(px.Min.X), float64(px.Min.Y))
	p.Flush().DrawImage(img, op)
}

// Rect fills r, with its borders on whole pixels.
func (p *Painter) Rect(r geom.Rect, c Color) {
	px, base := p.Pixels(r), p.start()
	x0, y0 := float64(px.Min.X), float64(px.Min.Y)
	x1, y1 := max(x0+1, float64(px.Max.X)), max(y0+1, float64(px.Max.Y))
	for _, corner := range [4]geom.Point{{X: x0, Y: y0}, {X: x1, Y: y0}, {X: x0, Y: y1}, {X: x1, Y: y1}} {
		p.vertex(corner, c)
	}
	p.quad(base, base+1, base+2, base+3)
}

// Round fills r with rounded corners.
func (p *Painter) Round(r geom.Rect, radius float64, c Color) {
	if !r.Empty() {
		p.Polygon(p.outline(r, radius, 0), c)
	}
}

// Frame draws a border of that width just inside r, with rounded corners.
func (p *Painter) Frame(r geom.Rect, radius, width float64, c Color) {
	width = max(1, math.Round(width*p.Scale*2)/2) / p.Scale
	p.stroke(p.outline(r, radius, width/2), width, c, true)
}

// DashedFrame is Frame with dashes.
func (p *Painter) DashedFrame(r geom.Rect, radius, width float64, c Color) {
	ring := p.outline(r, radius, width/2)
	p.Dashes(append(ring, ring[0]), width, 5, c)
}

// Disc fills a circle.
func (p *Painter) Disc(center geom.Point, radius float64, c Color) {
	p.Round(geom.Around(center, 2*radius, 2*radius), radius, c)
}

// Ring draws a border just inside a circle.
func (p *Painter) Ring(center geom.Point, radius, width float64, c Color) {
	p.Frame(geom.Around(center, 2*radius, 2*radius), radius, width, c)
}

// Line draws a line through the points of path.
func (p *Painter) Line(path geom.Path, width float64, c Color) { p.stroke(path, width, c, false) }

// Dashes is Line with dashes and gaps of about that length. A very long line gets longer ones.
func (p *Painter) Dashes(path geom.Path, width, dash float64, c Color) {
	length := path.Len()
	dash = max(dash, length/1000, 1)
	for d := 0.0; d < length; d += dash * 1.8 {
		p.Line(path.Slice(d, min(d+dash, length)), width, c)
	}
}

// Arrow draws path with a head of that size at its end. A dash of 0 makes it solid.
func (p *Painter) Arrow(path geom.Path, width, head, dash float64, c Color) {
	length := path.Len()
	head = min(head, length)
	tip := path[len(path)-1]
	neck, _ := path.At(length - head)
	if shaft := path.Slice(0, length-head*0.8); dash > 0 {
		p.Dashes(shaft, width, dash, c)
	} else {
		p.Line(shaft, width, c)
	}
	wing := tip.Sub(neck).Normal().Mul(0.45)
	p.Polygon(geom.Path{tip, neck.Sub(wing), neck.Add(wing)}, c)
}
