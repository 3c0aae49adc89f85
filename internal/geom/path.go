package geom

import (
	"math"
	"slices"
)

// Path is a line through its points, in order.
type Path []Point

// Len returns the length of the line.
func (p Path) Len() float64 {
	total := 0.0
	for i := 1; i < len(p); i++ {
		total += p[i].Sub(p[i-1]).Len()
	}
	return total
}

// Bounds returns the least rectangle that holds the line.
func (p Path) Bounds() Rect {
	if len(p) == 0 {
		return Rect{}
	}
	lo, hi := p[0], p[0]
	for _, q := range p[1:] {
		lo, hi = Point{min(lo.X, q.X), min(lo.Y, q.Y)}, Point{max(hi.X, q.X), max(hi.Y, q.Y)}
	}
	return Span(lo, hi)
}

// At returns the point at distance d along a line of two or more points, and the direction there.
func (p Path) At(d float64) (at, direction Point) {
	for i := 1; ; i++ {
		step := p[i].Sub(p[i-1])
		n := step.Len()
		if d <= n || i == len(p)-1 {
			return p[i-1].Add(step.Unit().Mul(max(0, min(d, n)))), step.Unit()
		}
		d -= n
	}
}

// Slice returns the part of the line between the distances from and to.
func (p Path) Slice(from, to float64) Path {
	first, _ := p.At(from)
	last, _ := p.At(to)
	part, d := Path{first}, 0.0
	for i := 1; i < len(p)-1; i++ {
		d += p[i].Sub(p[i-1]).Len()
		if d > from && d < to {
			part = append(part, p[i])
		}
	}
	return append(part, last)
}

// Distance returns how far q is from the line.
func (p Path) Distance(q Point) float64 {
	best := math.Inf(1)
	for i := 1; i < len(p); i++ {
		step, t := p[i].Sub(p[i-1]), 0.0
		if n := step.Dot(step); n > 0 {
			t = max(0, min(1, q.Sub(p[i-1]).Dot(step)/n))
		}
		best = min(best, q.Sub(p[i-1].Lerp(p[i], t)).Len())
	}
	return best
}

// Crosses reports whether any of the line lies in r.
func (p Path) Crosses(r Rect) bool {
	for i := 1; i < len(p); i++ {
		if _, _, ok := r.Clip(p[i-1], p[i]); ok {
			return true
		}
	}
	return false
}

// Clip returns the fractions of the way from a to b between which that segment lies in r.
func (r Rect) Clip(a, b Point) (enter, leave float64, ok bool) {
	enter, leave = 0, 1
	for _, axis := range [2][4]float64{{a.X, b.X - a.X, r.X, r.X + r.W}, {a.Y, b.Y - a.Y, r.Y, r.Y + r.H}} {
		start, step, lo, hi := axis[0], axis[1], axis[2], axis[3]
		if step == 0 {
			if start < lo || start > hi {
				return 0, 0, false
			}
			continue
		}
		t0, t1 := (lo-start)/step, (hi-start)/step
		enter, leave = max(enter, min(t0, t1)), min(leave, max(t0, t1))
	}
	return enter, leave, enter <= leave
}

// Curve returns the cubic Bézier curve from a to d, pulled towards b and c, as n segments.
func Curve(a, b, c, d Point, n int) Path {
	path := make(Path, n+1)
	for i := range path {
		t := float64(i) / float64(n)
		bc := b.Lerp(c, t)
		path[i] = a.Lerp(b, t).Lerp(bc, t).Lerp(bc.Lerp(c.Lerp(d, t), t), t)
	}
	return path
}

// Rounded returns a copy of the line with each corner turned into an arc of about that radius,
// or of less where the corners are close.
func (p Path) Rounded(radius float64) Path {
	if len(p) < 3 {
		return slices.Clone(p)
	}
	out := Path{p[0]}
	for i := 1; i < len(p)-1; i++ {
		back, on := p[i-1].Sub(p[i]), p[i+1].Sub(p[i])
		r := min(radius, back.Len()*0.45, on.Len()*0.45)
		from, to := p[i].Add(back.Unit().Mul(r)), p[i].Add(on.Unit().Mul(r))
		const pull = 0.55 // makes a Bézier curve nearly a quarter of a circle
		out = append(out, Curve(from, from.Lerp(p[i], pull), to.Lerp(p[i], pull), to, 4)...)
	}
	return append(out, p[len(p)-1])
}
