package anim

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	dmath "github.com/yohamta/donburi/features/math"
)

func TestSinCosAgreesWithPackageMath(t *testing.T) {
	for degrees := -720.0; degrees <= 720; degrees += 0.37 {
		sin, cos := sinCos(degrees)
		wantSin, wantCos := math.Sincos(degrees * math.Pi / 180)
		assert.InDelta(t, wantSin, sin, 4e-15)
		assert.InDelta(t, wantCos, cos, 4e-15)
	}
	sin, cos := sinCos(-270)
	assert.Equal(t, [2]float64{1, 0}, [2]float64{sin, cos})
}

// The sum was taken on amd64. With math.Sincos, or a fused product, arm64 gets another.
func TestARotatedPointHasTheSameBitsOnEveryProcessor(t *testing.T) {
	var sum uint64
	frame := &Frame{Pivot: dmath.NewVec2(3.3, 7.1), HasPivot: true}
	flipped := &Sprite{FlipX: true}
	for i := range 1000 {
		at := pose{dmath.NewVec2(10.1, -4.7), dmath.NewVec2(1.3, 0.7), float64(float64(i) * 0.73)}
		point := flipped.mirror(at.affine(), at).Place(frame, dmath.NewVec2(0.1, 0.2), true, false).Apply(5, 9)
		sum = (sum*31+math.Float64bits(point.X))*31 + math.Float64bits(point.Y)
	}
	assert.Equal(t, uint64(0x9aec9f5762209949), sum)
}
