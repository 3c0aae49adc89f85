package anim

import dmath "github.com/yohamta/donburi/features/math"

// Affine maps (x, y) to (A*x + B*y + X, C*x + D*y + Y).
type Affine struct{ A, B, C, D, X, Y float64 }

// Apply maps a point. The conversions stop the compiler from fusing operations,
// so hitboxes are the same on every processor.
func (m Affine) Apply(x, y float64) dmath.Vec2 {
	return dmath.Vec2{X: float64(m.A*x) + float64(m.B*y) + m.X, Y: float64(m.C*x) + float64(m.D*y) + m.Y}
}

// Place maps a frame's canvas to the world, given its sprite's World. The pivot
// lands on offset and is the centre of flips. A frame without one has its
// corner there and flips within its canvas.
func (m Affine) Place(f *Frame, offset dmath.Vec2, flipX, flipY bool) Affine {
	x, y := offset.X, offset.Y
	if f.HasPivot {
		x, y = x-f.Pivot.X, y-f.Pivot.Y
	} else {
		if flipX {
			x = -x - float64(f.Canvas.X)
		}
		if flipY {
			y = -y - float64(f.Canvas.Y)
		}
	}
	if flipX {
		m.A, m.C = -m.A, -m.C
	}
	if flipY {
		m.B, m.D = -m.B, -m.D
	}
	corner := m.Apply(x, y)
	m.X, m.Y = corner.X, corner.Y
	return m
}
