// Package geom has the points and rectangles that Lens measures with. Y grows downwards.
package geom

import "math"

// Point is a position, a size or a direction.
type Point struct{ X, Y float64 }

// Pt returns the point (x, y).
func Pt(x, y float64) Point { return Point{x, y} }

// Add returns p + q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p - q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Dot returns the dot product of p and q.
func (p Point) Dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }

// Len returns the distance from the origin to p.
func (p Point) Len() float64 { return math.Sqrt(p.Dot(p)) }

// Lerp returns the point a fraction t of the way from p to q.
func (p Point) Lerp(q Point, t float64) Point { return p.Add(q.Sub(p).Mul(t)) }

// Normal returns p turned a quarter anticlockwise on screen.
func (p Point) Normal() Point { return Point{p.Y, -p.X} }

// Unit returns p's direction with length 1. The zero point gives (1, 0).
func (p Point) Unit() Point {
	if n := p.Len(); n > 1e-9 {
		return p.Mul(1 / n)
	}
	return Point{1, 0}
}

// Rect is a rectangle: its top left corner and its size.
type Rect struct{ X, Y, W, H float64 }

// R returns the rectangle at (x, y) of size w by h.
func R(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Span returns the rectangle with opposite corners a and b.
func Span(a, b Point) Rect {
	return Rect{min(a.X, b.X), min(a.Y, b.Y), math.Abs(a.X - b.X), math.Abs(a.Y - b.Y)}
}

// Around returns the rectangle of size w by h whose centre is c.
func Around(c Point, w, h float64) Rect { return Rect{c.X - w/2, c.Y - h/2, w, h} }

// Min returns the top left corner.
func (r Rect) Min() Point { return Point{r.X, r.Y} }

// Max returns the bottom right corner.
func (r Rect) Max() Point { return Point{r.X + r.W, r.Y + r.H} }

// Center returns the middle.
func (r Rect) Center() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Empty reports whether r has no area.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// Move returns r shifted by d.
func (r Rect) Move(d Point) Rect { return Rect{r.X + d.X, r.Y + d.Y, r.W, r.H} }

// Inset returns r with dx taken off the left and right, and dy off the top and bottom.
func (r Rect) Inset(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W - 2*dx, r.H - 2*dy} }

// Grow returns r with d added on every side.
func (r Rect) Grow(d float64) Rect { return r.Inset(-d, -d) }

// Has reports whether p lies in r, whose right and bottom borders are outside it.
func (r Rect) Has(p Point) bool { return p.X >= r.X && p.X < r.X+r.W && p.Y >= r.Y && p.Y < r.Y+r.H }

// Holds reports whether all of s lies in r.
func (r Rect) Holds(s Rect) bool {
	return s.X >= r.X && s.Y >= r.Y && s.X+s.W <= r.X+r.W && s.Y+s.H <= r.Y+r.H
}

// Overlaps reports whether r and s share more than a border.
func (r Rect) Overlaps(s Rect) bool {
	return r.X < s.X+s.W && s.X < r.X+r.W && r.Y < s.Y+s.H && s.Y < r.Y+r.H
}

// Union returns the least rectangle that holds r and s. The zero Rect adds nothing.
func (r Rect) Union(s Rect) Rect {
	switch (Rect{}) {
	case r:
		return s
	case s:
		return r
	}
	x, y := min(r.X, s.X), min(r.Y, s.Y)
	return Rect{x, y, max(r.X+r.W, s.X+s.W) - x, max(r.Y+r.H, s.Y+s.H) - y}
}

// Intersect returns what r and s share, which may be empty.
func (r Rect) Intersect(s Rect) Rect {
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	return Rect{x, y, max(0, min(r.X+r.W, s.X+s.W)-x), max(0, min(r.Y+r.H, s.Y+s.H)-y)}
}

// CutLeft takes a strip of width w off r's left side and returns it.
func (r *Rect) CutLeft(w float64) Rect {
	w = max(0, min(w, r.W))
	r.X, r.W = r.X+w, r.W-w
	return Rect{r.X - w, r.Y, w, r.H}
}

// CutRight takes a strip of width w off r's right side and returns it.
func (r *Rect) CutRight(w float64) Rect {
	w = max(0, min(w, r.W))
	r.W -= w
	return Rect{r.X + r.W, r.Y, w, r.H}
}

// CutTop takes a strip of height h off r's top and returns it.
func (r *Rect) CutTop(h float64) Rect {
	h = max(0, min(h, r.H))
	r.Y, r.H = r.Y+h, r.H-h
	return Rect{r.X, r.Y - h, r.W, h}
}

// CutBottom takes a strip of height h off r's bottom and returns it.
func (r *Rect) CutBottom(h float64) Rect {
	h = max(0, min(h, r.H))
	r.H -= h
	return Rect{r.X, r.Y + r.H, r.W, h}
}
