package anim

import "math"

// sinCos returns the sine and cosine of an angle in degrees, with the same bits
// on every processor. Those of package math differ where Go fuses a product and
// a sum, so here each product is rounded by a conversion. Right angles are exact.
func sinCos(degrees float64) (sin, cos float64) {
	degrees = math.Mod(degrees, 360)
	if math.IsNaN(degrees) {
		return degrees, degrees
	}
	quarters := math.Round(degrees / 90)
	x := float64((degrees - float64(quarters*90)) * (math.Pi / 180))

	// Within 45 degrees, nine terms of each Taylor series are all that a float64 can hold.
	square := float64(x * x)
	sin, cos = 1, 1
	for n := 16; n > 0; n -= 2 {
		sin = 1 - float64(sin*square/float64(n*(n+1)))
		cos = 1 - float64(cos*square/float64(n*(n-1)))
	}
	sin = float64(sin * x)

	switch int(quarters) & 3 {
	case 1:
		return cos, -sin
	case 2:
		return -sin, -cos
	case 3:
		return -cos, sin
	}
	return sin, cos
}
