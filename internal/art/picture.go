package main

import (
	"image"
	"math"
	"strings"
)

// picture is pixels about an origin, with y downwards. It has no edges.
type picture map[image.Point]ink

type vec struct{ x, y float64 }

func v(x, y float64) vec          { return vec{x, y} }
func (a vec) plus(b vec) vec      { return vec{a.x + b.x, a.y + b.y} }
func (a vec) minus(b vec) vec     { return vec{a.x - b.x, a.y - b.y} }
func (a vec) times(f float64) vec { return vec{a.x * f, a.y * f} }
func (a vec) dot(b vec) float64   { return a.x*b.x + a.y*b.y }
func (a vec) length() float64     { return math.Hypot(a.x, a.y) }
func (a vec) pixel() image.Point  { return image.Pt(round(a.x), round(a.y)) }
func heading(degrees float64) vec { return vec{cos(degrees), cos(degrees - 90)} }
func cos(degrees float64) float64 { return math.Cos(degrees * math.Pi / 180) }
func wave(turns float64) float64  { return math.Sin(turns * 2 * math.Pi) }

// round and centre stay clear of exact ties, which processors break differently.
func round(f float64) int { return int(math.Floor(f + 0.5003)) }
func centre(x, y int) vec { return vec{float64(x) + 0.5003, float64(y) + 0.5007} }

// noise is a repeatable number from 0 to n-1.
func noise(a, b, n int) int {
	h := uint32(a)*0x9E3779B1 + uint32(b)*0x85EBCA77 + 0x27D4EB2F
	h = (h ^ h>>15) * 0x2C1B3C6D
	return int((h ^ h>>13) % uint32(n))
}

func (p picture) set(x, y int, i ink) { p[image.Pt(x, y)] = i }

func (p picture) box(x, y, w, h int, i ink) {
	for n := range w * h {
		p.set(x+n%w, y+n/w, i)
	}
}

// shade paints each pixel near a point with what f says of its offset, unless that is 0.
func (p picture) shade(at vec, reach float64, f func(vec) ink) {
	for y := round(at.y-reach) - 1; y <= round(at.y+reach); y++ {
		for x := round(at.x-reach) - 1; x <= round(at.x+reach); x++ {
			if i := f(centre(x, y).minus(at)); i != 0 {
				p.set(x, y, i)
			}
		}
	}
}

// lit is the ink of a rounded surface, at an offset of at most 1 from its middle.
func lit(r ramp, offset vec) ink {
	switch light := offset.dot(v(0.45, -0.85)); {
	case offset.length() > 1:
		return 0
	case light > 0.42:
		return r[2]
	case light < -0.33:
		return r[0]
	}
	return r[1]
}

func (p picture) ball(at vec, rx, ry float64, r ramp) {
	p.shade(at, max(rx, ry), func(d vec) ink { return lit(r, v(d.x/rx, d.y/ry)) })
}

// rod paints a round-ended bar whose radius goes from ra to rb.
func (p picture) rod(a, b vec, ra, rb float64, r ramp) {
	along := b.minus(a)
	p.shade(a, along.length()+max(ra, rb), func(d vec) ink {
		t := min(max(d.dot(along)/max(along.dot(along), 1e-9), 0), 1)
		return lit(r, d.minus(along.times(t)).times(1/(ra+(rb-ra)*t)))
	})
}

// stencil reads rows of inks, in which a dot is transparent. The origin is the
// middle of the bottom edge.
func stencil(text string) picture {
	p, rows := picture{}, strings.Fields(text)
	for y, row := range rows {
		for x, i := range []byte(row) {
			if i != '.' {
				p.set(x-len(row)/2, y-len(rows), i)
			}
		}
	}
	return p
}

// over paints q on p, moved by at, and returns p.
func (p picture) over(q picture, at image.Point) picture {
	for point, i := range q {
		p[point.Add(at)] = i
	}
	return p
}

func (p picture) add(q picture) picture { return p.over(q, image.Point{}) }

// edged returns the picture with a line around it.
func (p picture) edged(i ink) picture {
	q := picture{}
	for point := range p {
		q.box(point.X-1, point.Y, 3, 1, i)
		q.box(point.X, point.Y-1, 1, 3, i)
	}
	return q.add(p)
}

// mapped moves each pixel; no two may land on one place.
func (p picture) mapped(f func(image.Point) image.Point) picture {
	q := picture{}
	for point, i := range p {
		q[f(point)] = i
	}
	return q
}

// recoloured swaps inks, given as pairs of old and new.
func (p picture) recoloured(pairs string) picture {
	q := picture{}.add(p)
	for point, i := range p {
		for n := 0; n < len(pairs); n += 2 {
			if pairs[n] == i {
				q[point] = pairs[n+1]
			}
		}
	}
	return q
}

func (p picture) within(r image.Rectangle) picture {
	q := picture{}
	for point, i := range p {
		if point.In(r) {
			q[point] = i
		}
	}
	return q
}

func (p picture) bounds() (r image.Rectangle) {
	for point := range p {
		r = r.Union(image.Rect(0, 0, 1, 1).Add(point))
	}
	return r
}

func (p picture) image(r image.Rectangle) *image.NRGBA {
	img := image.NewNRGBA(r)
	for point, i := range p {
		img.SetNRGBA(point.X, point.Y, rgba(i))
	}
	return img
}
